"""A module for each command, with its `HELP`, `EXAMPLES`, `add_options` and `run`."""
