"""The user's own solver, which `bench --against` races."""

import contextlib
import os
import re
import runpy
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from gridwords._base.errors import InputError, quote

# LeetCode's editor has these without an import, so solutions that are copied from it lack one.
_LEETCODE_MODULES = "typing", "collections", "functools", "itertools", "heapq", "bisect"


def load_rival(argument: str) -> Callable[[list[list[str]], list[str]], list[str]]:
    """From `FILE.py`, for its `Solution().findWords`; or from `FILE.py:NAME`."""
    named = re.fullmatch(r"(.{2,}):(\w+)", argument)
    file, name = named.groups() if named else (argument, None)
    if not os.path.isfile(file):
        raise InputError(f"there is no file {quote(file)}; check its name and its folder")
    sys.path.append(os.path.dirname(os.path.abspath(file)))  # for the modules beside it
    with _as_theirs(file):
        names = runpy.run_path(file, _leetcode_names(), run_name="rival")
    target: Any = names.get(name or "Solution")
    if not callable(target if name else getattr(target, "findWords", None)):
        lacking = f"function {name}" if name else "class Solution with a method findWords"
        raise InputError(f"{quote(file)} has no {lacking}; name a function as in FILE.py:NAME")

    def find_words(board: list[list[str]], words: list[str]) -> list[str]:
        with _as_theirs(file):
            answer = (target if name else target().findWords)(board, words)
            is_listed = isinstance(answer, Iterable) and not isinstance(answer, str)
            found: list[Any] = list(answer) if is_listed else [None]
        if not all(isinstance(word, str) for word in found):
            raise InputError(f"your solver returned {quote(answer)}, not a list of words")
        return found

    return find_words


def _leetcode_names() -> dict[str, Any]:
    modules = {name: __import__(name) for name in _LEETCODE_MODULES}
    members = (pair for module in modules.values() for pair in vars(module).items())
    return modules | {name: member for name, member in members if not name.startswith("_")}


@contextlib.contextmanager
def _as_theirs(file: str) -> Iterator[None]:
    """What it prints stays out of the results, and what it raises is reported with its line."""
    try:
        with contextlib.redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        lines = [
            at.lineno for at in traceback.extract_tb(error.__traceback__) if at.filename == file
        ]
        place = f"{file}, line {lines[-1]}" if lines else file
        raise InputError(f"your solver ({place}) raised {type(error).__name__}: {error}") from None
