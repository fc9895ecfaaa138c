"""Text, files and arrays in; checked cells and word lists out."""
