"""Cuts a board into chunks.

A chunk is a window of the board. A kernel reads it together with a halo: as many of the cells
around it as a path may need.
"""

import itertools
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from gridwords._cells import Window


def cut(window: Window, side: int, halo: int = 0) -> Iterator[Window]:
    """Even chunks in reading order, each of about `side` by `side` cells. They are larger where
    the halo would otherwise be most of what is read."""
    most_rows, most_columns = chunk_shape(shape_of(window), side)
    for rows in _cut_side(window[0], most_rows, halo):
        for columns in _cut_side(window[1], most_columns, halo):
            yield rows, columns


def chunk_shape(shape: tuple[int, int], side: int) -> tuple[int, int]:
    """A square of that side or, on a narrow board, a strip of the same area."""
    height = min(shape[0], max(side, side * side // shape[1]))
    return height, min(shape[1], side * side // height)


def with_halo(chunk: Window, halo: int, shape: tuple[int, int]) -> Window:
    """A chunk and the cells within `halo` of it, on a board of that shape."""
    rows, columns = chunk
    return (
        slice(max(rows.start - halo, 0), min(rows.stop + halo, shape[0])),
        slice(max(columns.start - halo, 0), min(columns.stop + halo, shape[1])),
    )


def inside(window: Window, chunk: Window) -> Window:
    """A chunk's place, counted from the corner of a window around it."""
    (rows, columns), top, left = chunk, window[0].start, window[1].start
    return slice(rows.start - top, rows.stop - top), slice(
        columns.start - left, columns.stop - left
    )


def corner(window: Window, side: int) -> Window:
    """The first chunk of that side, uncut."""
    (height, width), top, left = (
        chunk_shape(shape_of(window), side),
        window[0].start,
        window[1].start,
    )
    return slice(top, top + height), slice(left, left + width)


def middle(shape: tuple[int, int], side: int) -> Window:
    height, width = chunk_shape(shape, side)
    top, left = (shape[0] - height) // 2, (shape[1] - width) // 2
    return slice(top, top + height), slice(left, left + width)


def in_rounds(chunks: Iterator[Window], sizes: tuple[int, ...]) -> Iterator[list[Window]]:
    """So many chunks at a time; the last size repeats."""
    for size in itertools.chain(sizes, itertools.repeat(sizes[-1])):
        if not (some := list(itertools.islice(chunks, size))):
            return
        yield some


def bounds(flags: NDArray[np.bool_], window: Window) -> Window | None:
    """The smallest window that has all flagged cells of a larger one."""
    rows, columns = (np.flatnonzero(flags.any(axis)).tolist() for axis in (1, 0))
    if not rows:
        return None
    top, left = window[0].start, window[1].start
    bottom, right = top + rows[-1] + 1, left + columns[-1] + 1
    return slice(top + rows[0], bottom), slice(left + columns[0], right)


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


def _cut_side(side: slice, most: int, halo: int) -> Iterator[slice]:
    length, most = side.stop - side.start, max(most, halo)
    count = 1 if length <= most + 2 * halo else -(-length // most)
    edges = (side.start + length * at // count for at in range(count + 1))
    return itertools.starmap(slice, itertools.pairwise(edges))
