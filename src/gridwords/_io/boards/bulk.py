"""Reads a large board in bulk, if each tile is one character and the rows are laid out alike.

It accepts only what `read_text` reads as the same board, and gives None for anything else, so that
every message comes from there.
"""

import io
import json
import re
import sys
from collections import deque
from collections.abc import Iterator
from typing import IO, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridwords._base.deadline import poll
from gridwords._base.errors import InputError, without_warnings
from gridwords._cells import ASCII, Cells, checked
from gridwords._io.boards.squares import LETTER
from gridwords._io.boards.text import grid_lines
from gridwords._io.boards.tiles import Shape
from gridwords._io.boards.titles import MOST_HEADINGS
from gridwords._io.decoding import text_of, tidy

_TILE = f"(?:{LETTER}|[.#_?*])"
_ROW = re.compile(rf"(?:{_TILE}([,;\t ])(?:{_TILE}\1)*+{_TILE}\1?|{_TILE}{{3,}}+)\r?\n")
_NOT_ASCII_TILES = bytes(n for n, text in enumerate(ASCII) if not re.fullmatch(_TILE, text))
_TOP_ROWS, _BOTTOM_ROWS = 30, 170  # enough to tell headings and labels from rows
_BAND_CHARACTERS = 1 << 17
_LONGEST_ROW = 1 << 26


class _Layout(NamedTuple):
    above: str  # the lines before the first row
    rows: tuple[str, str]  # the first two, with their line ends
    step: int  # from one cell to the next

    @property
    def text_width(self) -> int:
        return len(self.rows[0].rstrip("\r\n"))

    @property
    def columns(self) -> int:
        return -(-self.text_width // self.step)


class _Numbering:
    """An ASCII character is its own number. Other letters get theirs as they come."""

    def __init__(self) -> None:
        self.tiles = list(ASCII)
        self._table: NDArray[Any] = np.zeros(sys.maxunicode + 1, np.uint8)
        self._table[: len(ASCII)] = range(len(ASCII))

    def numbers(self, text: str) -> NDArray[Any]:
        """0 stands for whatever is neither ASCII nor a letter."""
        if text.isascii():
            return np.frombuffer(text.encode(), np.uint8)
        points = np.frombuffer(text.encode("utf-32-le"), np.uint32)
        if not (numbers := self._table.take(points)).all():
            for point in np.unique(points[numbers == 0]).tolist():
                if re.fullmatch(LETTER, chr(point)):
                    if len(self.tiles) == 256:
                        self._table = self._table.astype(np.uint32)
                    self._table[point] = len(self.tiles)
                    self.tiles.append(chr(point))
            numbers = self._table.take(points)
        return numbers


def read_regular(file: IO[bytes], size: int, shape: Shape | None) -> Cells | None:
    """From a file that can seek, and has so many bytes."""
    file.seek(0)
    encoding = json.detect_encoding(file.read(4))
    file.seek(0)
    text = io.TextIOWrapper(file, encoding, newline="\n")
    try:
        layout = _find_layout(text)
        return layout and _read_rows(text, layout, size, shape)
    except UnicodeError:
        return None
    finally:
        text.detach()


def _find_layout(text: IO[str]) -> _Layout | None:
    """The rows start with the first two lines in turn that are alike."""
    above, line = "", text.readline(_LONGEST_ROW)
    for _ in range(MOST_HEADINGS):
        below = text.readline(_LONGEST_ROW)
        if len(below) == len(line) and (row := _ROW.fullmatch(line)):
            return _Layout(above, (line, below), 2 if row[1] else 1)
        above, line = above + line, below
    return None


def _read_rows(text: IO[str], layout: _Layout, size: int, shape: Shape | None) -> Cells | None:
    """None unless each row has tiles where the first has, and the first's characters elsewhere."""
    numbering, width, columns = _Numbering(), len(layout.rows[0]), layout.columns
    first, places = numbering.numbers(layout.rows[0]), slice(0, layout.step * columns, layout.step)
    is_fixed = np.ones(width, bool)
    is_fixed[places] = False
    # Room for as many rows as the file could hold. What is never written takes no memory.
    numbers, rows = np.empty((size // width + 1, columns), np.uint8), 0
    top, bottom = "", deque[str](maxlen=_BOTTOM_ROWS * width // _BAND_CHARACTERS + 2)
    for band in _bands(text, layout):
        poll()
        if len(band) % width:
            return None
        own = numbering.numbers(band).reshape(-1, width)
        if own.itemsize > numbers.itemsize:
            narrow, numbers = numbers[:rows], np.empty(numbers.shape, own.dtype)
            numbers[:rows] = narrow
        cells = numbers[rows : (rows := rows + len(own))]
        cells[:] = own[:, places]
        if ((own != first) & is_fixed).any() or not _are_tiles(cells):
            return None
        top += band[: max(_TOP_ROWS * width - len(top), 0)]
        bottom.append(band)
    if shape not in (None, (rows, columns)):
        return None
    if layout.step == 1 and 0 < layout.rows[0].lower().count("qu") == columns - rows:
        return None  # reading each Qu as one tile may make a square
    last_rows = min(max(rows - _TOP_ROWS, 0), _BOTTOM_ROWS)
    sample = top + ("".join(bottom)[-last_rows * width :] if last_rows else "")
    if not _agrees_on_headings(layout, sample, (rows, columns), shape):
        return None
    return checked(numbers[:rows], ASCII if len(numbering.tiles) == len(ASCII) else numbering.tiles)


def _bands(text: IO[str], layout: _Layout) -> Iterator[str]:
    """Whole rows at a time, if they are alike. The last may end in any way."""
    width, line_end = len(layout.rows[0]), layout.rows[0][layout.text_width :]
    band, size = "".join(layout.rows), (_BAND_CHARACTERS // width + 1) * width
    for following in iter(lambda: text.read(size), ""):
        if len(following) < size:
            band += following
        else:
            yield band
            band = following
    yield band.rstrip("\r\n") + line_end


def _are_tiles(cells: NDArray[Any]) -> bool:
    small = cells | 0x20
    if small.min() >= ord("a") and (small - (ord("z") + 1)).min() >= len(ASCII) - ord("z") - 1:
        return True  # all are letters, which is quick to see
    codes = np.minimum(cells, 0xFF).astype(np.uint8).tobytes()
    return len(codes.translate(None, _NOT_ASCII_TILES)) == len(codes)


def _agrees_on_headings(layout: _Layout, rows: str, size: Shape, shape: Shape | None) -> bool:
    """Whether `read_text` would take the same lines for rows. If so, it warns of titles as that."""
    try:
        text = text_of(layout.above.encode()) + tidy(rows)
        with without_warnings():
            lines, header = grid_lines(text, shape)
    except InputError:
        return False
    is_whole = all(len(line.text) == layout.text_width for line in lines)
    if len(lines) != len(rows) // len(layout.rows[0]) or not is_whole or header not in (None, size):
        return False
    if layout.above:
        grid_lines(text, shape)
    return True
