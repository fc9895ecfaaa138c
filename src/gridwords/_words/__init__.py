"""Letters and their folds, tiles, word lists as searches read them, and the bundled lists."""
