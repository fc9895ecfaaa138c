"""Find every dictionary word in a grid of letters.

>>> import gridwords as gw
>>> gw.solve(["oaan", "etae", "ihkr", "iflv"], ["oath", "pea", "eat", "rain"], "snake").words
['oath', 'eat']
"""

import typing as _typing

__version__ = "0.4.0"

# The public names of each module, which is imported when one of them is first used.
_EXPORTS = {
    "_base.errors": "InputError",
    "_board": "Board",
    "_games.covers.cover": "cover",
    "_games.dice": "random_board random_boards",
    "_games.make_board": "make_board",
    "_games.optimize": "optimize",
    "_games.puzzles.check": "check read_puzzle",
    "_games.puzzles.make": "make",
    "_games.puzzles.puzzle": "Puzzle",
    "_games.puzzles.write": "write_puzzles",
    "_matches": "OccurrenceBatch",
    "_rules.rules": "Rules",
    "_search.judge": "Verdict judge",
    "_search.many": "score_many stats_many",
    "_search.occurrences": "Occurrences coverage occurrences",
    "_search.paths": "count paths",
    "_search.solve": "find solve",
    "_solution": "Solution",
    "_trie": "Trie",
}
_HOMES = {name: module for module, names in _EXPORTS.items() for name in names.split()}
__all__ = sorted(_HOMES)

if _typing.TYPE_CHECKING:
    from gridwords._base.errors import InputError as InputError
    from gridwords._board import Board as Board
    from gridwords._games.covers.cover import cover as cover
    from gridwords._games.dice import random_board as random_board, random_boards as random_boards
    from gridwords._games.make_board import make_board as make_board
    from gridwords._games.optimize import optimize as optimize
    from gridwords._games.puzzles.check import check as check, read_puzzle as read_puzzle
    from gridwords._games.puzzles.make import make as make
    from gridwords._games.puzzles.puzzle import Puzzle as Puzzle
    from gridwords._games.puzzles.write import write_puzzles as write_puzzles
    from gridwords._matches import OccurrenceBatch as OccurrenceBatch
    from gridwords._rules.rules import Rules as Rules
    from gridwords._search.judge import Verdict as Verdict, judge as judge
    from gridwords._search.many import score_many as score_many, stats_many as stats_many
    from gridwords._search.occurrences import (
        Occurrences as Occurrences,
        coverage as coverage,
        occurrences as occurrences,
    )
    from gridwords._search.paths import count as count, paths as paths
    from gridwords._search.solve import find as find, solve as solve
    from gridwords._solution import Solution as Solution
    from gridwords._trie import Trie as Trie
else:

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module 'gridwords' has no attribute {name!r}")
        module = __import__(f"gridwords.{_HOMES[name]}", fromlist=[name])
        return globals().setdefault(name, getattr(module, name))

    def __dir__():
        return list({*globals(), *__all__})
