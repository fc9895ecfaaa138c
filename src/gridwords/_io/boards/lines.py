"""A board's text as numbered lines, without quotes, ruled lines, labels and empty margins."""

import re
import string
from typing import NamedTuple

from gridwords._io.boards.tiles import separator_of
from gridwords._io.delimited import DELIMITERS, csv_rows, without_excel_hint

_EMPTY_ROW = re.compile(r'(?:[ \t,;]|"")*+')
_BARS = "|│┃║"
_RULE = re.compile(r"(?=.*(?:[-=─━═]{2}|-:? ?\||[-─━═][+\u2500-\u257f]))[-=+:| \u2500-\u257f]+")
_SHORT_TILE = rf"[^\s,;/{_BARS}]{{1,2}}"
_BARRED = re.compile(
    rf"[{_BARS}].*[{_BARS}]|.* [{_BARS}] .*|{_SHORT_TILE}(?:\|{_SHORT_TILE}){{2,}}"
)
_ROW_NUMBER = re.compile(r"[ \t,;]*+([0-9]{1,12})(?:[.:)] *| *[,;\t] *| +)(?=\S|\t)")


class GridLine(NamedTuple):
    number: int  # counted from 1, as an editor does
    text: str


def lines_of(text: str) -> list[GridLine]:
    """The lines that are not blank. Quoted or drawn cells come out with tabs between them."""
    text = without_excel_hint(text)[0]
    text = text if text.isascii() else re.sub("[，、،]", ",", text)
    lines = [GridLine(*pair) for pair in enumerate(text.split("\n"), 1) if pair[1].strip(" ")]
    separator = separator_of([line.text for line in lines]) if '"' in text else ""
    if separator and separator in DELIMITERS:
        rows = (row for row in csv_rows(text, separator) if row.cells)
        return [GridLine(row.line, "\t".join(map(_on_one_line, row.cells))) for row in rows]
    return _without_bars(lines)


def trimmed(lines: list[GridLine]) -> list[GridLine]:
    """Without the empty rows of a spreadsheet above and below."""
    start, end = 0, len(lines)
    while start < end and _EMPTY_ROW.fullmatch(lines[start].text):
        start += 1
    while start < end and _EMPTY_ROW.fullmatch(lines[end - 1].text):
        end -= 1
    return lines[start:end]


def without_empty_columns(rows: list[str], delimiter: str) -> list[str]:
    """Without the empty columns of a spreadsheet on the left and on the right."""
    empty = delimiter + " "
    left = min(row[: len(row) - len(row.lstrip(empty))].count(delimiter) for row in rows)
    right = min(row[len(row.rstrip(empty)) :].count(delimiter) for row in rows)
    return [row.split(delimiter, left)[-1].rsplit(delimiter, right)[0] for row in rows]


def without_row_numbers(lines: list[GridLine]) -> list[GridLine]:
    """Rows of letters that are numbered from 0 or 1 lose those numbers, and their column labels."""
    numbers = []
    for line in reversed(lines):
        if not (match := _ROW_NUMBER.match(line.text)) or has_digits(line.text[match.end() :]):
            break
        numbers.append(match)
    numbers.reverse()
    if len(numbers) < 2 or not _count_up([match[1] for match in numbers]):
        return lines
    above, below = lines[: -len(numbers)], lines[-len(numbers) :]
    if above and _are_column_labels(_labels(above[-1])):
        above.pop()
    elif above and len(above[-1].text) == len(below[0].text) and len(_labels(above[-1])) > 2:
        return lines  # a row like the others, so the numbers are tiles
    return above + [
        GridLine(line.number, line.text[match.end() :])
        for line, match in zip(below, numbers, strict=True)
    ]


def without_row_letters(lines: list[GridLine]) -> list[GridLine]:
    """As on a map: an empty corner, numbers above the columns, and A, B, C, ... before the rows."""
    corner = re.match(r"([,;\t]) *1 *\1 *2\b", lines[0].text) if len(lines) > 2 else None
    if corner is None:
        return lines
    rows = [(number, *text.partition(corner[1])) for number, text in lines[1:]]
    if not _are_column_labels([label.strip() for _, label, _, _ in rows if label.strip()]):
        return lines
    return [GridLine(number, rest) for number, _, _, rest in rows]


def numbers_columns(line: GridLine, below: list[str]) -> bool:
    """Whether a line is 0, 1, 2, ... or V1, V2, V3, ... above rows without digits."""
    labels = _labels(line)
    return len(labels) > 2 and _count_up(labels) and not any(map(has_digits, below))


def letters_columns(line: GridLine, below: GridLine) -> bool:
    """Whether a line is A,B,C as above a sheet's columns, and not the start of an alphabet."""
    if not re.match(r"[ ,;\t]*A *[,;\t] *B *[,;\t] *C", line.text):
        return False
    labels = _labels(line)[:26]
    alphabet = [*string.ascii_uppercase, "AA"]
    return labels == alphabet[: len(labels)] and _labels(below)[:1] != [alphabet[len(labels)]]


def _on_one_line(cell: str) -> str:
    return " ".join(cell.split())


def _without_bars(lines: list[GridLine]) -> list[GridLine]:
    """For a table that is drawn with bars, as in Markdown."""
    samples = lines[-2:] + lines[len(lines) // 2 :][:1]  # the last may be a rule
    if not any(bar in line.text for line in samples for bar in _BARS):
        return lines
    rows = [
        GridLine(number, text.strip(" ")) for number, text in lines if not _RULE.fullmatch(text)
    ]
    if len(rows) < 2 or not all(_BARRED.fullmatch(row.text) for row in rows[1:]):
        return lines
    return [
        GridLine(number, re.sub(f"[{_BARS}]", "\t", re.sub(f"^[{_BARS}]|[{_BARS}]$", "", text)))
        if _BARRED.fullmatch(text)
        else GridLine(number, text)
        for number, text in rows
    ]


def _labels(line: GridLine) -> list[str]:
    """The first hundred. A run of digits, as above an unspaced grid, is one label for each."""
    labels = re.findall(r"\w+", line.text[:2000])[:100]
    return list(labels[0][:9]) if len(labels) == 1 and labels[0].isdigit() else labels


def _are_column_labels(labels: list[str]) -> bool:
    """Numbers or A, B, C, ..., perhaps after a label for the row numbers."""
    return any(
        _count_up(some) or "".join(some[:26]).lower() == string.ascii_lowercase[: len(some)]
        for some in (labels, labels[1:])
        if some
    )


def _count_up(labels: list[str]) -> bool:
    """Whether labels are 0, 1, 2, ... or 1, 2, 3, ..., perhaps each after one prefix."""
    prefix = labels[0].rstrip(string.digits)
    return any(labels == [f"{prefix}{first + n}" for n in range(len(labels))] for first in (0, 1))


def has_digits(text: str) -> bool:
    return re.search("[0-9]", text) is not None
