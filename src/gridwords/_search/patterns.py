"""What each tile of a board may spell, for one word list."""

import functools
import itertools
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridwords._base.caching import cached_property
from gridwords._base.deadline import poll, polled
from gridwords._cells import Cells
from gridwords._kernels.core.tile_classes import TileClasses
from gridwords._kernels.core.tile_numbers import present_numbers
from gridwords._rules.rules import Rules
from gridwords._rules.values import Values, values_of
from gridwords._search.job import Job
from gridwords._words.folding import has_greek_accents
from gridwords._words.tiles import (
    WILDCARDS,
    TilePattern,
    pattern_of,
    refuse_stars,
    wildcard_pattern,
)

_NO_WILDCARD = wildcard_pattern(())
_WITH_DIALYTIKA = {"ι": "ι|ϊ", "υ": "υ|ϋ", "ί": "ι|ϊ", "ύ": "υ|ϋ"}


class TileRules(NamedTuple):
    """All that decides what a tile spells and is worth, but for the list's letters."""

    fold: str
    q_is_qu: bool
    values: Values | None
    has_greek_accents: bool  # then the board may spell άι, which the folds take for αϊ

    @classmethod
    def of(cls, rules: Rules, fold: str, tiles: Iterable[str]) -> "TileRules":
        return cls(fold, rules.q_is_qu, values_of(rules, fold), has_greek_accents("".join(tiles)))

    def pattern(self, tile: str, wildcard: TilePattern) -> TilePattern:
        pattern = wildcard if tile in WILDCARDS else pattern_of(tile, self.fold, self.q_is_qu)
        pattern = self.values.valued(tile, pattern) if self.values else pattern
        if self.has_greek_accents and tile in _WITH_DIALYTIKA and self.fold[:4] != "none":
            strings = pattern_of(_WITH_DIALYTIKA[tile], self.fold, False).strings
            return TilePattern(strings, pattern.values * len(strings))
        return pattern


class Patterns:
    """Of a board's table of tiles."""

    def __init__(self, tiles: tuple[str, ...], rules: TileRules, wildcard: TilePattern) -> None:
        self._tiles, self.rules, self.wildcard = tiles, rules, wildcard
        self.encoded: Any = None  # the breadth-first kernel keeps its own form of them here

    @cached_property
    def by_tile(self) -> list[TilePattern]:
        return [self.rules.pattern(tile, self.wildcard) for tile in polled(self._tiles)]

    @cached_property
    def classes(self) -> TileClasses:
        return TileClasses(self.by_tile, poll)

    @cached_property
    def code_points(self) -> NDArray[np.int32]:
        """Of each tile's one character; 0 if it has none, and -1 if there is more to it."""
        return np.fromiter(map(_code_point, self.by_tile), np.int32)

    @cached_property
    def _may_be_ambiguous(self) -> bool:
        return _is_ambiguous(set(self.by_tile))

    def is_ambiguous(self, cells: Cells) -> bool:
        """Whether one path may spell one word in two ways, as with `a|ab` beside `bc|c`."""
        if not self._may_be_ambiguous:
            return False
        present = present_numbers(cells.numbers, len(cells.tiles))
        return _is_ambiguous({self.by_tile[number] for number in present})


def _code_point(pattern: TilePattern) -> int:
    text = b"".join(pattern.strings).decode()
    return -1 if len(text) > 1 or pattern.position else ord(text or "\0")


def _is_ambiguous(patterns: set[TilePattern]) -> bool:
    """Two spellings diverge at a tile with one reading that starts another. They meet again at a
    tile with one reading that ends another."""
    return all(
        any(
            longer.startswith(shorter)
            for pattern in patterns
            for shorter, longer in itertools.pairwise(sorted(s[::step] for s in pattern.strings))
        )
        for step in (1, -1)
    )


def patterns_for(tiles: tuple[str, ...], job: Job) -> Patterns:
    rules, fold = job.rules, job.lexicon.fold
    key = tiles, fold, rules.q_is_qu, values_of(rules, fold), rules.straight
    patterns = _cached_patterns(*key, None) or _cached_patterns(*key, tuple(job.lexicon.letters))
    assert patterns
    return patterns


@functools.lru_cache(maxsize=32)
def _cached_patterns(
    tiles: tuple[str, ...],
    fold: str,
    q_is_qu: bool,
    values: Values | None,
    is_straight: bool,
    letters: tuple[str, ...] | None,
) -> Patterns | None:
    """None if a wildcard needs the list's letters. Without one, all lists share the patterns."""
    refuse_stars(tiles, is_straight)
    if letters is None and not WILDCARDS.isdisjoint(tiles):
        return None
    rules = TileRules(fold, q_is_qu, values, has_greek_accents("".join(tiles)))
    return Patterns(tiles, rules, wildcard_pattern(letters) if letters else _NO_WILDCARD)
