"""Reads a large board in bulk, if its rows are alike to the byte. Such a file is an array already.

It accepts only what `read_text` reads as the same board, and gives None for anything else, so that
every message comes from there.
"""

import re
import string
from codecs import BOM_UTF8
from typing import IO, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridwords._base.deadline import poll
from gridwords._base.errors import InputError, without_warnings
from gridwords._cells import ASCII, Cells, checked
from gridwords._io.boards.text import grid_lines
from gridwords._io.boards.tiles import Shape
from gridwords._io.boards.titles import MOST_HEADINGS
from gridwords._io.decoding import text_of

_TILES = (string.ascii_letters + ".#_?*").encode()
_TILE = b"[%s]" % _TILES
_ROW = re.compile(rb"(?:%s([,;\t ])(?:%s\1)*+%s\1?|%s{3,}+)\r?\n" % ((_TILE,) * 4))
_TOP_ROWS, _BOTTOM_ROWS = 30, 170  # enough to tell headings and labels from rows
_BAND_BYTES = 1 << 18
_LONGEST_ROW = 1 << 26


class _Layout(NamedTuple):
    start: int  # of the first row in the file
    row: bytes  # the first, with its line end
    step: int  # from one cell to the next
    columns: int

    @property
    def text_width(self) -> int:
        return len(self.row.rstrip(b"\r\n"))

    @property
    def cells(self) -> slice:
        return slice(0, self.step * self.columns, self.step)


def read_regular(file: IO[bytes], size: int, shape: Shape | None) -> Cells | None:
    """From the start of a file that can seek."""
    if (layout := _find_layout(file)) is None:
        return None
    file.seek(tail_start := max(layout.start, size - 256))
    rows, rest = divmod(
        tail_start + len(file.read().rstrip(b"\r\n")) - layout.start, len(layout.row)
    )
    if rest != layout.text_width or shape not in (None, (rows + 1, layout.columns)):
        return None
    if layout.step == 1 and 0 < layout.row.lower().count(b"qu") == layout.columns - rows - 1:
        return None  # reading each Qu as one tile may make a square
    if (numbers := _read_cells(file, layout, rows + 1)) is None:
        return None
    return checked(numbers, ASCII) if _agrees_on_headings(file, layout, rows + 1, shape) else None


def _find_layout(file: IO[bytes]) -> _Layout | None:
    """The rows start with the first two lines in turn that are alike."""
    file.seek(0)
    start = file.seek(len(BOM_UTF8) if file.read(len(BOM_UTF8)) == BOM_UTF8 else 0)
    line = file.readline(_LONGEST_ROW)
    for _ in range(MOST_HEADINGS):
        below = file.readline(_LONGEST_ROW)
        if len(below) == len(line) and (row := _ROW.fullmatch(line)):
            step = 2 if row[1] else 1
            return _Layout(start, line, step, (len(line.rstrip(b"\r\n")) + step - 1) // step)
        start, line = start + len(line), below
    return None


def _read_cells(file: IO[bytes], layout: _Layout, rows: int) -> NDArray[np.uint8] | None:
    """None unless each row has tiles where the first has, and the first's own bytes elsewhere."""
    numbers, width = np.empty((rows, layout.columns), np.uint8), len(layout.row)
    first, is_fixed = np.frombuffer(layout.row, np.uint8), np.full(width, 0xFF, np.uint8)
    is_fixed[layout.cells] = 0
    band_rows, line_end = _BAND_BYTES // width + 1, layout.row[layout.text_width :]
    file.seek(layout.start)
    for top in range(0, rows, band_rows):
        poll()
        cells = numbers[top : top + band_rows]
        data = file.read(len(cells) * width)
        if top + band_rows >= rows:  # the last row may end in any way
            data = data.rstrip(b"\r\n") + line_end
        if len(data) != len(cells) * width:
            return None
        band = np.frombuffer(data, np.uint8).reshape(-1, width)
        cells[:] = band[:, layout.cells]
        if ((band ^ first) & is_fixed).max() or not _are_tiles(cells):
            return None
    return numbers


def _are_tiles(cells: NDArray[np.uint8]) -> bool:
    small = cells | 0x20
    are_letters = ord("a") <= small.min() and small.max() <= ord("z")
    return bool(are_letters) or not cells.tobytes().translate(None, _TILES)


def _agrees_on_headings(file: IO[bytes], layout: _Layout, rows: int, shape: Shape | None) -> bool:
    """Whether `read_text` would take the same lines for rows. If so, it warns of titles as that."""
    width, kept = len(layout.row), min(rows, _TOP_ROWS + _BOTTOM_ROWS)
    file.seek(0)
    data = file.read(layout.start + min(rows, _TOP_ROWS) * width)
    file.seek(layout.start + (rows - kept + _TOP_ROWS) * width)
    try:
        text = text_of(data + file.read())
        with without_warnings():
            lines, header = grid_lines(text, shape)
    except InputError:
        return False
    is_whole = all(len(line.text) == layout.text_width for line in lines)
    if len(lines) != kept or not is_whole or header not in (None, (rows, layout.columns)):
        return False
    if layout.start > len(BOM_UTF8):
        grid_lines(text, shape)
    return True
