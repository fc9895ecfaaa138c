"""For straight lines: a filter where few lines can pass, and else a table of first letters."""
