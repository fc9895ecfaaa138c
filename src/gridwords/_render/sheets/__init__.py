"""Puzzles on paper. `layout` turns them into pages of shapes, which `pdf` and `html` write."""
