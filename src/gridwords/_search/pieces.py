"""Cuts a board into pieces that overlap, so that every path lies whole in one of them."""

import itertools
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

import numpy as np

from gridwords._cells import AnyCells, Cells, MappedCells, Window, whole
from gridwords._kernels.core.grid import Grid
from gridwords._rules import moves_of
from gridwords._search.job import Job
from gridwords._search.readings import Readings, readings_for

PIECE_SIDE = 1000  # a piece's codes then fit in a core's own cache
RELEASE_EVERY = 32  # pieces; sooner, and neighbours would fault the same pages in again

Answer = TypeVar("Answer")


class Piece(NamedTuple):
    """`core` is its own part of the board, and `window` reaches beyond that."""

    core: Window
    window: Window

    @property
    def inner(self) -> Window:
        """The core's place in the window."""
        rows, columns = (
            slice(own.start - reached.start, own.stop - reached.start)
            for own, reached in zip(self.core, self.window, strict=True)
        )
        return rows, columns


class Loaded(NamedTuple):
    cells: Cells
    grid: Grid
    readings: Readings


class Tally:
    """The cells searched so far. It reports progress, and gives a mapped board's pages back."""

    def __init__(self, cells: AnyCells, job: Job) -> None:
        self.done, self.total = 0, area(whole(cells))
        self._cells, self._job, self._calls = cells, job, 0

    def add(self, searched: list[Piece]) -> None:
        self.done += sum(area(piece.core) for piece in searched)
        self._calls += 1
        if isinstance(self._cells, MappedCells) and self._calls % RELEASE_EVERY == 0:
            self._cells.release()
        if self.done < self.total:  # the caller reports the end
            self._job.progress(self.done, self.total)


def cut(shape: tuple[int, int], longest: int) -> Iterator[Piece]:
    """Pieces that reach down and right, for words of at most `longest` cells; in reading order."""
    height, width, reach = _core_and_reach(shape, longest)
    for rows, reached_rows in _cut_side(shape[0], height, reach):
        for columns, reached_columns in _cut_side(shape[1], width, reach):
            yield Piece((rows, columns), (reached_rows, reached_columns))


def cut_around(shape: tuple[int, int], longest: int) -> Iterator[Piece]:
    """Pieces that reach all round, so that each has the paths that start in its core."""
    height, width, reach = _core_and_reach(shape, longest)
    return blocks(shape, (slice(0, shape[0]), slice(0, shape[1])), (height, width), reach)


def blocks(
    shape: tuple[int, int], part: Window, most: tuple[int, int], reach: int
) -> Iterator[Piece]:
    """A part of a board as cores of at most some shape, in windows that all have one shape."""
    for rows, reached_rows in _surround_side(shape[0], part[0], most[0], reach):
        for columns, reached_columns in _surround_side(shape[1], part[1], most[1], reach):
            yield Piece((rows, columns), (reached_rows, reached_columns))


def block_shape(shape: tuple[int, int], side: int) -> tuple[int, int]:
    """A square of that side or, on a narrow board, a strip of the same area."""
    height = min(shape[0], max(side, side * side // shape[1]))
    return height, min(shape[1], side * side // height)


def samples(shape: tuple[int, int], side: int) -> Iterator[Window]:
    """Nine blocks spread over a board, the first corner first."""
    height, width = block_shape(shape, side)
    for down, across in itertools.product(range(3), repeat=2):
        top, left = (shape[0] - height) * down // 2, (shape[1] - width) * across // 2
        yield slice(top, top + height), slice(left, left + width)


def area(window: Window) -> int:
    rows, columns = window
    return int(rows.stop - rows.start) * int(columns.stop - columns.start)


def each_piece(
    work: Callable[[Cells, Piece, Job], Answer], cells: AnyCells, job: Job
) -> Iterator[Answer]:
    """What `work(its window's cells, piece, job)` gives for each piece that reaches all round."""
    tally = Tally(cells, job)
    for piece in cut_around(cells.shape, job.lexicon.keys.longest):
        yield work(read(cells, piece.window), piece, job)
        tally.add([piece])


def read(cells: AnyCells, window: Window) -> Cells:
    numbers, tiles = cells.read(window)
    return Cells(np.ascontiguousarray(numbers), tiles)


def load(cells: AnyCells, window: Window, job: Job) -> Loaded:
    part = read(cells, window)
    readings = readings_for(part.tiles, job)
    grid = Grid(*part.shape, readings.kinds(job.deadline), moves_of(job.rules))
    grid.place(part.numbers, window[0].start, window[1].start, cells.shape[1])
    return Loaded(part, grid, readings)


def _core_and_reach(shape: tuple[int, int], longest: int) -> tuple[int, int, int]:
    """The most rows and columns of a core, and how far a path may run beyond it."""
    reach = max(longest - 1, 0)
    height, width = (max(side, 2 * reach) for side in block_shape(shape, PIECE_SIDE))
    return height, width, reach


def _cut_side(length: int, most: int, reach: int) -> Iterator[tuple[slice, slice]]:
    count = max(1, -(-(length - reach) // most))
    for index in range(count):
        start, stop = length * index // count, length * (index + 1) // count
        yield slice(start, stop), slice(start, min(stop + reach, length))


def _surround_side(
    length: int, part: slice, most: int, reach: int
) -> Iterator[tuple[slice, slice]]:
    own = part.stop - part.start
    count = 1 if length <= most + 2 * reach else -(-own // most)
    size = min(length, -(-own // count) + 2 * reach)
    for index in range(count):
        start, stop = (part.start + own * at // count for at in (index, index + 1))
        first = min(max(start - reach, 0), length - size)
        yield slice(start, stop), slice(first, first + size)
