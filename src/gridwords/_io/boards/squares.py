"""Short cuts for the forms that programs score by the million: `abcdefghi`, `abc/def/ghi`, and
`a b qu/d e f/g h .` as rolled dice are written. Each gives None where the long way must decide."""

import functools
import math
import re
from collections.abc import Sequence

from gridwords._cells import BoardBatch, Cells, plain_cells, square_cells
from gridwords._io.boards.tiles import TileNumbering

_SIDES = range(3, 17)  # each cell can have a tile number of its own
_JOINING = (
    "\u0d4e\u0e33\u0eb3\u1100-\u11ff\ua960-\ua97f\ud7b0-\ud7ff\uff9e\uff9f\U00011000-\U00016fff"
)
LETTER = rf"[^\W\d_{_JOINING}]"  # but not one that may share a cell with its neighbour
_QU_OR_LETTER = re.compile(f"[qQ][uU]|{LETTER}")
_TILE = re.compile(r"(?<![^ /\n])[^ /\n]{2}(?![^ /\n])|[^ /\n]")


def read_square(text: str) -> Cells | None:
    if "\n" in text and (square := _read_lines(text)):
        return square
    letters = text.replace("/", "")
    if not letters.isalpha():
        side = len(text) - len(letters) + 1
        is_square = side in _SIDES and _forms(side).fullmatch(text + "\n") and "\n" not in text
        return square_cells(tuple(_TILE.findall(text)), side) if is_square else None
    side = math.isqrt(len(letters))
    is_plain = side * side == len(letters)
    if is_plain and side >= 3 and letters.isascii():
        is_square = text == letters or set(map(len, text.split("/"))) == {side}
        return plain_cells(letters.encode(), side, side) if is_square else None
    if side not in _SIDES:
        return None
    if is_plain:
        return square_cells(tuple(letters), side) if _forms(side).fullmatch(text + "\n") else None
    rows = list(map(_QU_OR_LETTER.findall, text.split("/")))
    tiles = tuple(tile for row in rows for tile in row)
    is_square = len(tiles) == side * side and (len(rows) == 1 or set(map(len, rows)) == {side})
    return square_cells(tiles, side) if is_square and "".join(tiles) == letters else None


def _read_lines(text: str) -> Cells | None:
    """ASCII letters of one case, since a first line in another may be a title."""
    rows = text.strip("\n").split("\n")
    letters, side = "".join(rows), len(rows)
    is_plain = letters.isascii() and letters.isalpha() and (letters.islower() or letters.isupper())
    is_square = is_plain and side >= 3 and set(map(len, rows)) == {side}
    return plain_cells(letters.encode(), side, side) if is_square else None


def read_squares(lines: Sequence[str]) -> BoardBatch | None:
    """A board on each line, all of one size."""
    if not lines or (first := read_square(lines[0])) is None or first.shape[0] not in _SIDES:
        return None
    side, text, numbering = first.shape[0], "\n".join([*lines, ""]), TileNumbering()
    if not _forms(side).fullmatch(text):
        return None
    if text.isascii() and " " not in text:
        flat = text.replace("/", "").replace("\n", "")
    else:
        flat = numbering.row(_TILE.findall(text))
    numbers, tiles = numbering.shaped(flat, (len(lines), side * side))
    return BoardBatch(numbers.reshape(-1, side, side), tiles)


@functools.cache
def _forms(side: int) -> re.Pattern[str]:
    """Any number of lines."""
    rows = [LETTER + f"{{{side}}}"] * side
    spaced = [" ".join([rf"(?:{LETTER}{{1,2}}|\.)"] * side)] * side
    return re.compile(f"(?:(?:{'/'.join(rows)}|{''.join(rows)}|{'/'.join(spaced)})\n)*+")
