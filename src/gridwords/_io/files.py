"""Opens files, and reads their bytes within a limit."""

import contextlib
import io
import os
import re
import stat
import zlib
from collections.abc import Iterator
from typing import IO

from gridwords._base.arguments import check_file_name
from gridwords._base.deadline import poll
from gridwords._base.errors import InputError, quote

GZIP_MAGIC = b"\x1f\x8b"
_CHUNK = 1 << 22
_FILE_ENDING = (
    r"(?i)[^.\s]\.(txt|text|csv|tsv|json|npy|npz|gz|dat|dic|md|log|xlsx?|ods|html?|png|jpe?g|pdf)\Z"
)


def looks_like_file_name(text: str) -> bool:
    return "." in text and bool(re.search(_FILE_ENDING, text[-8:])) and "\n" not in text


def refuse_file_name(text: str) -> None:
    if looks_like_file_name(text):
        raise InputError(
            f"{quote(text)} looks like a file name, but a str is the text itself; "
            "pass a pathlib.Path to read a file"
        )


@contextlib.contextmanager
def opened(path: str | os.PathLike[str], what: str) -> Iterator[io.BufferedReader]:
    """Open a file, and put its name before whatever is wrong with it."""
    check_file_name(path, what)
    with open(path, "rb") as file:
        try:
            yield file
        except InputError as error:
            name = os.fsdecode(path)
            raise InputError(f"{name if name.isprintable() else repr(name)}: {error}") from None


def read_bytes(file: IO[bytes], limit: int, head: bytes = b"") -> bytes:
    """The rest of a file after `head`, with it, gunzipped if need be."""
    check_size(size_of(file), limit)
    data = io.BytesIO()  # it grows in place, where joining would hold everything twice
    data.write(head)
    while chunk := file.read(_CHUNK):
        poll()
        data.write(chunk)
        check_size(data.tell(), limit)
        if chunk.count(0, 0, 4096) == 4096:  # spares reading all of a blank device
            raise binary_file()
    whole = data.getvalue()
    return _gunzip(whole, limit) if whole.startswith(GZIP_MAGIC) else whole


def size_of(file: IO[bytes]) -> int:
    """0 unless it is a file on disk."""
    with contextlib.suppress(OSError):  # a stream in memory has no size to ask for
        if stat.S_ISREG((status := os.fstat(file.fileno())).st_mode):
            return status.st_size
    return 0


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise InputError(f"the text is over the limit of {limit:,} bytes; split it")


def binary_file() -> InputError:
    return InputError("this is a binary file; give a text file or a workbook")


def _gunzip(data: bytes, limit: int) -> bytes:
    import gzip

    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            # Measure first, so that a small file cannot fill the memory before it is refused.
            while file.read(_CHUNK):
                poll()
                check_size(file.tell(), limit)
            size = file.tell()
            file.seek(0)
            return file.read(size)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"the gzip data is damaged ({error}); get the file again") from None
