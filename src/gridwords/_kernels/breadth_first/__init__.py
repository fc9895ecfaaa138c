"""For bent paths on boards of every size: all paths advance together, a tile at a time."""
