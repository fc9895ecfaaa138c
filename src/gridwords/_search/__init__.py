"""The searches: `routes` chooses a kernel, `chunks` cuts the board, and `scheduler` runs tasks."""
