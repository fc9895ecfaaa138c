"""Boards from a list of rows, a list of lists of tiles, or a flat list with a shape."""

from collections.abc import Iterable, Mapping, Set
from typing import Any

from gridwords._base.deadline import poll, polled
from gridwords._base.errors import InputError, quote
from gridwords._cells import Cells
from gridwords._io.boards.tiles import Shape, TileNumbering, separator_of, square_side, usual_width
from gridwords._io.decoding import tidy


def read_lists(source: Iterable[Any], shape: Shape | None) -> Cells:
    items, numbering = list(polled(source)), TileNumbering()
    if not all(isinstance(item, str) for item in items):
        return numbering.cells(
            [_row(numbering, item, number) for number, item in enumerate(items, 1)]
        )
    if shape and len(items) == shape[0] * shape[1] and shape[1] > 1:
        return numbering.shaped(numbering.row(items), shape)
    lines = [tidy(item).strip("\n") for item in items]
    while lines and not lines[-1].strip():
        lines.pop()
    separator = separator_of(lines)
    rows = [numbering.split(line, separator) for line in lines]
    if len(rows) > 1 and usual_width(rows) <= 1:
        if shape:
            return numbering.shaped(numbering.row(items), shape)
        if side := square_side(len(rows)):
            raise InputError(
                f"a flat list of {len(rows)} tiles may be a square or a column; "
                f"pass shape=({side}, {side}) to Board, or a list of rows"
            )
    if separator or (shape and set(map(len, rows)) == {shape[1]}):
        return numbering.cells(rows)
    return numbering.cells(numbering.fit_qu(rows))


def _row(numbering: TileNumbering, item: object, number: int) -> str:
    if isinstance(item, str):
        return numbering.split(item, separator_of([item]))
    if isinstance(item, bytes | Mapping | Set) or not isinstance(item, Iterable):
        raise InputError(f"row {number} is {quote(item)}; give a string or a list of tiles")
    try:
        poll()
        tiles = list(polled(item))
    except TypeError:  # an array of no dimensions
        tiles = [item]
    for column, tile in enumerate(tiles, 1):
        if not isinstance(tile, str):
            raise InputError(
                f"row {number}, column {column}: a tile is a string, not {quote(tile)}; "
                "write a hole as '.'"
            )
    return numbering.row(tiles)
