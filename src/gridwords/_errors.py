"""How bad and doubtful input is reported."""

import numbers
import operator
import os
import sys
import warnings
from collections.abc import Collection
from typing import Any


class InputError(ValueError):
    """Input that cannot be used. The message names the cause, the place and the remedy.

    >>> gw.Board("abc/de/fgh")
    Traceback (most recent call last):
    gridwords.InputError: row 2 has 2 tiles where others have 3; make the rows equal, with ...
    """


def warn(message: str) -> None:
    """Warn about doubtful input, from the line outside the package that brought it."""
    frame, level = sys._getframe(), 1
    while frame.f_back and (frame.f_globals.get("__package__") or "").split(".")[0] == "gridwords":
        frame, level = frame.f_back, level + 1
    warnings.warn(message, stacklevel=level)


def skip_line(number: int, text: str, kind: str) -> None:
    """Say that a line is left out because it plainly is a title or the like."""
    shown = quote(text.strip(" \t,;"))
    warn(f"line {number}, {shown}, is skipped as {kind}")


def quote(value: object) -> str:
    """A user's value for a message: short, on one line, with control characters escaped."""
    text = repr(value[:60] if isinstance(value, str) else value)
    text = " ".join(text.splitlines())
    return text if len(text) <= 48 else text[:45] + "..."


def whole_number(value: Any, name: str, least: int) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__") or value < least:
        raise InputError(f"{name} must be a whole number, {least} or more, not {quote(value)}")
    return operator.index(value)


def check_seconds(seconds: object, name: str) -> float:
    if (
        isinstance(seconds, bool)
        or not isinstance(seconds, numbers.Real)
        or not float(seconds) >= 0
    ):
        raise InputError(f"{name} must be a number of seconds, 0 or more, not {quote(seconds)}")
    return float(seconds)


def check_file_name(path: object, what: str) -> None:
    name = os.fsdecode(path) if isinstance(path, str | os.PathLike) else ""
    if not name or "\0" in name or "\n" in name:
        raise InputError(f"{quote(path)} is no file name; name the {what} file by a str or a Path")
    if os.path.isdir(name) or not os.path.basename(name):
        raise InputError(f"{name!r} is a folder; name the {what} file in it")


def check_shape(rows: object, columns: object) -> tuple[int, int]:
    return whole_number(rows, "rows", 1), whole_number(columns, "columns", 1)


def shape_to_make(rows: object, columns: object) -> tuple[int, int]:
    shape = check_shape(rows, columns)
    if shape[0] * shape[1] > 1 << 50:
        raise MemoryError(f"no memory holds a board of {rows}x{columns}")
    return shape


def one_of(value: object, name: str, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise InputError(f"unknown {name} {quote(value)}; choose from {', '.join(choices)}")
    return value
