"""Where a command's results and remarks go."""

import contextlib
import errno
import io
import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, BinaryIO, TextIO, cast

from gridwords._base.errors import InputError
from gridwords._base.text import printable
from gridwords._io.replacing import ending_of, replacing

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
_DIRECTION_OVERRIDE = re.compile("[\u202a-\u202e\u2066-\u2069]")
# Endings that name a format. A command writes that format, or refuses the name.
_FORMAT_ENDINGS = re.compile(
    "csv|tsv|jsonl?|x?html|pdf|np[yz]|trie|parquet|pq|arrow|feather|ipc|avro|orc|h5|hdf5|nc|zarr"
    "|mat|pkl|pickle|db|sqlite3?|duckdb|sql|xml|ya?ml|toml|ini|md|markdown|rst|tex|ipynb|xls[xmb]?"
    "|od[stp]|numbers|docx?|rtf|pages|epub|pptx?|key|e?ps|i?puz|png|jpe?g|gif|bmp|webp|tiff?|svg"
    "|ico|avif|heic|zip|t?gz|bz2|xz|lzma|lz4|zst|br|7z|rar|tar"
)
_SAME_ENDINGS = {"htm": "html", "ndjson": "jsonl", "tab": "tsv"}


class _Forgiving(io.FileIO):
    def write(self, data: Any) -> int:
        with contextlib.suppress(OSError):
            return super().write(data) or len(data)
        return len(data)


class _Escaping:
    """A terminal, which is shown no character that would turn the rest of a line around."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        return self._stream.write(_DIRECTION_OVERRIDE.sub(lambda match: printable(match[0]), text))

    def writelines(self, lines: Iterable[str]) -> None:
        for line in lines:
            self.write(line)


def escaping(stream: TextIO) -> TextIO:
    return cast(TextIO, _Escaping(stream)) if stream.isatty() else stream


def forgiving(stream: TextIO) -> TextIO:
    """A file or a pipe for remarks, in UTF-8. Once it is closed or full, they are dropped."""
    raw = _Forgiving(stream.fileno(), "w", closefd=False)
    return io.TextIOWrapper(
        io.BufferedWriter(raw), "utf-8", "backslashreplace", newline="\n", line_buffering=True
    )


def tell(message: str) -> None:
    """One line on standard error."""
    with contextlib.suppress(OSError):  # a terminal may be gone
        print(printable(message), file=sys.stderr)


@contextlib.contextmanager
def results_to(name: str | None) -> Iterator[TextIO]:
    """Standard output, or a file that is written whole or not at all.

    If a pipe's reader leaves, the block ends early, and the command goes on to its exit status.
    """
    try:
        if name is None or name == "-":
            yield escaping(sys.stdout)
            sys.stdout.flush()
            return
        with replacing(name) as file:
            text = io.TextIOWrapper(file, encoding="utf-8", newline="\n")
            try:
                yield escaping(text)
            finally:
                text.detach()
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        drop_unwritten_output()


def binary_file(name: str | None, what: str) -> AbstractContextManager[BinaryIO]:
    """It is written whole or not at all."""
    if name is None or name == "-":
        raise InputError(f"{what} is not text; name a file with -o")
    return replacing(name)


def is_closed_pipe(error: OSError) -> bool:
    return error.errno in _CLOSED_PIPE and not error.filename


def drop_unwritten_output() -> None:
    """Python would try to write it again on exit, and report the failure."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def format_for(options: Namespace, formats: Sequence[str], endings: Mapping[str, str] = {}) -> str:
    """The one asked for, or that the output file's ending names; else the first. `endings` has
    those that the command also writes, each with its format."""
    asked: str | None = getattr(options, "format", None)
    ending = ending_of(options.output or "")
    if not _FORMAT_ENDINGS.fullmatch(ending := _SAME_ENDINGS.get(ending, ending)):
        return asked or formats[0]
    known = {name: name for name in formats if _FORMAT_ENDINGS.fullmatch(name)} | dict(endings)
    if ending not in known:
        choices = " or .".join([*known, *["txt"] * (formats[0] != "trie")])
        raise InputError(f"this command writes no .{ending} file; end the name in .{choices}")
    if asked not in (None, known[ending]):
        raise InputError(f"--format {asked} does not suit a .{ending} file; change one of them")
    return known[ending]
