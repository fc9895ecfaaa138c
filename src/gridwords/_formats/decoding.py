"""From a file's bytes to text, whatever wrote it."""

import codecs
import contextlib
import io
import os
import string
import zlib
from collections.abc import Iterator
from typing import IO, Any

from gridwords import _limits
from gridwords._deadline import poll
from gridwords._errors import InputError, check_file_name, quote, warn

_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252")
_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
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


def decode(data: bytes, encoding: str | None = None) -> str:
    """Text with "\\n" for every line end and " " for every space."""
    encoding = encoding or _encoding_of(data)
    try:
        return tidy(data.decode(encoding))
    except UnicodeError as error:
        raise InputError(
            f"byte {getattr(error, 'start', 0):,} is not {encoding.upper()} text; "
            "save the file as UTF-8, or name a word list's --encoding"
        ) from None


def check_encoding(encoding: Any) -> None:
    try:
        "a".encode(encoding)
    except (LookupError, TypeError, ValueError):
        raise InputError(f"unknown encoding {quote(encoding)}; name one such as latin2") from None


def stream_lines(file: io.BufferedIOBase) -> Iterator[list[str]]:
    """A text's lines, as many at a time as have arrived. Each needs `tidy_line` yet."""
    is_settled, unfinished, newlines = False, "", io.IncrementalNewlineDecoder(None, translate=True)
    while True:
        poll()
        data = file.read1(_STREAM_CHUNK)
        if not is_settled:
            if data.startswith(_GZIP):
                raise InputError("this is gzip data; pipe it through gunzip")
            data += b"" if data[-1:].isascii() else file.readline(_STREAM_CHUNK)  # ends a character
            characters = codecs.getincrementaldecoder(_encoding_of(data))("replace")
            is_settled = 0 in data or not data.isascii()
        text = newlines.decode(characters.decode(data, final=not data), final=not data)
        *lines, unfinished = (unfinished + text).split("\n")
        _check_size(max(map(len, [unfinished, *lines[:1]])), _limits.STREAMED_LINE)
        yield lines if data else [*lines, unfinished]
        if not data:
            return


def tidy_line(line: str) -> str:
    if "\ufffd" in line:
        raise InputError("some of its bytes are not text; save the file as UTF-8")
    if "\n" in (line := tidy(line).strip("\n")):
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


def _encoding_of(data: bytes) -> str:
    import chardet

    for magic, name in _OTHER_FORMATS.items():
        if data.startswith(magic):
            raise InputError(f"this is {name}, not plain text; save it as text or CSV")
    head = data[:4096]
    if 0 in head and not head.startswith(_MARKS):  # chardet misjudges grids in unmarked UTF-16
        even, odd = head[::2].count(0), head[1::2].count(0)
        _refuse_binary(b"\0\0\0" in head or even == odd or len(set(head[odd > even :: 2])) > 8)
        return "utf-16-le" if odd > even else "utf-16-be"
    # It would take a board that starts with BM for a picture, and DOS's end of file for binary.
    sample = data.lstrip(string.ascii_letters.encode()).removesuffix(b"\x1a")
    found = chardet.detect(
        sample, max_bytes=len(sample) + 1, include_encodings=_ENCODINGS, compat_names=False
    )
    _refuse_binary(found["encoding"] is None)
    if (encoding := str(found["encoding"])) == "cp1252" and not data.isascii():
        warn(
            "the text is not UTF-8, so it is read as Windows-1252; "
            "save it as UTF-8, or name a word list's --encoding"
        )
    return encoding


def _refuse_binary(is_binary: bool) -> None:
    if is_binary:
        raise InputError("this is a binary file, or has control characters; give a text file")


def _read_within(file: IO[bytes], limit: int, head: bytes) -> bytes:
    with contextlib.suppress(OSError):  # a stream in memory has no size to ask for
        _check_size(os.fstat(file.fileno()).st_size, limit)
    chunks, size = [head], len(head)
    while chunk := file.read(_CHUNK):
        poll()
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
                poll()
                _check_size(file.tell(), limit)
            file.seek(0)
            return file.read()
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"the gzip data is damaged ({error}); get the file again") from None


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise InputError(f"the text is over the limit of {limit:,} bytes; split it")
