"""The solver's public names."""

from gridwords._base.errors import InputError
from gridwords._base.publishing import publish
from gridwords._board import Board
from gridwords._rules.rules import Rules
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
    "Rules",
    "Solution",
    "Trie",
    "Verdict",
    "count",
    "find",
    "judge",
    "paths",
    "score_many",
    "solve",
    "stats_many",
]

publish(*map(globals().get, __all__))
