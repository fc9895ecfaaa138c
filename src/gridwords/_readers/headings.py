"""Tells titles, headers and a spreadsheet's labels from the grid below them."""

import re
import string

from gridwords._errors import quote, warn
from gridwords._readers.rows import Alphabet, Shape, usual_width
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
    width = usual_width(grid if separated else [alphabet.with_qu(other) for other in grid])
    tiles = alphabet.tiles_of(row[:_GRID_SAMPLE])
    usual = set(
        alphabet.tiles_of(
            "".join(set("".join(other[:_GRID_SAMPLE] for other in grid[:_GRID_SAMPLE])))
        )
    )
    if separated:
        # Words among letters are a title even where their number fits.
        longest = max(map(_letter_count, usual), default=1)
        wordy = [tile for tile in tiles if _letter_count(tile) > max(longest, 2)]
        if wordy and longest <= 3:
            filled = sum(tile != HOLE for tile in tiles)
            is_long = max(map(_letter_count, wordy)) > 3
            return 2 * len(wordy) >= filled and (
                is_long or len(row) != width or filled == 1 < width - 1
            )
        return (
            abs(len(row) - width) > 1 and height > 1 and not all(len(tile) == 1 for tile in tiles)
        )
    text = line.strip()
    is_prose = bool(_WORD.search(text)) and any(mark in text for mark in " :")
    is_capitalised = len(text) > 3 and text.istitle() and not text.startswith("Qu")
    if is_prose or is_capitalised:
        letters = "".join(usual)
        differs = not (text.islower() or text.isupper()) and (
            letters.islower() or letters.isupper()
        )
        if differs and (height == width or (is_prose and len(row) != width)):
            return True
    misfit = min(abs(len(form) - width) for form in (row, alphabet.with_qu(row)))
    if misfit and row.isdigit() and not any(map(str.isdigit, usual)):
        return True
    return misfit > 1 and (height > 1 or is_prose)


def _letter_count(tile: str) -> int:
    return max(sum(map(str.isalnum, choice)) or len(choice) for choice in tile.split(EITHER))


def _counts(tiles: list[str]) -> bool:
    return any(tiles == [str(n) for n in range(first, first + len(tiles))] for first in (0, 1))


def _letters_up(tiles: list[str]) -> bool:
    return "".join(tiles[:26]).lower() == string.ascii_lowercase[: len(tiles)]
