"""The first sheet of an Excel or OpenDocument workbook, as the CSV that it would be saved as."""

import io

from gridwords._base import limits
from gridwords._base.deadline import polled
from gridwords._base.errors import InputError, quote, warn
from gridwords._files.files import check_size

_ZIP_MAGIC, _OLD_OFFICE_MAGIC = b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP_MAGIC, _OLD_OFFICE_MAGIC))


def workbook_as_csv(data: bytes) -> str:
    import csv
    import zipfile

    import python_calamine

    try:
        if data.startswith(_ZIP_MAGIC):
            parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
            check_size(sum(part.file_size for part in parts), limits.LIST_BYTES)
        book = python_calamine.load_workbook(io.BytesIO(data))
        sheet = book.get_sheet_by_index(0, load_merged_cells=False)
    except (
        zipfile.BadZipFile,
        NotImplementedError,
        UnicodeError,
        python_calamine.CalamineError,
    ) as error:
        raise InputError(
            f"this is a document, an archive, or a workbook that cannot be read "
            f"({quote(str(error))}); save it as .xlsx, CSV or text"
        ) from None
    if len(book.sheet_names) > 1:
        warn(f"of {len(book.sheet_names)} sheets, only the first, {quote(sheet.name)}, is read")
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for row in polled(iter(sheet.to_python(skip_empty_area=False))):
        writer.writerow(map(_as_shown, row))
        check_size(text.tell(), limits.LIST_BYTES)
    return text.getvalue()


def _as_shown(cell: object) -> str:
    """A sheet stores 3 as 3.0, and the word "true" as a truth value."""
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return str(cell).upper() if isinstance(cell, bool) else str(cell)
