"""How bad and doubtful input is reported."""

import operator
import sys
import warnings
from collections.abc import Collection
from typing import Any


class InputError(ValueError):
    """Input that cannot be used. The message names the cause, the place and the remedy."""

    __module__ = "gridwords"


def warn(message: str) -> None:
    """Warn about doubtful input, from the line outside the package that brought it."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__package__", "") in _PACKAGES:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, stacklevel=level)


_PACKAGES = {"gridwords", "gridwords._readers", "gridwords._search"}


def quote(value: object) -> str:
    """A user's value for a message: short, on one line, with control characters escaped."""
    text = repr(value[:60] if isinstance(value, str) else value)
    text = " ".join(text.splitlines())
    return text if len(text) <= 48 else text[:45] + "..."


def whole_number(value: Any, name: str, least: int) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__") or value < least:
        raise InputError(f"{name} must be a whole number, {least} or more, not {quote(value)}")
    return operator.index(value)


def one_of(value: object, name: str, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise InputError(f"unknown {name} {quote(value)}; choose from {', '.join(choices)}")
    return value
