"""From a file to its text, and from text to the entries of a list or a table."""
