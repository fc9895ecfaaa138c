"""For one word at a time, however long the word or repetitive the board."""
