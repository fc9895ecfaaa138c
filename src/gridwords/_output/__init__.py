"""Boards and solutions as text, files, pages and terminal views."""
