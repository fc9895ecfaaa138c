"""Makes puzzles, reads them, and proof-reads them."""
