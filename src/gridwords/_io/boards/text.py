"""Boards as people type and save them. docs/boards.md gives the rules."""

import math
import re

from gridwords._base.errors import InputError, quote
from gridwords._cells import Cells
from gridwords._io.boards import lines as board_lines, tiles as board_tiles
from gridwords._io.boards.lines import GridLine
from gridwords._io.boards.sequences import read_lists
from gridwords._io.boards.tiles import WORDS_BELOW, Shape, TileNumbering, rows_on, separator_of
from gridwords._io.boards.titles import without_headings, word_length
from gridwords._io.decoding import tidy
from gridwords._io.delimited import DELIMITERS, unquoted
from gridwords._io.nested import looks_nested, parse_board, unwrapped

_BRACKETED = re.compile(r"\s*\[.+\][\s,]*")
_LONGEST_ROW = 7  # tiles; a longer line that makes no square is more likely a mistyped square
_LONGEST_TILE = 4  # letters; a longer cell is more likely a note
_IF_MEANT = "or if it is right as it stands, give the board's --shape"


def read_text(text: str, shape: Shape | None, may_have_gaps: bool = False) -> Cells:
    """Read tidy text. With `may_have_gaps`, all of it is known to be one grid."""
    text = unwrapped(text)
    if looks_nested(text):
        grid = parse_board(text)
        return read_text(tidy(grid), shape) if isinstance(grid, str) else read_lists(grid, shape)
    lines, header = grid_lines(text, shape)
    if lines and all(_BRACKETED.fullmatch(line.text) for line in lines):
        raise InputError("the rows stand in brackets; remove those, or put each tile in quotes")
    if len(lines) == 1 and "/" not in lines[0].text:
        cells = _read_line(lines[0].text, header or shape)
    else:
        if not (header or shape or may_have_gaps) and re.search(r"\n *\n", text):
            _refuse_second_block(lines)
        cells = _read_rows([row for line in lines for row in rows_on(line.text)], header or shape)
    if header and cells.shape != header:
        raise InputError(
            f"the header says {header[0]}x{header[1]}, but the board is "
            f"{cells.shape[0]}x{cells.shape[1]}; correct one of them"
        )
    return cells


def grid_lines(text: str, shape: Shape | None) -> tuple[list[GridLine], Shape | None]:
    """The rows without their labels and headings, and the shape that a header gives them."""
    lines = board_lines.trimmed(board_lines.lines_of(text))
    if not (shape and len(lines) == shape[0] and _has_width(lines[-1].text, shape[1])):
        bare = board_lines.without_row_numbers(lines)
        if shape is None:
            _refuse_numbers_as_tiles(lines, bare)
        lines = board_lines.without_row_letters(bare)
    return without_headings(lines, shape)


def _read_rows(texts: list[str], shape: Shape | None) -> Cells:
    texts, separator = _separated(texts, shape and shape[1])
    numbering = TileNumbering()
    rows = [numbering.split(text, separator) for text in texts]
    is_flat = shape and len(rows) == math.prod(shape) and not separator
    if shape and is_flat and board_tiles.usual_width(rows) <= 2 <= shape[1]:
        return numbering.shaped(numbering.row(unquoted(text.strip()) for text in texts), shape)
    if not separator and not (shape and set(map(len, rows)) == {shape[1]}):
        rows = numbering.fit_qu(rows)
    if shape is None:
        _refuse_lone_empty_row(texts, separator)
        _refuse_spaces_as_cells(texts, separator, rows, numbering)
    cells = numbering.cells(rows)
    if shape is None:
        _refuse_notes(rows, numbering)
        if cells.shape[1] == 1 and (side := board_tiles.square_side(len(rows))):
            raise InputError(
                f"{len(rows):,} tiles, one on each line, may be a square or a column; give the "
                f"board's --shape, such as {side}x{side}"
            )
    return cells


def _read_line(line: str, shape: Shape | None) -> Cells:
    """One line: rows in groups, a square, or a short row."""
    (line,), separator = _separated([line], shape and math.prod(shape))
    numbering = TileNumbering()
    flat = numbering.split(line, separator)
    may_be_rows = separator and not flat.isascii() and not (shape and len(flat) == math.prod(shape))
    if may_be_rows and (groups := _as_groups(flat, numbering, shape)):
        return numbering.cells(numbering.fit_qu(groups))
    forms = [flat] if separator else [flat, numbering.with_qu(flat)]
    if shape:
        return numbering.shaped(next((f for f in forms if len(f) == math.prod(shape)), flat), shape)
    for form in forms:
        if side := board_tiles.square_side(len(form)):
            return numbering.shaped(form, (side, side))
    cells = numbering.cells([flat])
    if len(flat) > _LONGEST_ROW:
        raise InputError(
            f"{len(flat):,} tiles on one line make no square of 9, 16, 25, ...; give the board's "
            "--shape, or end each row with '/', the last one too"
        )
    return cells


