"""Tells the titles and the `rows columns` header above a grid from its rows."""

import itertools
import math
import re
from typing import NamedTuple

from gridwords._base.errors import InputError, quote, skip_line
from gridwords._io.boards import lines as board_lines
from gridwords._io.boards.lines import GridLine, has_digits, trimmed
from gridwords._io.boards.tiles import Shape, TileNumbering, rows_on, separator_of, usual_width
from gridwords._words.english import english
from gridwords._words.tiles import EITHER, without_joiners

_HEADER = re.compile(r"[\s,;]*+([0-9]{1,12})\s*[\s,;x×X]\s*([0-9]{1,12})[\s,;]*")
MOST_HEADINGS = 10
_SAMPLE = 64  # rows that show what the grid is like


class _Likeness(NamedTuple):
    reads_as_title: bool
    fits_as_row: bool


def without_headings(
    lines: list[GridLine], shape: Shape | None
) -> tuple[list[GridLine], Shape | None]:
    """The grid's own lines, and the shape that a header gives it."""
    header, titles, rest = None, list[GridLine](), lines
    for _ in range(MOST_HEADINGS):
        if not header and (size := _size_above(rest, shape)):
            header, rest = size[0], trimmed(rest[size[1] :])
        known = header or shape
        if len(rest) < 2 or (known and known[0] == sum(len(rows_on(line.text)) for line in rest)):
            break
        first, below = rest[0], rest[1:]
        lower_half = below[len(below) // 2 :][-_SAMPLE:]
        rows = [row for line in lower_half for row in rows_on(line.text)][-_SAMPLE:]
        if board_lines.numbers_columns(first, rows):
            is_square = len(re.findall(r"(?<!\w)\d+", first.text)) == len(rest)
            likeness = _Likeness(reads_as_title=False, fits_as_row=is_square)
        else:
            likeness = _compared(rest, rows)
            is_unlike = _are_numbers([first]) and not any(has_digits(one.text) for one in below)
            if not (likeness.reads_as_title or is_unlike):
                break
            titles.append(first)
        if likeness.fits_as_row and not known:
            raise InputError(
                f"line {first.number}, {quote(first.text.strip())}, may be a title or a row; "
                "end a title with a colon, correct a row, or give the board's --shape"
            )
        rest = trimmed(below)
    if any(_are_rows_alike(*pair) for pair in itertools.pairwise(titles)):
        return lines, None  # a grid above a list of words, which is refused as ragged
    for title in titles:
        skip_line(*title, "a title")
    return rest, header


def lines_in_grid(top: list[str]) -> int:
    """By a text's first three lines: those of a size and of its tiles, or 0 if there is none."""
    size, count = _size_on(top) or ((0, 0), len(top))
    if count == len(top) or (count == 2 and has_digits(top[2])):
        return 0
    tiles, cells = len(re.findall(r"[^\s,;]", top[count])), math.prod(size)
    if tiles < min(size[1], 3):
        return count + cells
    return count + (1 if tiles >= cells > 2 * size[1] else size[0])


def _size_on(top: list[str]) -> tuple[Shape, int] | None:
    """The rows and columns, and on how many lines they stand."""
    for count in range(1, min(len(top), 3)):
        if size := _HEADER.fullmatch("\n".join(text.strip("\t,; ") for text in top[:count])):
            return (int(size[1]), int(size[2])), count
    return None


def _size_above(lines: list[GridLine], shape: Shape | None) -> tuple[Shape, int] | None:
    """Numbers that could be a row are a size only if just so many tiles follow."""
    if not (found := _size_on([line.text for line in lines[:3]])):
        return None
    (rows, columns), count = found
    layouts = [(rows, columns), (1, rows * columns), (rows * columns, 1)]
    texts = [row for line in lines[count:] for row in rows_on(line.text)]
    for tile in r"[^\s,;]+", r"[^\s,;]":
        widths = {len(re.findall(tile, text)) for text in texts}
        if len(widths) == 1 and (len(texts), *widths) in layouts and shape in (None, found[0]):
            return found
    is_row = shape[0] == len(lines) if shape else count == 2 and widths == {len(lines[0].text)}
    return None if is_row or _are_numbers(lines[count:]) else found


def word_length(text: str) -> int:
    """The letters of the longest word in a text. The tiles `-ing` and `a|the` are no words."""
    if EITHER in text or text.startswith("-") or text.endswith("-"):
        return 0
    return max(map(len, re.findall(r"[^\W\d_\u1160-\u11ff]+", text[:1000])), default=0)


def _compared(lines: list[GridLine], rows: list[str]) -> _Likeness:
    """How the first line compares with some rows of the grid below it."""
    text = without_joiners("".join(rows_on(lines[0].text)[:1]))
    if re.search(r"\w\w.*:[\s,;]*$", lines[0].text[-200:]) and not any(":" in row for row in rows):
        return _Likeness(reads_as_title=True, fits_as_row=False)
    if not (rows and text):
        return _Likeness(reads_as_title=False, fits_as_row=False)
    if board_lines.letters_columns(lines[0], lines[1]):
        return _Likeness(reads_as_title=True, fits_as_row=True)
    gaps = [below.number - above.number for above, below in itertools.pairwise(lines[:3])]
    stands_apart = gaps[0] > gaps[-1]
    if separator := separator_of(rows):
        likeness = _compared_with_separated(text, rows, separator)
    else:
        likeness = _compared_with_unspaced(text.strip(), rows, stands_apart)
    if likeness.reads_as_title and not (likeness.fits_as_row or stands_apart):
        return _Likeness(True, _may_be_mistyped(text.strip(" \t,;"), rows, separator))
    return likeness


def _may_be_mistyped(text: str, rows: list[str], separator: str) -> bool:
    """Whether a line has nearly a row's letters, and either a row's case or its spacing. A row
    hardly ever spells whole words."""
    width = usual_width([TileNumbering().split(row, separator) for row in rows])
    words, sample = re.findall(r"[^\W\d_]+", text.lower()), "".join(row[:1000] for row in rows)
    if not words or abs((letters := sum(map(len, words))) - width) > 1 or text.startswith("# "):
        return False
    if (separator or " " in text) and _differs_in_case(text, sample, title_case_counts=True):
        return False
    return letters < 5 or any(english("full", "case").index(word) is None for word in words)


def _compared_with_separated(text: str, rows: list[str], separator: str) -> _Likeness:
    """A title has words where the grid has tiles."""
    numbering = TileNumbering()
    grid = [numbering.split(row, separator) for row in rows]
    tiles = numbering.tiles_of("".join(set("".join(grid))))
    longest_tile, grid_has_digits = max([2, *map(word_length, tiles)]), has_digits("".join(tiles))
    cells = [cell.strip() for cell in text.split(separator) if cell.strip()]
    lengths = [length for length in map(word_length, cells) if length > longest_tile]
    numbers = [] if grid_has_digits else [cell for cell in cells if has_digits(cell)]
    has_full_width = len(cells) == usual_width(grid)
    if has_full_width:
        reads_as_title = bool(lengths) and 2 * (len(lengths) + len(numbers)) > len(cells)
        return _Likeness(reads_as_title, fits_as_row=max(lengths, default=0) < 5)
    reads_as_title = 2 * (len(lengths) + len(numbers)) > len(cells) or max(lengths, default=0) > 3
    is_row_without_spaces = len("".join(cells)) == usual_width(grid) and not _differs_in_case(
        "".join(cells), "".join(tiles), title_case_counts=True
    )
    return _Likeness(reads_as_title, is_row_without_spaces)


def _compared_with_unspaced(text: str, rows: list[str], stands_apart: bool) -> _Likeness:
    """A title is a phrase, or has another case or other characters than the grid."""
    numbering, sample = TileNumbering(), "".join(row.strip()[:1000] for row in rows)
    row, *grid = (numbering.split(line, "") for line in [text, *rows])
    fits_with_qu = len(numbering.with_qu(row)) == usual_width(list(map(numbering.with_qu, grid)))
    fits = fits_with_qu or usual_width(grid) in (len(row), len(text))
    has_word = word_length(text) >= 3
    is_phrase = " " in text and " " not in sample and word_length(text) >= 4
    if is_phrase or (has_word and _differs_in_case(text, sample)):
        return _Likeness(reads_as_title=True, fits_as_row=fits)
    is_labelled = (has_word or not word_length(text)) and has_digits(text) > has_digits(sample)
    return _Likeness(not fits and (is_labelled or (has_word and stands_apart)), fits)


def _differs_in_case(text: str, grid: str, title_case_counts: bool = False) -> bool:
    """A capital at the start of a row in lower case may be a phone's doing, so it is optional."""
    text, grid = text.replace("Qu", ""), grid.replace("Qu", "")
    if grid.isupper():
        return text != text.upper()
    return grid.islower() and (text.isupper() or (title_case_counts and text.istitle()))


def _are_rows_alike(above: GridLine, below: GridLine) -> bool:
    return len(above.text) == len(below.text) and not re.search("[ ,;\t:]", above.text)


def _are_numbers(lines: list[GridLine]) -> bool:
    return not any(re.search(r"[^\d\s,;/]", line.text) for line in lines)
