"""For small boards: all paths advance together, a tile at a time."""
