"""Checks of the arguments that several functions share."""

import numbers
import operator
import os
import re
from collections.abc import Collection
from typing import Any

from gridwords._base import limits
from gridwords._base.errors import InputError, quote

_UNFIT_CHARACTER = "[\x00-\x1f\x7f-\x9f\ud800-\udfff]"


def whole_number(value: Any, name: str, least: int) -> int:
    if type(value) is int and value >= least:
        return value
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


def name_or_number(value: object, name: str) -> str | int | None:
    """Of a column or a sheet."""
    return value if isinstance(value, str | None) else whole_number(value, name, 1)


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


def clean_entry(word: object) -> str:
    """A word without the line end that iterating over a file leaves on it."""
    if not isinstance(word, str):
        raise InputError(f"a word must be a str, not {type(word).__name__}: {quote(word)}")
    entry = word.rstrip("\r\n")
    if not entry.isprintable() and (unfit := re.search(_UNFIT_CHARACTER, entry)):
        raise InputError(
            f"the word {quote(entry)} has the control character {unfit[0]!r}; remove it"
        )
    if len(entry) > limits.WORD_BYTES // 4:
        check_word_size(len(entry.encode()))
    return entry


def check_word_size(size: int) -> None:
    if size > limits.WORD_BYTES:
        raise InputError(
            f"a word has {size:,} bytes, over the limit of {limits.WORD_BYTES:,}; "
            "put one word on each line"
        )
