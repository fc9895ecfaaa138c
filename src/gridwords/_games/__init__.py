"""What is built on the solver: puzzles, dice and the search for good boards."""
