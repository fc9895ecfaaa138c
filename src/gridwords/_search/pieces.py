"""Cuts a board into pieces that overlap, so that every path lies whole in one of them."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridwords._cells import Window

PIECE_SIDE = 1000  # a piece's codes then fit in a core's own cache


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


def cut(shape: tuple[int, int], longest: int, side: int | None = None) -> Iterator[Piece]:
    """Pieces that reach down and right, for words of at most `longest` cells; in reading order."""
    height, width, reach = _core_and_reach(shape, longest, side or PIECE_SIDE)
    for rows, reached_rows in _cut_side(shape[0], height, reach):
        for columns, reached_columns in _cut_side(shape[1], width, reach):
            yield Piece((rows, columns), (reached_rows, reached_columns))


def cut_around(shape: tuple[int, int], longest: int) -> Iterator[Piece]:
    """Pieces that reach all round, so that each has the paths that start in its core."""
    height, width, reach = _core_and_reach(shape, longest, PIECE_SIDE)
    board = slice(0, shape[0]), slice(0, shape[1])
    return blocks(board, board, (height, width), reach)


def blocks(within: Window, part: Window, most: tuple[int, int], reach: int) -> Iterator[Piece]:
    """A part of a window as cores of at most some shape, in windows that all have one shape."""
    for rows, reached_rows in _surround_side(within[0], part[0], most[0], reach):
        for columns, reached_columns in _surround_side(within[1], part[1], most[1], reach):
            yield Piece((rows, columns), (reached_rows, reached_columns))


def around(shape: tuple[int, int], core: Window, reach: int) -> Piece:
    """A core with the cells within `reach` of it."""
    rows, columns = (
        slice(max(side.start - reach, 0), min(side.stop + reach, length))
        for side, length in zip(core, shape, strict=True)
    )
    return Piece(core, (rows, columns))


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


def in_waves(pieces: Iterator[Piece], sizes: Sequence[int]) -> Iterator[list[Piece]]:
    """So many pieces at a time; the last size repeats."""
    for size in itertools.chain(sizes, itertools.repeat(sizes[-1])):
        if not (wave := list(itertools.islice(pieces, size))):
            return
        yield wave


def bounds(flags: NDArray[np.bool_], window: Window) -> Window | None:
    """The smallest window that has all flagged cells of a larger one."""
    rows, columns = (np.flatnonzero(flags.any(axis)).tolist() for axis in (1, 0))
    if not rows:
        return None
    top, left = window[0].start, window[1].start
    return slice(top + rows[0], top + rows[-1] + 1), slice(
        left + columns[0], left + columns[-1] + 1
    )


def overlap(one: Window, other: Window) -> Window:
    rows, columns = (
        slice(max(side.start, its.start), min(side.stop, its.stop))
        for side, its in zip(one, other, strict=True)
    )
    return rows, columns


def shape_of(window: Window) -> tuple[int, int]:
    rows, columns = window
    return int(rows.stop - rows.start), int(columns.stop - columns.start)


def area(window: Window) -> int:
    rows, columns = shape_of(window)
    return rows * columns


def _core_and_reach(shape: tuple[int, int], longest: int, side: int) -> tuple[int, int, int]:
    """The most rows and columns of a core, and how far a path may run beyond it."""
    reach = max(longest - 1, 0)
    height, width = (max(length, 2 * reach) for length in block_shape(shape, side))
    return height, width, reach


def _cut_side(length: int, most: int, reach: int) -> Iterator[tuple[slice, slice]]:
    count = max(1, -(-(length - reach) // most))
    for index in range(count):
        start, stop = length * index // count, length * (index + 1) // count
        yield slice(start, stop), slice(start, min(stop + reach, length))


def _surround_side(
    within: slice, part: slice, most: int, reach: int
) -> Iterator[tuple[slice, slice]]:
    length, own = within.stop - within.start, part.stop - part.start
    count = 1 if length <= most + 2 * reach else -(-own // most)
    size = min(length, -(-own // count) + 2 * reach)
    for index in range(count):
        start, stop = (part.start + own * at // count for at in (index, index + 1))
        first = min(max(start - reach, within.start), within.stop - size)
        yield slice(start, stop), slice(first, first + size)
