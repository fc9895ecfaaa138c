"""How words may run, and what they are worth."""

import dataclasses
import functools
from collections.abc import Iterable, Mapping, Sequence, Set
from typing import Any

from gridwords import _limits
from gridwords._errors import InputError, one_of, quote, whole_number
from gridwords._kernels.core.moves import MOVES, Moves
from gridwords._kernels.core.scoring import Scoring

# Points by length, and what each letter beyond the table adds.
_SCORINGS: dict[str, tuple[tuple[int, ...], int]] = {
    "boggle": ((1, 1, 1, 1, 1, 2, 3, 5, 11), 0),
    "super-big-boggle": ((1, 1, 1, 1, 1, 2, 3, 5, 11, 18), 2),
    "word-hunt": ((100, 100, 100, 100, 400, 800, 1400), 400),
    "length": ((0,), 1),
}


@dataclasses.dataclass(frozen=True, kw_only=True)
class Rules:
    """How words may run on a board and what they score. The default is Boggle.

    Args:
        neighbors: 8, or 4 for no diagonals.
        straight: A word keeps its first direction.
        reuse: A word may come back to a cell, though not stay on it.
        min_length: The fewest letters of a word.
        q_is_qu: A lone `q` is the Qu face.
        scoring: `boggle`, `super-big-boggle`, `word-hunt`, `length`, or whole points indexed by
            length, whose last entry repeats.

    >>> gw.solve("ban/", ["banana", "nab"], gw.Rules(reuse=True, scoring="length")).score
    9
    """

    neighbors: int = 8
    straight: bool = False
    reuse: bool = False
    min_length: int = 3
    q_is_qu: bool = False
    scoring: str | Sequence[int] = "boggle"

    def __post_init__(self) -> None:
        if not hasattr(self.neighbors, "__index__") or self.neighbors not in (4, 8):
            raise InputError(f"neighbors must be 4 or 8, not {quote(self.neighbors)}")
        object.__setattr__(self, "neighbors", int(self.neighbors))
        for name in "straight", "reuse", "q_is_qu":
            if (value := getattr(self, name)) not in (False, True):
                raise InputError(f"{name} must be True or False, not {quote(value)}")
            object.__setattr__(self, name, bool(value))
        object.__setattr__(self, "min_length", whole_number(self.min_length, "min_length", 1))
        object.__setattr__(self, "scoring", _checked_scoring(self.scoring))

    @classmethod
    def preset(cls, name: str, **changes: Any) -> "Rules":
        """The rules of a game.

        Args:
            name: `boggle`, `big-boggle`, `super-big-boggle`, `word-hunt`, `snake` or
                `word-search`.
            changes: Fields to change.

        >>> gw.Rules.preset("snake", min_length=2).neighbors
        4
        """
        return dataclasses.replace(PRESETS[one_of(name, "rules", PRESETS)], **changes)


def _checked_scoring(scoring: object) -> str | tuple[int, ...]:
    if isinstance(scoring, str):
        return one_of(scoring, "scoring", _SCORINGS)
    is_table = isinstance(scoring, Iterable) and not isinstance(scoring, Mapping | Set | bytes)
    table = tuple(scoring) if isinstance(scoring, Iterable) and is_table else ()
    if not table:
        raise InputError(f"scoring must be a name or points by length, not {quote(scoring)}")
    table = tuple(whole_number(points, "a word's points", -_limits.POINTS) for points in table)
    if max(table) > _limits.POINTS:
        raise InputError(f"a word's points may be {_limits.POINTS:,} at most")
    return table


PRESETS = {
    "boggle": Rules(),
    "big-boggle": Rules(min_length=4),
    "super-big-boggle": Rules(min_length=4, scoring="super-big-boggle"),
    "word-hunt": Rules(scoring="word-hunt"),
    "snake": Rules(neighbors=4, min_length=1, scoring="length"),
    "word-search": Rules(straight=True, min_length=1, scoring="length"),
}


def as_rules(rules: Rules | str) -> Rules:
    return rules if isinstance(rules, Rules) else PRESETS[one_of(rules, "rules", PRESETS)]


def directions_of(rules: Rules) -> list[tuple[int, int]]:
    """The moves that a word may take, as (rows down, columns right)."""
    return [move for move in MOVES if rules.neighbors == 8 or not all(move)]


@functools.lru_cache(maxsize=64)
def moves_of(rules: Rules) -> Moves:
    return Moves(directions_of(rules), rules.straight, rules.reuse)


@functools.lru_cache(maxsize=64)
def scoring_of(rules: Rules) -> Scoring:
    scoring = rules.scoring
    table, extra = _SCORINGS[scoring] if isinstance(scoring, str) else (scoring, 0)
    return Scoring(table, extra, rules.min_length)
