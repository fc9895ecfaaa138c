"""Boards, word lists and saved tries, to and from text, files and arrays."""
