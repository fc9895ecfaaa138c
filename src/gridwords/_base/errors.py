"""How bad and doubtful input is reported."""

import contextlib
import contextvars
import sys
import warnings
from collections.abc import Iterator

from gridwords._base.public import public

_is_quiet = contextvars.ContextVar("is_quiet", default=False)


@public
class InputError(ValueError):
    """Input that cannot be used. The message names the cause, the place and the remedy.

    >>> gw.Board("abc/de/fgh")
    Traceback (most recent call last):
    gridwords.InputError: row 2 has 2 tiles where others have 3; make the rows equal, with ...
    """


def warn(message: str) -> None:
    """Warn about doubtful input, from the line outside the package that brought it."""
    if _is_quiet.get():
        return
    frame, level = sys._getframe(), 1
    while frame.f_back and (frame.f_globals.get("__package__") or "").split(".")[0] == "gridwords":
        frame, level = frame.f_back, level + 1
    warnings.warn(message, stacklevel=level)


@contextlib.contextmanager
def without_warnings() -> Iterator[None]:
    """For trying out a guess. Unlike `warnings.catch_warnings`, it affects no other thread."""
    token = _is_quiet.set(True)
    try:
        yield
    finally:
        _is_quiet.reset(token)


@contextlib.contextmanager
def needing_extra(extra: str, what: str) -> Iterator[None]:
    """Around the imports of an extra."""
    try:
        yield
    except ImportError as error:
        remedy = f'run: pip install "gridwords[{extra}]"'
        raise InputError(f"{what} needs {error.name}, of the extra {extra}; {remedy}") from None


def skip_line(number: int, text: str, kind: str) -> None:
    """Say that a line is left out because it plainly is a title or the like."""
    shown = quote(text.strip(" \t,;"))
    warn(f"line {number}, {shown}, is skipped as {kind}")


def quote(value: object) -> str:
    """A user's value for a message: short, on one line, with control characters escaped."""
    text = repr(value[:60] if isinstance(value, str) else value)
    text = " ".join(text.splitlines())
    return text if len(text) <= 48 else text[:45] + "..."
