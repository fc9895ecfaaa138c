"""What each tile of a board may spell, for one word list; and the grid that holds that."""

import functools
import itertools
from collections.abc import Iterable
from typing import NamedTuple

from gridwords._base.caching import cached_property
from gridwords._base.deadline import poll, polled
from gridwords._cells import AnyCells, Cells, Window
from gridwords._kernels.core.grid import Grid
from gridwords._kernels.core.tile_classes import TileClasses
from gridwords._kernels.core.tile_numbers import present_numbers
from gridwords._rules.rules import Rules, moves_of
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
        self.by_tile = [rules.pattern(tile, wildcard) for tile in polled(tiles)]

    @cached_property
    def classes(self) -> TileClasses:
        return TileClasses(self.by_tile, poll)

    @cached_property
    def multi_letter(self) -> frozenset[str]:
        """The readings of several characters, such as Qu. No anchor may fall inside one."""
        texts = (string.decode() for pattern in set(self.by_tile) for string in pattern.strings)
        return frozenset(text for text in texts if len(text) > 1)

    @cached_property
    def _may_be_ambiguous(self) -> bool:
        return _is_ambiguous(set(self.by_tile))

    def is_ambiguous(self, cells: Cells) -> bool:
        """Whether one path may spell one word in two ways, as with `a|ab` beside `bc|c`."""
        if not self._may_be_ambiguous:
            return False
        present = present_numbers(cells.numbers, len(cells.tiles))
        return _is_ambiguous({self.by_tile[number] for number in present})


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


_cached_patterns = functools.lru_cache(maxsize=32)(Patterns)


def patterns_for(tiles: tuple[str, ...], job: Job) -> Patterns:
    rules, fold = job.rules, job.lexicon.fold
    return _for_any_list(
        tiles, fold, rules.q_is_qu, values_of(rules, fold), rules.straight
    ) or _cached_patterns(
        tiles, TileRules.of(rules, fold, tiles), wildcard_pattern(job.lexicon.letters)
    )


@functools.lru_cache(maxsize=32)
def _for_any_list(
    tiles: tuple[str, ...], fold: str, q_is_qu: bool, values: Values | None, is_straight: bool
) -> Patterns | None:
    """None if there is a wildcard."""
    refuse_stars(tiles, is_straight)
    rules = TileRules(fold, q_is_qu, values, has_greek_accents("".join(tiles)))
    return Patterns(tiles, rules, wildcard_pattern(())) if WILDCARDS.isdisjoint(tiles) else None


class Loaded(NamedTuple):
    """A window of a board, ready for the sweep or the tracer."""

    cells: Cells
    grid: Grid
    patterns: Patterns


def load(cells: AnyCells, window: Window, job: Job) -> Loaded:
    """The grid's matches are placed on the whole board."""
    return place(cells.read(window), window, cells.shape[1], job)


def place(part: Cells, window: Window, board_columns: int, job: Job) -> Loaded:
    patterns = patterns_for(part.tiles, job)
    corner = window[0].start, window[1].start
    grid = Grid(part.numbers, patterns.classes, moves_of(job.rules), *corner, board_columns)
    return Loaded(part, grid, patterns)
