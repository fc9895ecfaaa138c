"""Tells titles, headers, labels and ruled lines from the grid."""

import re
import string

from gridwords._errors import quote, warn
from gridwords._formats.rows import Alphabet, Shape, has_clusters, usual_width
from gridwords._tiles import EITHER, HOLE

_SIZE = re.compile(r"""\s*"?([0-9]{1,12})"?\s*[\s,;x×X]\s*"?([0-9]{1,12})"?[\s,;]*""")
_WORD = re.compile(r"[^\W\d_]{4}")
_BARS = "|│┃║"
_RULE = re.compile(r"(?=.*[-=─━═]{2})[-=+:| \u2500-\u257f]+")
_SHORT_TILE = rf"[^\s,;/{_BARS}]{{1,2}}"
_BARRED = re.compile(
    rf"[{_BARS}].*[{_BARS}]|.* [{_BARS}] .*|{_SHORT_TILE}(?:\|{_SHORT_TILE}){{2,}}"
)
_ROW_NUMBER = re.compile(r'^ *"?([0-9]+)"?(?:[.:)] *| *[,;\t] *| +)(?=\S|\t)')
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
    are_a_grid = any(len(rows[at]) == len(rows[at + 1]) > 2 for at in range(count - 1))
    return 0 if are_a_grid else count


def without_rules(lines: list[str]) -> list[str]:
    """A table that is drawn with bars, as in Markdown, with tabs between its cells instead."""
    if not any(bar in lines[-1] or bar in lines[len(lines) // 2] for bar in _BARS):
        return lines
    rows = [line.strip(" ") for line in lines if not _RULE.fullmatch(line)]
    if len(rows) < 2 or not all(map(_BARRED.fullmatch, rows[1:])):
        return lines
    return [
        re.sub(f"[{_BARS}]", "\t", re.sub(f"^[{_BARS}]|[{_BARS}]$", "", row))
        if _BARRED.fullmatch(row)
        else row
        for row in rows
    ]


def without_labels(lines: list[str]) -> list[str]:
    """A grid of letters without the numbers above its columns and before its rows."""
    if len(lines) < 3:
        return lines
    labels = re.findall(r"\w+", lines[0][:_GRID_SAMPLE])
    labels = list(labels[0]) if len(labels) == 1 and labels[0].isdigit() else labels
    for top in 0, 1:
        numbers = [_ROW_NUMBER.match(line) for line in lines[top : top + _GRID_SAMPLE]]
        if _counts([number[1] if number else "" for number in numbers]):
            rows = [_ROW_NUMBER.sub("", line) for line in lines[top:]]
            if _has_digits(rows[:3]):
                continue
            warn("the numbers before the rows are skipped")
            if top and not any(map(_counts_or_spells, (labels, labels[1:]))):
                skip(lines[0])
            return rows
    if len(labels) > 2 and _counts(labels[:100]) and not _has_digits(lines[1:4]):
        warn("the first row only numbers the columns, and is skipped")
        return lines[1:]
    return lines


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
    text = line.strip()
    is_phrase = " " in text and bool(_WORD.search(text))
    if has_clusters(text) and not is_phrase:
        return False
    if misfit == 0 and (is_phrase or has_odd_digits or (height == width and text.istitle())):
        warn(f"the line {quote(text)} fits the grid, so it is a row; remove it if it is a title")
    return misfit > (0 if is_phrase or has_odd_digits else 1) and (height > 1 or is_phrase)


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
    prefix = "".join(tiles[:1]).rstrip(string.digits)
    return any(tiles == [f"{prefix}{first + n}" for n in range(len(tiles))] for first in (0, 1))


def _counts_or_spells(labels: list[str]) -> bool:
    """As `_counts`, or they are A, B, C, ..."""
    letters = "".join(labels[:26]).lower()
    return _counts(labels[:100]) or letters == string.ascii_lowercase[: len(labels)]


def _has_digits(lines: list[str]) -> bool:
    return any(re.search("[0-9]", line) for line in lines)
