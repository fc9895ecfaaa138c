"""The public names of what is built on the solver."""

from gridwords._base.publishing import publish
from gridwords._games.covers.cover import cover
from gridwords._games.dice import random_board, random_boards
from gridwords._games.make_board import make_board
from gridwords._games.optimize import optimize
from gridwords._games.puzzles.check import check
from gridwords._games.puzzles.make import make
from gridwords._games.puzzles.puzzle import Puzzle
from gridwords._games.puzzles.reading import read_puzzle
from gridwords._games.puzzles.write import write_puzzles

__all__ = [
    "Puzzle",
    "check",
    "cover",
    "make",
    "make_board",
    "optimize",
    "random_board",
    "random_boards",
    "read_puzzle",
    "write_puzzles",
]

publish(*map(globals().get, __all__))
