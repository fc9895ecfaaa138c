"""Where a command's results and remarks go."""

import contextlib
import io
import sys
from collections.abc import Iterator
from typing import TextIO

from gridwords._formats.replacing import replacing


def tell(message: str) -> None:
    """One line on standard error, with nothing in it that a terminal would obey."""
    print("".join(c if c.isprintable() else repr(c)[1:-1] for c in message), file=sys.stderr)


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
