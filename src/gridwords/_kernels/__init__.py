"""Compiled searches over flat arrays. Nothing here imports the layers around it."""
