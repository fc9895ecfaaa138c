"""From a file's bytes to text, whatever wrote it."""

import codecs
import contextlib
import io
import os
import zlib
from collections.abc import Iterator
from typing import IO

from gridwords import _limits
from gridwords._errors import InputError, check_file_name, warn

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_OTHER_FORMATS = {
    b"PK\x03\x04": "a zip archive, a spreadsheet or a document",
    b"\xd0\xcf\x11\xe0": "a spreadsheet or a document",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
}
_LINE_ENDS = ("\r\n", "\r", "\x0b", "\x0c", "\x85", "\u2028", "\u2029")
_ODD_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"
_GZIP = b"\x1f\x8b"
_CHUNK = 1 << 22
_STREAM_CHUNK = 1 << 17


@contextlib.contextmanager
def opened(path: str | os.PathLike[str], what: str) -> Iterator[io.BufferedReader]:
    """Open a file, and put its name before whatever is wrong with it."""
    check_file_name(path, what)
    with open(path, "rb") as file:
        try:
            yield file
        except InputError as error:
            name = os.fspath(path)
            raise InputError(f"{name if name.isprintable() else repr(name)}: {error}") from None


def read_bytes(file: IO[bytes], limit: int, head: bytes = b"") -> bytes:
    """The rest of a file after `head`, with it, gunzipped if need be."""
    head += file.read(4096)
    if head.startswith(_GZIP):
        return _gunzip(_read_within(file, limit, head), limit)
    return _read_within(file, limit, head)


def decode(data: bytes) -> str:
    """Text with "\\n" for every line end and " " for every space."""
    for magic, name in _OTHER_FORMATS.items():
        if data.startswith(magic):
            raise InputError(f"this is {name}, not plain text; save it as text or CSV")
    encoding = _unicode_encoding(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding:
            name = encoding.removesuffix("-sig").upper()
            raise InputError(
                f"byte {error.start:,} is not {name} text; save the file again"
            ) from None
        text = _windows_text(data, error.start)
    _refuse_binary("\0" in text)
    return tidy(text)


def stream_lines(file: io.BufferedIOBase) -> Iterator[list[str]]:
    """A text's lines, as many at a time as have arrived. Each needs `mended` yet."""
    data = file.read1(_STREAM_CHUNK)
    if len(data) < 4:
        data += file.read1(_STREAM_CHUNK)  # enough to hold a byte order mark
    if data.startswith(_GZIP):
        raise InputError("this is gzip data; pipe it through gunzip")
    encoding = _unicode_encoding(data[: len(data) & ~1])
    # Bytes that are not UTF-8 pass as surrogates, so that their line alone is read anew.
    characters = codecs.getincrementaldecoder(encoding or "utf-8")(
        "replace" if encoding else "surrogateescape"
    )
    decoder, unfinished = io.IncrementalNewlineDecoder(characters, translate=True), ""
    while True:
        *lines, unfinished = (unfinished + decoder.decode(data, final=not data)).split("\n")
        _check_size(len(unfinished), _limits.STREAMED_LINE)
        yield lines if data else [*lines, unfinished]
        if not data:
            return
        data = file.read1(_STREAM_CHUNK)


def mended(line: str) -> str:
    """A streamed line, decoded and tidy."""
    if line.isascii() and line.isprintable():
        return line
    if "\ufffd" in line:
        raise InputError("some of its bytes are not text; save the file again")
    line = decode(line.encode(errors="surrogateescape")).strip("\n")
    if "\n" in line:
        raise InputError("it holds a page break or the like; end each line with a newline")
    return line


def tidy(text: str) -> str:
    for line_end in _LINE_ENDS:
        if line_end[0] in text:
            text = text.replace(line_end, "\n")
    if not text.isascii():
        text = text.replace("\ufeff", "").replace("\u200b", "")
        for space in _ODD_SPACES:
            text = text.replace(space, " ")
    return text.removesuffix("\x1a")  # how DOS ends a file


def _unicode_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:4096]
    if b"\0" not in head:
        return None
    # UTF-16 without a mark: every second byte names one of a few scripts, most often Latin.
    even, odd = head[::2], head[1::2]
    high, encoding = (odd, "utf-16-le") if odd.count(0) > even.count(0) else (even, "utf-16-be")
    _refuse_binary(len(data) % 2 == 1 or len(set(high)) > 8 or even.count(0) == odd.count(0))
    return encoding


def _windows_text(data: bytes, first_fault: int) -> str:
    _refuse_binary(b"\0" in data or any(byte < 9 for byte in data[:4096]))
    try:
        text = data.decode("cp1252")
    except UnicodeDecodeError as error:
        raise InputError(
            f"byte {error.start:,} is neither UTF-8 nor Windows-1252 text; save the file as UTF-8"
        ) from None
    warn(
        f"byte {first_fault:,} is not UTF-8, so the text is read as Windows-1252; save it as UTF-8"
    )
    return text


def _refuse_binary(is_binary: bool) -> None:
    if is_binary:
        raise InputError("this is a binary file, not text; give a text file")


def _read_within(file: IO[bytes], limit: int, head: bytes) -> bytes:
    with contextlib.suppress(OSError):  # a stream in memory has no size to ask for
        _check_size(os.fstat(file.fileno()).st_size, limit)
    chunks, size = [head], len(head)
    while chunk := file.read(_CHUNK):
        chunks.append(chunk)
        size += len(chunk)
        _check_size(size, limit)
        _refuse_binary(chunk.startswith(bytes(64)))  # spares reading all of a blank device
    return b"".join(chunks)


def _gunzip(data: bytes, limit: int) -> bytes:
    import gzip

    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            # Measure first, so that a small file cannot fill the memory before it is refused.
            while file.read(_CHUNK):
                _check_size(file.tell(), limit)
            file.seek(0)
            return file.read()
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"the gzip data is damaged ({error}); get the file again") from None


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise InputError(f"the text is over the limit of {limit:,} bytes; split it")
