"""Only for the first release's pickles of a `Solution`, which name this function."""

from gridwords._formats.saved_trie import decode

__all__ = ["decode"]
