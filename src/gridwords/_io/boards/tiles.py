"""Splits lines into tiles, and makes cells of the rows.

A row is held as a str with one character for each tile, so that a large board needs no Python
object for each cell. An ASCII tile is its own character; any other gets the next free one.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from gridwords._base.deadline import poll
from gridwords._base.errors import InputError
from gridwords._cells import ASCII, Cells, checked
from gridwords._io.delimited import unquoted
from gridwords._words.folding import graphemes
from gridwords._words.tiles import EITHER, HOLE, without_joiners

Shape = tuple[int, int]

_QU = re.compile("[qQ][uU]")
_MOST_KINDS = 0x110000
WORDS_BELOW = "if a word list follows the grid, give it as the words, or the whole file to check"
_LINES_ASKED = 64  # how many lines vote on the separator


class TileNumbering(dict[str, str]):
    """The character that stands for each tile of one board."""

    def __init__(self) -> None:
        self.tiles = list(ASCII)

    def __missing__(self, text: str) -> str:
        tile = without_joiners(text).strip(" \t") or HOLE
        if tile != text:
            character = self[tile]
        elif len(tile) == 1 and tile.isascii():
            character = tile
        elif len(self.tiles) == _MOST_KINDS:
            raise InputError(f"the board has over {_MOST_KINDS:,} different tiles; split it")
        else:
            character = chr(len(self.tiles))
            self.tiles.append(tile)
        self[text] = character
        return character

    def row(self, tiles: Iterable[str]) -> str:
        return "".join(map(self.__getitem__, tiles))

    def tiles_of(self, row: str) -> list[str]:
        return [self.tiles[ord(character)] for character in row]

    def split(self, line: str, separator: str) -> str:
        """A line's tiles. Without a separator each letter is one, with its marks and choices."""
        poll()
        line = without_joiners(line)
        if not separator:
            line = unquoted(line.strip(" \t")).replace(" ", "").replace("\t", "")
            if line.isascii() and EITHER not in line:
                return line
            letters = graphemes(line)
            if EITHER in line:
                letters = re.sub(r"(?<=[^|])\n\|\n(?=[^|])", EITHER, "\n".join(letters)).split("\n")
            return self.row(letters)
        line = line.strip(" " if separator == "\t" else " \t")
        if separator == " ":
            line = line.replace("\t", " ")
        singles = line[::2]
        if (
            line.isascii()
            and line[1::2] == separator * (len(singles) - 1)
            and not re.search("[ \t,;]", singles)
        ):
            return singles
        cells = line.split(separator)
        if separator == " ":
            cells = [cell for cell in cells if cell]
        if '"' in line or "'" in line:
            cells = [unquoted(cell.strip(" ")) for cell in cells]
        return self.row(cells)

    def with_qu(self, row: str) -> str:
        """A row of single letters, with each `qu` as one tile."""
        return _QU.sub(lambda match: self[match[0]], row)

    def fit_qu(self, rows: list[str]) -> list[str]:
        """Make every `qu` one tile, if only that makes the rows equal or makes them a square."""
        if set(map(len, rows)) == {len(rows)} or not any(map(_QU.search, rows)):
            return rows
        joined = [self.with_qu(row) for row in rows]
        is_better = _odd_rows(joined) < _odd_rows(rows) or set(map(len, joined)) == {len(rows)}
        return joined if is_better else rows

    def cells(self, rows: Sequence[str]) -> Cells:
        width = usual_width(rows) if rows else 0
        if not any(rows):
            raise InputError("the board is empty; give at least one tile")
        for number, row in enumerate(rows, 1):
            if len(row) != width:
                raise InputError(
                    f"row {number} has {len(row)} tile{'s' * (len(row) != 1)} where others have "
                    f"{width}; {self._remedy(rows)}"
                )
        return self.shaped("".join(rows), (len(rows), width))

    def _remedy(self, rows: Sequence[str]) -> str:
        if any(sum(map(str.isalpha, tile)) > 1 for tile in self.tiles if len(graphemes(tile)) == 1):
            return "if a cluster such as क्ष or น้ำ is several cells, put spaces between the tiles"
        if len(set(map(len, rows[:3]))) == 1 and len(rows[-1]) != len(rows[0]) != len(rows[-2]):
            return WORDS_BELOW
        if len(rows[0]) != usual_width(rows):
            return "remove it if it is a title; else make it as long, with '.' for each hole"
        return "make the rows equal, with '.' for a hole, since a space is no cell"

    def shaped(self, flat: str, shape: Shape) -> Cells:
        if len(flat) != shape[0] * shape[1]:
            raise InputError(
                f"{len(flat):,} tiles do not make {shape[0]}x{shape[1]}; "
                "correct the tiles or the shape"
            )
        if len(self.tiles) <= 256:
            numbers = np.frombuffer(flat.encode("latin-1"), np.uint8)
        else:
            numbers = np.frombuffer(flat.encode("utf-32-le", "surrogatepass"), np.uint32)
        return checked(
            numbers.reshape(shape),
            ASCII if flat.isascii() and numbers.itemsize == 1 else self.tiles,
        )


def separator_of(lines: Sequence[str]) -> str:
    """What most lines put between their tiles; "" for nothing. Later lines win a tie."""
    sample = lines[: -_LINES_ASKED - 1 : -1]
    votes = Counter(_own_separator(line) for line in sample if len(line.strip(" ")) > 1)
    return votes.most_common(1)[0][0] if votes else ""


def rows_on(line: str) -> list[str]:
    return [row for row in line.split("/") if row.strip(" ")]


def usual_width(rows: Sequence[str]) -> int:
    return Counter(map(len, reversed(rows))).most_common(1)[0][0]


def square_side(count: int) -> int:
    """The side of a square of 9, 16, 25, ... tiles; else 0."""
    side = math.isqrt(count)
    return side if side >= 3 and side * side == count else 0


def _odd_rows(rows: Sequence[str]) -> int:
    width = usual_width(rows)
    return sum(len(row) != width for row in rows)


def _own_separator(line: str) -> str:
    inner = line.strip(" \t")
    for separator in ",;\t ":
        if separator in inner:
            return separator
    return "\t" if "\t" in line and len(inner) <= 1 else ""
