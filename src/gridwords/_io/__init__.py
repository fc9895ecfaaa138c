"""Reads boards, lists and puzzles: from bytes to text, and from text to cells or entries."""
