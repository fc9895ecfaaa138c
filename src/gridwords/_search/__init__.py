"""The searches: `route` chooses a kernel, `pieces` cuts the board, and `runner` runs the tasks."""
