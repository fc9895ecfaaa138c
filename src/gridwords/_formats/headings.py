"""Tells titles, headers and a spreadsheet's labels from the grid below them."""

import re
import string

from gridwords._errors import quote, warn
from gridwords._formats.rows import Alphabet, Shape, usual_width
from gridwords._tiles import EITHER, HOLE

_SIZE = re.compile(r"""\s*"?([0-9]{1,12})"?\s*[\s,;x×X]\s*"?([0-9]{1,12})"?[\s,;]*""")
_WORD = re.compile(r"[^\W\d_]{4}")
_GRID_SAMPLE = 1000  # rows and columns that show what the grid's tiles are like
_MOST_TITLES = 10


def take_header(lines: list[str]) -> Shape | None:
    """Remove a `rows columns` line from the top, with any prose above it, and return its shape."""
    for at, line in enumerate(lines[: min(_MOST_TITLES, len(lines) - 1)]):
        size = _SIZE.fullmatch(line)
        if size and any(re.search(r"""[^\d\s,;/"]""", row) for row in lines[at + 1 :]):
            for title in lines[:at]:
                skip(title)
            del lines[: at + 1]
            return int(size[1]), int(size[2])
        if not (_WORD.search(line) and (" " in line.strip() or ":" in line or line.istitle())):
            break
    return None


def drop_captions(lines: list[str]) -> None:
    """Remove first lines that say what they are, such as `Solving:` or Excel's `sep=;`."""
    while len(lines) > 1:
        if re.fullmatch(r'"?sep=."?', lines[0]):
            del lines[0]
        elif re.search(r'\w\w[^:]*:"?[\s,;]*$', lines[0][-200:]) and ":" not in lines[-1]:
            skip(lines.pop(0))
        else:
            break


def count_titles(rows: list[str], alphabet: Alphabet, separated: bool, lines: list[str]) -> int:
    """How many first rows are titles. `lines` are those rows as typed, where they may be."""
    count = 0
    while count < min(len(lines), len(rows) - 1, _MOST_TITLES):
        grid = rows[max(count + 1, min(len(rows) // 2, _MOST_TITLES)) :]
        if not _is_title(
            rows[count], lines[count], grid, len(rows) - count - 1, alphabet, separated
        ):
            break
        count += 1
    return count


def without_labels(rows: list[str], alphabet: Alphabet) -> list[str]:
    """A table without the row and column numbers that a spreadsheet or pandas gave it."""
    if len(rows) < 3 or len(set(map(len, rows))) > 1 or len(rows[0]) < 3:
        return rows
    if any(tile.isdigit() for row in rows[1:3] for tile in alphabet.tiles_of(row[1:100])):
        return rows
    top = alphabet.tiles_of(rows[0][:_GRID_SAMPLE])
    left = alphabet.tiles_of("".join(row[0] for row in rows[:_GRID_SAMPLE]))
    if top[0] == HOLE and _counts(left[1:]) and (_counts(top[1:]) or _letters_up(top[1:])):
        warn("the first row and column only label the others, and are skipped")
        return [row[1:] for row in rows[1:]]
    if _counts(top) and not left[1].isdigit():
        warn("the first row only numbers the columns, and is skipped")
        return rows[1:]
    return rows


def skip(title: str) -> None:
    warn(f"the line {quote(title.strip())} does not fit the grid, and is skipped as a title")


def _is_title(
    row: str, line: str, grid: list[str], height: int, alphabet: Alphabet, separated: bool
) -> bool:
    """Judge a row by some rows of the grid, of which `height` stand below it."""
    sample = "".join(other[:_GRID_SAMPLE] for other in grid[:_GRID_SAMPLE])
    usual, tiles = alphabet.tiles_of("".join(set(sample))), alphabet.tiles_of(row[:_GRID_SAMPLE])
    has_odd_digits = any(map(str.isdigit, "".join(tiles))) and "".join(usual).isalpha()
    if separated:
        misfit = abs(len(row) - usual_width(grid))
        if _has_words(tiles, usual, is_suspect=misfit > 0 or has_odd_digits):
            return True
        return misfit > 1 and height > 1 and any(len(tile) > 1 for tile in tiles)
    width = usual_width([alphabet.with_qu(other) for other in grid])
    misfit = min(abs(len(form) - width) for form in (row, alphabet.with_qu(row)))
    text, letters = line.strip(), "".join(usual)
    is_mixed = not (text.islower() or text.isupper()) and (letters.islower() or letters.isupper())
    if _WORD.search(text) and " " in text:  # a phrase, unless the space is a stray one
        return misfit > 1 or is_mixed or has_odd_digits or height == width
    if is_mixed and len(text) > 3 and text.istitle() and not text.startswith("Qu"):
        return misfit > 1 or height == width
    return (misfit > 1 and height > 1) or (misfit > 0 and has_odd_digits and text.isdigit())


def _has_words(tiles: list[str], usual: list[str], is_suspect: bool) -> bool:
    """Whether a row holds words where the grid holds letters. Three letters may be a tile."""
    longest, lengths = max(map(_letter_count, usual), default=1), list(map(_letter_count, tiles))
    if longest > 3 or max(lengths, default=0) <= max(longest, 2):
        return False
    mostly = 2 * sum(length > 2 for length in lengths) >= sum(tile != HOLE for tile in tiles)
    has_digits = any(map(str.isdigit, tiles))
    return (mostly and max(lengths) > 3) or (is_suspect and (mostly or has_digits))


def _letter_count(tile: str) -> int:
    return max(sum(map(str.isalnum, choice)) or len(choice) for choice in tile.split(EITHER))


def _counts(tiles: list[str]) -> bool:
    """Whether the tiles are 0, 1, 2, ... or 1, 2, 3, ..., perhaps each after one prefix."""
    prefix = tiles[0].rstrip(string.digits)
    return any(tiles == [f"{prefix}{first + n}" for n in range(len(tiles))] for first in (0, 1))


def _letters_up(tiles: list[str]) -> bool:
    return "".join(tiles[:26]).lower() == string.ascii_lowercase[: len(tiles)]
