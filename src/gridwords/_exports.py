"""The public names. The package imports them on first use, so a command loads only its own part."""

from gridwords._board import Board
from gridwords._errors import InputError
from gridwords._making.dice import random_board, random_boards
from gridwords._making.optimize import optimize
from gridwords._puzzle import Puzzle
from gridwords._puzzles.check import check
from gridwords._puzzles.make import make
from gridwords._puzzles.reading import read_puzzle
from gridwords._rules import Rules
from gridwords._search.count import count
from gridwords._search.judge import Verdict, judge
from gridwords._search.many import score_many, stats_many
from gridwords._search.paths import find, paths
from gridwords._search.solve import solve
from gridwords._solution import Solution
from gridwords._trie import Trie

__all__ = [
    "Board",
    "InputError",
    "Puzzle",
    "Rules",
    "Solution",
    "Trie",
    "Verdict",
    "check",
    "count",
    "find",
    "judge",
    "make",
    "optimize",
    "paths",
    "random_board",
    "random_boards",
    "read_puzzle",
    "score_many",
    "solve",
    "stats_many",
]

# Pickles and `help` then give the public name, which outlives any file's.
for _name in __all__:
    _export = globals()[_name]
    if not isinstance(_export, type):  # or from Python 3.14, `help` shows our aliases' names
        _export.__annotations__ = _export.__annotations__
    for _member in _export, *vars(_export).values():
        _member = getattr(_member, "__func__", getattr(_member, "fget", _member))
        if str(getattr(_member, "__module__", "")).startswith("gridwords._") and callable(_member):
            _member.__module__ = "gridwords"
