"""Where a command's results and remarks go."""

import contextlib
import errno
import io
import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TextIO, cast

from gridwords import InputError
from gridwords._base.text import printable
from gridwords._files.replacing import replacing

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
_DIRECTION_OVERRIDE = re.compile("[\u202a-\u202e\u2066-\u2069]")
_NAMED_ENDINGS = ("pdf", "png", "svg", "jpg", "docx", "xlsx", "json", "csv", "html", "npy")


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


def is_closed_pipe(error: OSError) -> bool:
    return error.errno in _CLOSED_PIPE and not error.filename


def drop_unwritten_output() -> None:
    """Python would try to write it again on exit, and report the failure."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def format_for(options: Namespace, formats: Sequence[str]) -> str:
    """The one asked for, or that the output file's ending names; else the first."""
    asked: str | None = getattr(options, "format", None)
    ending = os.path.splitext(options.output or "")[1][1:].lower()
    if ending not in _NAMED_ENDINGS:
        return asked or formats[0]
    if ending not in formats:
        endings = "".join(f".{name} or " for name in formats if name in _NAMED_ENDINGS)
        plain = ".trie" if formats[0] == "trie" else ".txt"
        raise InputError(f"this command writes no .{ending} file; end the name in {endings}{plain}")
    if asked not in (None, ending):
        raise InputError(f"--format {asked} does not suit a .{ending} file; change one of them")
    return ending
