"""Draws boards, results and puzzles from plain data: for terminals, pages, paper and programs."""
