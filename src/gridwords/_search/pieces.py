"""Cuts a board into pieces that overlap, so that every path lies whole in one of them."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from gridwords._cells import AnyCells, Cells, Window
from gridwords._kernels.core.grid import Grid
from gridwords._rules import moves_of
from gridwords._search.job import Job
from gridwords._search.readings import Readings, readings_for

PIECE_SIDE = 1000  # a piece's codes then fit in a core's own cache


class Piece(NamedTuple):
    """`core` is its own part of the board; `window` reaches further down and to the right."""

    core: Window
    window: Window


class Loaded(NamedTuple):
    cells: Cells
    grid: Grid
    readings: Readings


def cut(shape: tuple[int, int], longest: int) -> Iterator[Piece]:
    """The pieces in reading order, for words of at most `longest` cells."""
    reach = max(longest - 1, 0)
    height, width = (max(side, 2 * reach) for side in block_shape(shape, PIECE_SIDE))
    for rows, reached_rows in _cut_side(shape[0], height, reach):
        for columns, reached_columns in _cut_side(shape[1], width, reach):
            yield Piece((rows, columns), (reached_rows, reached_columns))


def block_shape(shape: tuple[int, int], side: int) -> tuple[int, int]:
    """A square of that side or, on a narrow board, a strip of the same area."""
    height = min(shape[0], max(side, side * side // shape[1]))
    return height, min(shape[1], side * side // height)


def area(window: Window) -> int:
    rows, columns = window
    return int(rows.stop - rows.start) * int(columns.stop - columns.start)


def load(cells: AnyCells, window: Window, job: Job) -> Loaded:
    part = cells.read(window)
    readings = readings_for(part.tiles, job.lexicon, job.rules)
    grid = Grid(*part.shape, readings.kinds, moves_of(job.rules))
    grid.place(np.ascontiguousarray(part.numbers), window[0].start, window[1].start, cells.shape[1])
    return Loaded(part, grid, readings)


def _cut_side(length: int, most: int, reach: int) -> Iterator[tuple[slice, slice]]:
    count = max(1, -(-(length - reach) // most))
    for index in range(count):
        start, stop = length * index // count, length * (index + 1) // count
        yield slice(start, stop), slice(start, min(stop + reach, length))
