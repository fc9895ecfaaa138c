"""Scans the bytes of a board for a short list of words in straight lines."""
