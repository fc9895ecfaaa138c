"""How words may run, and what they are worth."""

import dataclasses
import functools
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, TypeAlias, cast

from gridwords._base import limits
from gridwords._base.arguments import one_of, whole_number
from gridwords._base.errors import InputError, quote
from gridwords._base.public import public
from gridwords._kernels.core.moves import MOVES, Moves
from gridwords._kernels.core.scoring import Scoring
from gridwords._rules import fields

# An editor offers the names, and a variable is valid too.
Preset: TypeAlias = (
    Literal[
        "boggle",
        "big-boggle",
        "super-big-boggle",
        "word-hunt",
        "ruzzle",
        "wordament",
        "spellcast",
        "strands",
        "snake",
        "word-search",
    ]
    | str
)


@public
@dataclasses.dataclass(frozen=True, kw_only=True)
class Rules:
    """How words may run on a board and what they score. The default is Boggle.

    Args:
        neighbors: 8, or 4 for no diagonals.
        straight: A word keeps its first direction.
        reuse: A word may come back to a cell, though not stay on it.
        min_length: The fewest letters of a word.
        q_is_qu: A lone `q` is the Qu face.
        scoring: `boggle`, `super-big-boggle`, `word-hunt`, `ruzzle`, `spellcast`, `length`, or
            whole points indexed by length, whose last entry repeats. None is `boggle`, or with
            `values` no points by length.
        directions: The moves allowed, as `"e s se"` or a list; `n` is up.
        values: Whole points by letter or tile, or `ruzzle`, `wordament` or `spellcast`. A word
            then scores its best path: its values with their bonuses, times its factor, plus its
            `scoring`.
        bonuses: `dl`, `tl`, `dw` or `tw` by (row, column), or as text like `"dw ./. tl"`.
        factors: What the values are multiplied by, indexed by length; the last entry repeats.
        swaps: How many cells of a path, up to 3, may each be read as any one letter.
        exact_cover: A puzzle's words use every cell once, and no two cross diagonally. Only
            `make`, `check` and `cover` heed it.

    >>> gw.solve("ban/", ["banana", "nab"], gw.Rules(reuse=True, scoring="length")).score
    9
    """

    neighbors: int = 8
    straight: bool = False
    reuse: bool = False
    min_length: int = 3
    q_is_qu: bool = False
    scoring: str | Sequence[int] | None = None
    directions: str | Iterable[str] | None = None
    values: str | Mapping[str, int] | Iterable[tuple[str, int]] | None = None
    bonuses: str | Mapping[tuple[int, int], str] | Iterable[tuple[tuple[int, int], str]] | None = (
        None
    )
    factors: Sequence[float] = (1,)
    swaps: int = 0
    exact_cover: bool = False

    def __post_init__(self) -> None:
        if not hasattr(self.neighbors, "__index__") or self.neighbors not in (4, 8):
            raise InputError(f"neighbors must be 4 or 8, not {quote(self.neighbors)}")
        for name in "straight", "reuse", "q_is_qu", "exact_cover":
            if (value := getattr(self, name)) not in (False, True):
                raise InputError(f"{name} must be True or False, not {quote(value)}")
            vars(self)[name] = bool(value)
        vars(self).update(
            neighbors=int(self.neighbors),
            min_length=whole_number(self.min_length, "min_length", 1),
            scoring=fields.checked_scoring(self.scoring, self.values is not None),
            directions=fields.checked_directions(self.directions, self.neighbors),
            values=fields.checked_values(self.values),
            bonuses=fields.checked_bonuses(self.bonuses, self.values is not None),
            factors=fields.checked_factors(self.factors, self.values is not None),
            swaps=fields.checked_swaps(self.swaps),
        )

    @classmethod
    def preset(cls, name: Preset, **changes: Any) -> "Rules":
        """The rules of a game.

        Args:
            name: `boggle`, `big-boggle`, `super-big-boggle`, `word-hunt`, `ruzzle`,
                `wordament`, `spellcast`, `strands`, `snake` or `word-search`.
            changes: Fields to change.

        >>> gw.Rules.preset("snake", min_length=2).neighbors
        4
        """
        if one_of(name, "rules", PRESETS) == "boggle":  # so that `values` alone count alone
            return Rules(**changes)
        return dataclasses.replace(PRESETS[name], **changes)


PRESETS = {
    "boggle": Rules(),
    "big-boggle": Rules(min_length=4),
    "super-big-boggle": Rules(min_length=4, scoring="super-big-boggle"),
    "word-hunt": Rules(scoring="word-hunt"),
    "ruzzle": Rules(min_length=2, scoring="ruzzle", values="ruzzle"),
    "wordament": Rules(scoring=[0], values="wordament", factors=[1, 1, 1, 1, 1, 1.5, 2, 2, 2.5]),
    "spellcast": Rules(scoring="spellcast", values="spellcast"),
    "strands": Rules(min_length=4, scoring="length", exact_cover=True),
    "snake": Rules(neighbors=4, min_length=1, scoring="length"),
    "word-search": Rules(straight=True, min_length=1, scoring="length"),
}


def as_rules(rules: Rules | str) -> Rules:
    return rules if isinstance(rules, Rules) else PRESETS[one_of(rules, "rules", PRESETS)]


def refuse_swaps(rules: Rules, call: str) -> None:
    if rules.swaps:
        raise InputError(f"{call} cannot use swaps; set swaps to 0, or use solve or find")


def directions_of(rules: Rules) -> list[tuple[int, int]]:
    """The moves that a word may take, as (rows down, columns right)."""
    if rules.directions is not None:
        return [MOVES[fields.COMPASS.index(name)] for name in rules.directions]
    return [move for move in MOVES if rules.neighbors == 8 or not all(move)]


def bonuses_of(rules: Rules) -> tuple[tuple[fields.Cell, str], ...]:
    return cast(tuple[tuple[fields.Cell, str], ...], rules.bonuses or ())


@functools.lru_cache(maxsize=64)
def without_values(rules: Rules) -> Rules:
    """For finding the words, where their points come from elsewhere or are not wanted."""
    return dataclasses.replace(rules, values=None, bonuses=None, factors=(1,))


def moves_of(rules: Rules) -> Moves:
    directions: Any = rules.directions
    return _moves(rules.neighbors, directions, rules.straight, rules.reuse)


def scoring_of(rules: Rules) -> Scoring:
    return _scoring(rules.scoring, rules.min_length, rules.factors)


# Not by the whole rules, since a game has new bonuses for each board.


@functools.lru_cache(maxsize=64)
def _moves(
    neighbors: int, directions: tuple[str, ...] | None, straight: bool, reuse: bool
) -> Moves:
    return Moves(directions_of(Rules(neighbors=neighbors, directions=directions)), straight, reuse)


@functools.lru_cache(maxsize=64)
def _scoring(
    scoring: str | tuple[int, ...], min_length: int, factors: tuple[float, ...]
) -> Scoring:
    table, extra = fields.SCORINGS[scoring] if isinstance(scoring, str) else (scoring, 0)
    return Scoring(table, extra, min_length, list(map(_ratio, factors)), limits.POINTS)


def _ratio(factor: float) -> tuple[int, int]:
    """The fraction that was meant, so that 1.15 times 100 is not 114."""
    if isinstance(factor, int):
        return factor, 1
    from fractions import Fraction

    return Fraction(factor).limit_denominator(1_000_000).as_integer_ratio()
