"""Where a command's results and remarks go."""

import contextlib
import io
import os
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, TextIO

from gridwords._formats.replacing import replacing
from gridwords._output.listing import printable
from gridwords._rules import Rules, bonuses_of

if TYPE_CHECKING:
    from gridwords._output.terminal import Terminal


class _Forgiving(io.FileIO):
    def write(self, data: Any) -> int:
        with contextlib.suppress(OSError):
            return super().write(data) or len(data)
        return len(data)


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
    """Standard output, or a file that is written whole or not at all."""
    if name is None or name == "-":
        yield sys.stdout
        sys.stdout.flush()
        return
    with replacing(name) as file:
        text = io.TextIOWrapper(file, encoding="utf-8", newline="\n")
        try:
            yield text
        finally:
            text.detach()


def format_for(options: Namespace, formats: Sequence[str]) -> str:
    """The one asked for, or that the output file's ending names; else the first."""
    ending = os.path.splitext(options.output or "")[1][1:].lower()
    form: str = options.format or (ending if ending in formats else formats[0])
    return form


def terminal_on(file: TextIO, rules: Rules) -> "Terminal":
    from gridwords._output.terminal import Terminal

    return Terminal(file, dict(bonuses_of(rules)))
