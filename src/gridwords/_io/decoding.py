"""From a file's bytes to text with one kind of line end and one kind of space."""

import codecs
import io
from collections.abc import Iterator
from typing import Any

from gridwords._base import limits
from gridwords._base.deadline import poll
from gridwords._base.errors import InputError, quote
from gridwords._io.files import GZIP_MAGIC, binary_file, check_size
from gridwords._io.workbook import Workbook, is_workbook

SAVE_AS_UNICODE = 'save it as UTF-8 (in a spreadsheet, as "CSV UTF-8")'
_SAVE_AS_TEXT, _UNPACK = "save it as text or CSV", "unpack it, or pack it with gzip"
_OTHER_FORMATS = {
    b"%PDF-": f"a PDF; {_SAVE_AS_TEXT}",
    b"{\\rtf": f"rich text; {_SAVE_AS_TEXT}",
    b"\x89PNG": f"a picture; {_SAVE_AS_TEXT}",
    b"PAR1\x15": f"a Parquet file; {_SAVE_AS_TEXT}, or read it with pandas",
    b"\x93NUMPY": f"a .npy array, which holds only a board; {_SAVE_AS_TEXT}",
    b"\xfd7zXZ": f"packed with xz; {_UNPACK}",
    b"\x28\xb5\x2f\xfd": f"packed with Zstandard; {_UNPACK}",
    b"7z\xbc\xaf": f"packed with 7-Zip; {_UNPACK}",
    **{b"BZh%d1AY&SY" % level: f"packed with bzip2; {_UNPACK}" for level in range(1, 10)},
}
_LINE_ENDS = ("\r\n", "\r", "\x0b", "\x0c", "\x85", "\u2028", "\u2029")
_ODD_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"
_STREAM_CHUNK = 1 << 17


def text_of(data: bytes, encoding: str | None = None, sheet: str | int | None = None) -> str:
    """The text of a file. That of a workbook is a sheet as CSV."""
    for magic, kind in _OTHER_FORMATS.items():
        if data.startswith(magic):
            raise InputError(f"this is {kind}")
    encoding = (
        None if data.startswith((codecs.BOM_UTF8, codecs.BOM_LE, codecs.BOM_BE)) else encoding
    )
    text = Workbook(data).as_csv(sheet) if is_workbook(data) else decode(data, encoding)
    if "\0" in text:
        raise binary_file()
    return tidy(text)


def decode(data: bytes, encoding: str | None) -> str:
    import json

    try:
        return data.decode(encoding or json.detect_encoding(data))
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise InputError(
            f"line {line:,} is not {encoding or 'Unicode'} text; {SAVE_AS_UNICODE}, or name the "
            "encoding of a list or a puzzle, as in --encoding cp1252"
        ) from None


def check_encoding(encoding: Any) -> None:
    try:
        "a".encode(encoding)
    except (LookupError, TypeError, ValueError):
        raise InputError(f"unknown encoding {quote(encoding)}; name one such as cp1252") from None


def tidy(text: str) -> str:
    """Text with "\\n" for every line end and " " for every space."""
    for line_end in _LINE_ENDS:
        if line_end[0] in text:
            text = text.replace(line_end, "\n")
    if not text.isascii():
        text = text.replace("\ufeff", "").replace("\u200b", "")
        for space in _ODD_SPACES:
            text = text.replace(space, " ")
    return text.removesuffix("\x1a")  # how DOS ends a file


def stream_lines(file: io.BufferedIOBase) -> Iterator[list[str]]:
    """A text's lines, as many at a time as have arrived. Each needs `tidy_line` yet."""
    import json

    data = file.read(4)  # enough to tell the encoding
    if data.startswith(GZIP_MAGIC):
        raise InputError("this is gzip data; pipe it through gunzip")
    characters = codecs.getincrementaldecoder(json.detect_encoding(data))("replace")
    decoder, unfinished = io.IncrementalNewlineDecoder(characters, translate=True), ""
    while data:
        poll()
        *lines, unfinished = (unfinished + decoder.decode(data)).split("\n")
        check_size(max(map(len, [unfinished, *lines[:1]])), limits.STREAMED_LINE)
        yield lines
        data = file.read1(_STREAM_CHUNK)
    yield (unfinished + decoder.decode(b"", final=True)).split("\n")


def tidy_line(line: str) -> str:
    if "\ufffd" in line:
        raise InputError(f"some of its bytes are not Unicode text; {SAVE_AS_UNICODE}")
    if "\n" in (line := tidy(line).strip("\n")):
        raise InputError("it holds a page break or the like; end each line with a newline")
    return line
