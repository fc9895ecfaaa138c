"""Exact covers: words that use every cell of a board once, and do not cross."""
