"""Find every dictionary word in a grid of letters.

>>> import gridwords as gw
>>> gw.solve(["oaan", "etae", "ihkr", "iflv"], ["oath", "pea", "eat", "rain"], "snake").words
['oath', 'eat']
"""

from gridwords._board import Board
from gridwords._dice import random_board
from gridwords._errors import InputError
from gridwords._rules import Rules
from gridwords._search.batch import score_many
from gridwords._search.climb import optimize
from gridwords._search.solve import solve
from gridwords._search.trace import find, paths
from gridwords._solution import Solution
from gridwords._trie import Trie

__version__ = "0.1.0"
__all__ = [
    "Board",
    "InputError",
    "Rules",
    "Solution",
    "Trie",
    "find",
    "optimize",
    "paths",
    "random_board",
    "score_many",
    "solve",
]
