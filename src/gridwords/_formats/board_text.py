"""Boards as people type and save them. docs/input.md gives the rules."""

import math
import re

from gridwords._cells import Cells
from gridwords._errors import InputError, quote, warn
from gridwords._formats import headings
from gridwords._formats.board_lists import read_lists
from gridwords._formats.nested import looks_nested, parse_nested, unwrapped
from gridwords._formats.rows import WORDS_BELOW, Alphabet, Shape, separator_of, square_side

_EMPTY_ROW = re.compile(r'(?:[ \t,;]|"")*+')
_BLANK_LINE = re.compile(r"\n *+\n")
_BRACKETED = re.compile(r"\s*\[.+\][\s,]*")
_WHOLE_ROW_IN_A_CELL = re.compile(r'"?[^\s,;"]{3,}"?[\s,;]+')


def read_text(text: str, shape: Shape | None) -> Cells:
    """Read text whose line ends and spaces are tidy."""
    text = unwrapped(text)
    if looks_nested(text):
        return read_lists(parse_nested(text), shape)
    lines = _trimmed([line for line in text.split("\n") if line.strip(" ")])
    _check_blocks(text)
    headings.drop_captions(lines)
    lines = _trimmed(lines)
    header = headings.take_header(lines)
    if len(lines) > 1:
        lines = headings.without_rules(lines)
        if not (shape and len(lines) == shape[0]):
            lines = headings.without_labels(_trimmed(lines))
    lines = _trimmed(lines)
    if lines and all(map(_BRACKETED.fullmatch, lines)):
        raise InputError("the rows stand in brackets; remove those, or put each tile in quotes")
    if len(lines) == 1 and "/" not in lines[0]:
        cells = _read_line(lines[0], header or shape)
    else:
        cells = _read_rows(lines, header or shape)
    if header and cells.shape != header:
        raise InputError(
            f"the header says {header[0]}x{header[1]}, but the board is "
            f"{cells.shape[0]}x{cells.shape[1]}; correct one of them"
        )
    return cells


def _check_blocks(text: str) -> None:
    """Point out a grid that has more below it, after a blank line."""
    gap = _BLANK_LINE.search(text, len(text) - len(text.lstrip()))
    if not gap or not (below := text[gap.end() :].strip()):
        return
    above = text[: gap.start()].strip().split("\n")
    widths = {len("".join(line.split())) for line in above}
    if len(above) < 3 or len(widths) > 1:
        return
    if {len("".join(line.split())) for line in below.split("\n") if line.strip()} != widths:
        raise InputError(f"a blank line ends the grid after {len(above)} rows; {WORDS_BELOW}")
    warn(f"the lines after the blank one are read as more rows; {WORDS_BELOW}")


def _trimmed(lines: list[str]) -> list[str]:
    """The lines without empty CSV rows above and below."""
    start, end = 0, len(lines)
    while start < end and _EMPTY_ROW.fullmatch(lines[start]):
        start += 1
    while start < end and _EMPTY_ROW.fullmatch(lines[end - 1]):
        end -= 1
    return lines[start:end]


def _read_rows(lines: list[str], shape: Shape | None) -> Cells:
    alphabet = Alphabet()
    texts = [text for line in lines for text in _rows_on(line)]
    separator = separator_of(texts)
    if separator in (",", ";") and all(map(_WHOLE_ROW_IN_A_CELL.fullmatch, texts)):
        texts, separator = [text.rstrip(" \t,;") for text in texts], ""
    if separator != "\t":
        texts = [text for text in texts if text.strip(" \t")]
    rows = [alphabet.split(text, separator) for text in texts]

    # Only what stands above the last line can be a title: `ab/cdef/ghij` is ragged.
    above = len(texts) - len(_rows_on(lines[-1])) if lines else 0
    if not (shape and len(rows) == shape[0]) and not _is_padded(texts):
        titles = headings.count_titles(rows, alphabet, bool(separator), texts[:above])
        for title in texts[:titles]:
            headings.skip(title)
        if titles:
            return _read_below_titles(headings.without_labels(_trimmed(texts[titles:])), shape)
    if not separator and not (shape and set(map(len, rows)) == {shape[1]}):
        rows = alphabet.fit_qu(rows)
    cells = alphabet.cells(rows)
    _warn_of_doubts(texts, separator, cells)
    return cells


def _rows_on(line: str) -> list[str]:
    return [text for text in line.split("/") if text.strip(" ")]


def _is_padded(lines: list[str]) -> bool:
    """Whether spaces in different places make all lines equally long, as if they were cells."""
    if len(set(map(len, lines))) > 1:
        return False
    return len({re.sub("[^ ]", "x", line[:200]) for line in lines[:200]}) > 1


def _warn_of_doubts(rows: list[str], separator: str, cells: Cells) -> None:
    """Point out what is a valid board, but more likely a slip."""
    if separator in ("", " ") and max(map(len, cells.tiles)) == 1 and _is_padded(rows):
        warn("the rows' spaces are skipped; if they are empty cells, write each as '.'")
    long_tiles = [tile for tile in cells.tiles if len(tile) > 2 and tile.isalpha()]
    if separator == " " and long_tiles and min(map(len, cells.used_tiles())) > 1:
        warn(f"spaces part the tiles, so {quote(long_tiles[0])} is one; write a hole as '.'")
    if separator.strip(" ") and all(row.rstrip(" ").endswith(separator) for row in rows):
        warn(f"every row ends in {separator!r}, which adds a column of holes")
    if word := next((tile for tile in long_tiles if len(tile) > 4), None):
        warn(f"{quote(word)} is read as one tile; remove it if it is a note or a label")


def _read_below_titles(lines: list[str], shape: Shape | None) -> Cells:
    return _read_line(lines[0], shape) if len(lines) == 1 else _read_rows(lines, shape)


def _read_line(line: str, shape: Shape | None) -> Cells:
    """One line: rows in groups, a square, or a single row."""
    alphabet, separator = Alphabet(), separator_of([line])
    flat = alphabet.split(line, separator)
    may_be_rows = separator and not flat.isascii() and not (shape and len(flat) == math.prod(shape))
    if may_be_rows and (groups := _as_groups(flat, alphabet, shape)):
        return alphabet.cells(alphabet.fit_qu(groups))
    forms = [flat] if separator else [flat, alphabet.with_qu(flat)]
    if shape:
        return alphabet.shaped(
            next((f for f in forms if len(f) == shape[0] * shape[1]), flat), shape
        )
    for form in forms:
        if side := square_side(len(form)):
            return alphabet.shaped(form, (side, side))
    cells = alphabet.cells([flat])
    warn(
        f"{len(flat):,} tiles make no square of 9, 16, 25, ..., so they are read as one row; "
        "end each row with '/' to say what is meant"
    )
    return cells


def _as_groups(flat: str, alphabet: Alphabet, shape: Shape | None) -> list[str] | None:
    """A line's separated parts as rows, if they are too long to be tiles."""
    split = {mark: alphabet.split(alphabet.tiles[ord(mark)], "") for mark in set(flat)}
    long_parts = sum(flat.count(mark) for mark, row in split.items() if len(row) >= 3)
    if 2 * long_parts >= len(flat) or (shape and len(flat) == shape[0]):
        return [split[mark] for mark in flat]
    return None