def _separated(rows: list[str], width: int | None) -> tuple[list[str], str]:
    """The rows without empty columns at their sides, and the separator of their tiles."""
    separator = separator_of(rows)
    if separator and separator in DELIMITERS and not (width and _has_width(rows[0], width)):
        rows = board_lines.without_empty_columns(rows, separator)
        if not any(separator in row for row in rows):  # each row stands in one cell
            separator = separator_of(rows)
    if separator != "\t":
        rows = [row for row in rows if "\t" not in row or row.strip(" \t")]
    return rows, separator


def _has_width(row: str, width: int) -> bool:
    return len(TileNumbering().split(row, separator_of([row]))) == width


def _as_groups(flat: str, numbering: TileNumbering, shape: Shape | None) -> list[str] | None:
    """A line's separated parts as rows, if they are too long to be tiles."""
    split = {mark: numbering.split(numbering.tiles[ord(mark)], "") for mark in set(flat)}
    long_parts = sum(flat.count(mark) for mark, row in split.items() if len(row) >= 3)
    if 2 * long_parts >= len(flat) or (shape and len(flat) == shape[0]):
        return [split[mark] for mark in flat]
    return None


# What follows refuses text that could be read as a board, but is as likely to mean another.


def _refuse_numbers_as_tiles(lines: list[GridLine], bare: list[GridLine]) -> None:
    """Numbers that stand like tiles prove little before two rows, or if they complete a square."""
    if len(bare) != len(lines) or bare == lines or not re.match(r"\s*\d+[ ,;\t]", lines[-1].text):
        return
    rows = [line for line, own in zip(lines, bare, strict=True) if line != own]
    if separator_of([bare[-1].text]) and (len(rows) == 2 or _has_width(rows[-1].text, len(rows))):
        raise InputError(
            f"line {rows[0].number} starts with a number, which may be a tile or the row's number; "
            "remove the numbers, or give the board's --shape"
        )


def _refuse_second_block(lines: list[GridLine]) -> None:
    """Rows after a blank line may be a word list or another board, unless they end a square."""
    gaps = (at for at in range(1, len(lines)) if lines[at].number > lines[at - 1].number + 1)
    if (above := next(gaps, 0)) < 2:
        return
    may_be_words = above > 2 and not separator_of([line.text for line in lines[above:]])
    if may_be_words or not _has_width(lines[0].text, len(lines)):
        raise InputError(
            f"line {lines[above].number} follows a blank line, so it may be a row or a word; "
            f"{WORDS_BELOW}, {_IF_MEANT}"
        )


def _refuse_lone_empty_row(texts: list[str], separator: str) -> None:
    """In a table that has no other empty cell, an empty row is as likely a slip as holes."""
    empty = [number for number, text in enumerate(texts, 1) if not text.strip(" " + separator)]
    filled = (text.split(separator) for text in texts if text.strip(" " + separator))
    if empty and separator.strip(" ") and all(cell.strip() for cells in filled for cell in cells):
        raise InputError(f"row {empty[0]} is empty; remove it, {_IF_MEANT}")


def _refuse_spaces_as_cells(
    texts: list[str], separator: str, rows: list[str], numbering: TileNumbering
) -> None:
    if separator not in ("", " ") or not any(" " in text for text in texts):
        return
    tiles = numbering.tiles_of("".join(row[:200] for row in rows[:200]))
    long_tiles = [tile for tile in tiles if len(tile) > 1 and tile.isalpha()]
    are_words = 2 * len(long_tiles) >= len(tiles) and any(word_length(t) > 2 for t in long_tiles)
    spacings = {re.sub("[^ ]", "x", text[:200]) for text in texts[:200]}
    is_padded = len(set(map(len, texts))) == 1 and len(spacings) > 1
    if are_words or (is_padded and all(len(tile) == 1 for tile in tiles)):
        raise InputError(
            "the spaces in the rows may separate the tiles, or stand for empty cells; "
            f"write each empty cell as '.', {_IF_MEANT}"
        )
    if not separator and sum(bool(re.fullmatch(r" *(\S +){2,}\S *", text)) for text in texts) > 1:
        raise InputError(f"only some rows have spaces between their tiles; {WORDS_BELOW}")


def _refuse_notes(rows: list[str], numbering: TileNumbering) -> None:
    """A cell with a long word, and a row or a column at the edge that holds only words."""
    lengths = {chr(n): word_length(tile) for n, tile in enumerate(numbering.tiles) if len(tile) > 2}
    if not (words := {mark for mark, length in lengths.items() if length > 2}):
        return
    plain_words = (mark for mark in words if numbering.tiles[ord(mark)].isalnum())
    notes = {mark for mark in plain_words if lengths[mark] > _LONGEST_TILE}
    first_column, last_column = ("".join(row[at] for row in rows) for at in (0, -1))
    for edge in rows[-1], first_column, last_column:
        filled = edge.replace(".", "")
        if words.issuperset(filled) and len(filled) > 1 and not words.issuperset(rows[0]):
            notes.update(filled)
    if notes:
        note = min(notes)
        row, column = divmod("".join(rows).index(note), len(rows[0]))
        raise InputError(
            f"row {row + 1}, column {column + 1}: {quote(numbering.tiles[ord(note)])} may be a "
            f"tile or a note; remove its row or column, {_IF_MEANT}"
        )
