"""CSV and its relatives, whose cells are separated by commas, semicolons or tabs."""

import re
from typing import NamedTuple

from gridwords._base.deadline import polled
from gridwords._base.errors import InputError

DELIMITERS = "\t;,"
QUOTED_CELL = r'(?:^|(?<=[\t,;])) *+"(?:[^"]|"")*+"(?= *+(?:[\t,;]|$))'  # as RFC 4180 has it
_DECIMAL = r"(?<![^\s;])[-+]?[0-9]++(?:,[0-9]++)++%?(?![^\s;])"
_EXCEL_HINT = re.compile(r'\A"?sep=([\t;,])"?$', re.MULTILINE)


class Row(NamedTuple):
    line: int  # counted from 1
    cells: list[str]


def without_excel_hint(text: str) -> tuple[str, str | None]:
    """Text whose first line `sep=;`, if it has one, is blank; and the delimiter that it names."""
    hint = _EXCEL_HINT.match(text)
    return (text[hint.end() :], hint[1]) if hint else (text, None)


def delimiter_of(text: str) -> str | None:
    """The one that most lines have outside quotes, numbers and comments."""
    bare = re.sub(f"(?m){QUOTED_CELL}|{_DECIMAL}", "x", text)
    bare = re.sub(r"(?m)^ *+#(?: .*|$)|^[ \t]++|(?<![ \t])[ \t]++$", "", bare)

    def rank(delimiter: str) -> tuple[int, bool, int, int]:
        # A comma or a semicolon inside a cell has a space after it, and comes after the word.
        return (
            len(re.findall(f"{delimiter}.*", bare)),
            delimiter == "\t",
            len(re.findall(f"{delimiter}(?! ).*", bare)),
            len(re.findall(f"(?m)^[^\t;,\n]*+{delimiter}", bare)),
        )

    present = [delimiter for delimiter in DELIMITERS if delimiter in bare]
    return max(present, key=rank) if len(present) > 1 else next(iter(present), None)


def csv_rows(text: str, delimiter: str) -> list[Row]:
    """Every row, the empty ones too. The cells are stripped."""
    import csv

    lines = [line + "\n" for line in text.rstrip("\n").split("\n")]
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in polled(reader):
            if reader.line_num > line or '"' in lines[line - 1]:  # no quote may be lost
                own = (
                    re.sub(r'" +(?=\W)', '"', text) for text in lines[line - 1 : reader.line_num]
                )
                next(csv.reader(own, reader.dialect, strict=True))
            rows.append(Row(line, [cell.strip() for cell in cells]))
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"line {line:,} is malformed ({error}); check its quotes") from None
    return rows


def unquoted(cell: str) -> str:
    """A cell without the quotes that CSV or a program put around it."""
    if len(cell) >= 2 and cell[0] == cell[-1] == '"':
        return cell[1:-1].replace('""', '"')
    return cell[1:-1] if len(cell) >= 3 and cell[0] == cell[-1] == "'" else cell


def as_cell(text: str) -> str:
    """In quotes, if CSV of any delimiter needs them."""
    is_plain = text.isalnum() or not re.search('[",;\t\r\n]', text)
    return text if is_plain else '"{}"'.format(text.replace('"', '""'))
