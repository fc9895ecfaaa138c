"""The sheets of an Excel or OpenDocument workbook, as the CSV that each would be saved as."""

import io
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from gridwords._base.deadline import polled
from gridwords._base.errors import InputError, quote
from gridwords._io.delimited import as_cell

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

_ZIP_MAGIC, _OLD_OFFICE_MAGIC = b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP_MAGIC, _OLD_OFFICE_MAGIC))


class Workbook:
    """`names` are those of the sheets that count: no hidden, empty or chart sheet does."""

    def __init__(self, data: bytes) -> None:
        import zipfile
        import zlib
        from xml.parsers.expat import ExpatError

        import python_calamine as calamine

        from gridwords._io.workbook_survey import survey

        unreadable = zipfile.BadZipFile, zlib.error, ExpatError, calamine.CalamineError
        try:
            data, self._uncalculated = survey(data) if data.startswith(_ZIP_MAGIC) else (data, {})
            book = calamine.load_workbook(io.BytesIO(data))
            kind, shown = calamine.SheetTypeEnum.WorkSheet, calamine.SheetVisibleEnum.Visible
            tabs = [tab for tab in book.sheets_metadata if tab.typ == kind]
            self._sheets = {
                tab.name: book.get_sheet_by_name(tab.name, load_merged_cells=False) for tab in tabs
            }
        except InputError:
            raise
        except (*unreadable, RuntimeError, ValueError, EOFError) as error:
            raise InputError(
                f"this is a document, an archive, or a workbook that cannot be read "
                f"({quote(str(error))}); unpack it, or save it as .xlsx, CSV or text"
            ) from None
        filled = {name for name, own in self._sheets.items() if own.start} | {*self._uncalculated}
        self.names = [tab.name for tab in tabs if tab.visible == shown and tab.name in filled]

    def as_csv(self, sheet: str | int | None) -> str:
        """Of the only sheet, or of the one with that name or number."""
        if (name := self._chosen(sheet)) is None:
            return ""
        if cell := self._uncalculated.get(name):
            raise InputError(
                f"cell {cell} of the sheet {quote(name)} is a formula without a value; open the "
                "workbook in a spreadsheet and save it"
            )
        try:
            return _as_csv(self._sheets[name])
        except OverflowError:
            raise InputError(f"the sheet {quote(name)} has too long a duration; clear it") from None

    def _chosen(self, sheet: str | int | None) -> str | None:
        by_name = {name.casefold(): name for name in self._sheets}
        by_number = {str(number): name for number, name in enumerate(self.names, 1)}
        named = by_name.get(sheet.casefold()) if isinstance(sheet, str) else None
        if (name := named or by_number.get(str(sheet))) or len(self.names) < 2:
            return name or next(iter(self.names), None)
        fault = "several sheets" if sheet is None else f"no sheet {quote(sheet)}"
        names = ", ".join(f"{number} {quote(name)}" for number, name in [*by_number.items()][:20])
        raise InputError(f"the workbook has {fault}; choose one with --sheet, from {names}")


def _as_csv(sheet: "CalamineSheet") -> str:
    from python_calamine import CellError

    from gridwords._io.workbook_survey import cell_name

    lines, left = [], (sheet.start or (0, 0))[1]
    rows: Iterable[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
    for number, row in enumerate(polled(rows), 1):
        for column, cell in enumerate(row, left) if CellError in map(type, row) else ():
            if isinstance(cell, CellError):
                raise InputError(
                    f"cell {cell_name(number, column + 1)} of the sheet {quote(sheet.name)} has "
                    f"the error {quote(cell.value)}; correct it, or clear it"
                )
        lines.append("," * left + ",".join(["" if cell == "" else _as_shown(cell) for cell in row]))
    return "\n".join([*lines, ""])


def _as_shown(cell: object) -> str:
    """A sheet stores 3 as 3.0, and the word "true" as a truth value."""
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return str(cell).upper() if isinstance(cell, bool) else as_cell(str(cell))
