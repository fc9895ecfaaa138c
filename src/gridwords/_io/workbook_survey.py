"""Measures a zipped workbook before it is loaded.

The library makes room for every cell up to a sheet's last, and copies a repeated or shared text
into each of its cells. So a file of a few kilobytes could fill the memory. It also cannot tell a
formula without a value from an empty cell.
"""

import functools
import io
import re
import zipfile
from xml.parsers import expat

from gridwords._base import limits
from gridwords._base.deadline import poll
from gridwords._base.errors import InputError
from gridwords._io.files import check_size

_CHUNK = 1 << 20
_UNTYPED_CELL = rb"<table:table-cell(?=[^<>]*+(?<!/)>)(?![^<>]*value-type=)"
_TEXT_CELL = b'<table:table-cell office:value-type="string"'
_ROWS, _CELLS = ("row", "table-row"), ("c", "table-cell", "covered-table-cell")


def survey(data: bytes) -> tuple[bytes, dict[str, str]]:
    """The workbook, fit to be loaded; and by sheet, the first formula without a value."""
    archive, book = zipfile.ZipFile(io.BytesIO(data)), _Survey()
    check_size(sum(part.file_size for part in archive.infolist()), limits.LIST_BYTES)
    names = archive.namelist()
    if names and all(name.endswith(".npy") for name in names):
        raise InputError("this is a .npz archive; save the one array with np.save")
    if "xl/workbook.bin" in names:
        raise InputError("this is a binary workbook; save it as .xlsx")
    parts = [name for name in names if re.fullmatch(r"(?i)content\.xml|xl/.*\.(xml|rels)", name)]
    for name in sorted(parts, key=lambda name: not re.search("(?i)sharedstrings|workbook", name)):
        parser, book.sheet = expat.ParserCreate(), name.rpartition("/")[2]
        parser.StartElementHandler, parser.EndElementHandler = book.start, book.end
        parser.CharacterDataHandler = book.add_text
        with archive.open(name) as part:
            while chunk := part.read(_CHUNK):
                poll()
                parser.Parse(chunk)
    if book.has_untyped_text:  # which the library would drop
        content = re.sub(_UNTYPED_CELL, _TEXT_CELL, archive.read("content.xml"))
        with zipfile.ZipFile(typed := io.BytesIO(), "w") as copy:
            for name in dict.fromkeys(names):
                copy.writestr(name, content if name == "content.xml" else archive.read(name))
        data = typed.getvalue()
    titles = {book.files.get(key): title for key, title in book.titles.items()}
    return data, {titles.get(sheet, sheet): cell for sheet, cell in book.uncalculated.items()}


def cell_name(row: int, column: int) -> str:
    """Such as B7. Both count from 1."""
    letters = ""
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row}"


@functools.lru_cache(maxsize=1 << 14)
def _column_number(letters: str) -> int:
    return functools.reduce(lambda number, c: 26 * number + int(c, 36) - 9, letters[:7], 0)


class _Survey:
    """Follows the XML of both formats: .xlsx numbers its cells, and .ods repeats them."""

    def __init__(self) -> None:
        self.sheet = ""  # the name of an .ods sheet, or of an .xlsx sheet's file
        self.titles: dict[str, str] = {}  # of .xlsx sheets by their keys, like the next
        self.files: dict[str, str] = {}
        self.uncalculated: dict[str, str] = {}
        self.has_untyped_text = self._is_calculated_on_load = False
        self._shared: list[int] = []  # the length of each shared text
        self._cells = self._characters = 0  # in all sheets
        self._row = self._column = self._height = self._width = 0  # in this sheet
        self._rows = self._columns = 1  # that the cell in hand stands for
        self._fields: dict[str, str] = {}
        self._length, self._text, self._has_formula = 0, "", False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        fields = {name.rpartition(":")[2]: value for name, value in attributes.items()}
        if (tag := tag.rpartition(":")[2]) in _CELLS:
            self._columns = int(fields.get("number-columns-repeated", 1))
            if digits := fields.get("r", "").lstrip("ABCDEFGHIJKLMNOPQRSTUVWXYZ"):
                self._row, self._column = int(digits), _column_number(fields["r"][: -len(digits)])
            else:
                self._column += self._columns
            self._fields, self._length, self._has_formula = fields, 0, "formula" in fields
        elif tag in _ROWS:
            self._rows, self._column = int(fields.get("number-rows-repeated", 1)), 0
            self._row = int(fields.get("r", self._row + self._rows))
        elif tag in ("f", "si"):
            self._length, self._has_formula = 0, True
        elif tag == "p":  # the result of an .ods formula, even if it is empty
            self._has_formula = False
        elif tag == "calcPr":
            self._is_calculated_on_load = fields.get("fullCalcOnLoad") in ("1", "true")
        elif tag == "s":  # so many spaces
            self._length += int(fields.get("c", 1))
        elif tag in ("sheetData", "table"):
            self._row = self._height = self._width = 0
            self.sheet = fields.get("name", self.sheet)
        elif tag == "sheet":
            self.titles[fields.get("id", "")] = fields.get("name", "")
        elif tag == "Relationship" and self.sheet == "workbook.xml.rels":
            self.files[fields.get("Id", "")] = fields.get("Target", "").rpartition("/")[2]

    def add_text(self, text: str) -> None:
        if not text.isspace():
            self._length, self._text = self._length + len(text), text

    def end(self, tag: str) -> None:
        if (tag := tag.rpartition(":")[2]) == "f":
            self._length = 0
        elif tag == "si":
            self._shared.append(self._length)
        elif tag in _CELLS:
            is_typed = "value-type" in self._fields
            if is_filled := self._length > 0 or is_typed:
                self.has_untyped_text |= tag == "table-cell" and not is_typed
                self._count_cell()
            is_stand_in = self._is_calculated_on_load and self._text == "0"  # XlsxWriter's
            if self._has_formula and (is_stand_in if is_filled else self._fields.get("t") != "str"):
                self.uncalculated.setdefault(self.sheet, cell_name(self._row, self._column))

    def _count_cell(self) -> None:
        if self._fields.get("t") == "s":
            self._length = sum(self._shared[(at := int(self._text)) : at + 1])
        self._length += len(self._fields.get("string-value", ""))
        self._characters += self._length * self._rows * self._columns
        self._cells -= self._height * self._width
        self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        self._cells += self._height * self._width
        check_size(self._characters, limits.LIST_BYTES)
        if self._cells > limits.WORKBOOK_CELLS:
            raise InputError(
                f"a sheet reaches to cell {cell_name(self._height, self._width)}, which is over "
                f"the limit of {limits.WORKBOOK_CELLS:,} cells for a workbook; clear any stray "
                "cells, or save the sheet as CSV"
            )
