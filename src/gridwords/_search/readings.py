"""What each tile of a table may be read as, for one word list; and the grid that holds that."""

import functools
import itertools
from typing import NamedTuple

from gridwords._base.caching import cached_property
from gridwords._base.deadline import Deadline, polled
from gridwords._cells import AnyCells, Cells, Window
from gridwords._kernels.core.grid import Grid
from gridwords._kernels.core.tile_classes import TileClasses
from gridwords._kernels.core.tile_numbers import present_numbers
from gridwords._letters.tiles import WILDCARDS, Meaning, meaning_of, refuse_stars, wildcard_meaning
from gridwords._rules.rules import moves_of
from gridwords._rules.values import Values, values_of
from gridwords._search.job import Job


class Readings:
    def __init__(
        self, tiles: tuple[str, ...], fold: str, q_is_qu: bool, wild: Meaning, values: Values | None
    ) -> None:
        meanings = [
            wild if tile in WILDCARDS else meaning_of(tile, fold, q_is_qu) for tile in polled(tiles)
        ]
        if values is not None:
            meanings = list(polled(map(values.valued, tiles, meanings)))
        self.by_tile = meanings
        self._classes: TileClasses | None = None

    def classes(self, deadline: Deadline) -> TileClasses:
        if self._classes is None:
            self._classes = TileClasses(self.by_tile, deadline.check)
        return self._classes

    @cached_property
    def joins(self) -> frozenset[str]:
        """The readings of several characters, such as Qu. No anchor may fall inside one."""
        texts = (string.decode() for meaning in set(self.by_tile) for string in meaning.strings)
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


def _is_ambiguous(meanings: set[Meaning]) -> bool:
    """Two spellings part at a tile with one reading that starts another. They meet again at a tile
    with one reading that ends another."""
    return all(
        any(
            longer.startswith(shorter)
            for meaning in meanings
            for shorter, longer in itertools.pairwise(sorted(s[::step] for s in meaning.strings))
        )
        for step in (1, -1)
    )


_cached_readings = functools.lru_cache(maxsize=32)(Readings)


def readings_for(tiles: tuple[str, ...], job: Job) -> Readings:
    lexicon, rules = job.lexicon, job.rules
    refuse_stars(tiles, rules.straight)
    wild = wildcard_meaning(() if WILDCARDS.isdisjoint(tiles) else lexicon.letters)
    values = values_of(rules, lexicon.fold)
    return job.deadline.during(_cached_readings, tiles, lexicon.fold, rules.q_is_qu, wild, values)


class Loaded(NamedTuple):
    """A window of a board, ready for the sweep or the tracer."""

    cells: Cells
    grid: Grid
    readings: Readings


def load(cells: AnyCells, window: Window, job: Job) -> Loaded:
    return load_part(cells.read(window), window, cells.shape[1], job)


def load_part(part: Cells, window: Window, board_columns: int, job: Job) -> Loaded:
    readings = readings_for(part.tiles, job)
    grid = Grid(*part.shape, readings.classes(job.deadline), moves_of(job.rules))
    grid.place(part.numbers, window[0].start, window[1].start, board_columns)
    return Loaded(part, grid, readings)
