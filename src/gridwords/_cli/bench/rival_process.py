"""The process in which one rival solves one case.

Both ends write lines of JSON. The first line of input is the case, and each further line asks for
a run. The output is an empty object once the solver is loaded, and then an object for each run. An
object with the key `error` is the last.
"""

import builtins
import importlib
import json
import os
import queue
import runpy
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterable
from typing import Any, TextIO

from gridwords._cli.bench.timing import timed
from gridwords._plain_solver import build_trie, find_words

Run = Callable[[], tuple[float, list[str]]]

# LeetCode's editor has these and their members without an import. Earlier ones take a shared name.
_LEETCODE_MODULES = (
    *("collections", "typing", "functools", "itertools", "heapq", "bisect", "math", "operator"),
    *("copy", "string", "random", "re", "sys"),
)
_DEEPEST_CALLS, _STACK_BYTES = 100_000, 250 << 20


class _UnfitError(Exception):
    """The solver has the wrong name, or gives the wrong kind of answer."""


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends this process
    requests, replies = open(os.dup(0), "rb"), open(os.dup(1), "w")  # noqa: SIM115
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # what the solver prints stays out of the results
    sys.setrecursionlimit(_DEEPEST_CALLS)
    threading.stack_size(_STACK_BYTES)
    case, turns = json.loads(requests.readline()), queue.SimpleQueue[bytes]()
    threading.Thread(target=_serve, args=(case, turns.get, replies)).start()
    for request in requests:
        turns.put(request)
    os._exit(0)  # the parent is gone, however it ended


def _serve(case: dict[str, Any], await_turn: Callable[[], object], replies: TextIO) -> None:
    def reply(**fields: object) -> None:
        sys.stdout.flush()
        print(json.dumps(fields), file=replies, flush=True)

    try:
        run = _own_solver(**case) if case["file"] else _plain_solver(**case)
        reply()
        while await_turn():
            seconds, found = run()
            reply(seconds=seconds, found=found)
            sys.stdout = open(os.devnull, "w")  # noqa: SIM115  # each run would print the same
    except _UnfitError as error:
        reply(error=str(error))
    except BaseException as error:
        reply(error=_described(error, case["file"]))


def _plain_solver(
    rows: list[str], words: list[str], moves: list[bool], has_trie: bool, **_: object
) -> Run:
    codes = [list(map(ord, row)) for row in rows]
    ready = build_trie(words) if has_trie else None

    def search() -> list[str]:
        return list(find_words(codes, build_trie(words) if ready is None else ready, True, *moves))

    def run() -> tuple[float, list[str]]:
        seconds, found = timed(search)
        build_trie(found, ready)  # the search took them out
        return seconds, found

    return run


def _own_solver(rows: list[str], words: list[str], file: str, name: str | None, **_: object) -> Run:
    """Each call gets fresh lists, since many solvers change them."""
    _add_leetcode_names()
    sys.path.append(os.path.dirname(os.path.abspath(file)))  # for the modules beside it
    try:
        names = runpy.run_path(file, run_name="rival")
    except BaseException as error:
        remedy = 'put any test code under `if __name__ == "__main__":`'
        remedy = "correct that" if isinstance(error, SyntaxError) else remedy
        raise _UnfitError(f"{_described(error, file)}, while it was loaded; {remedy}") from None
    target = names.get(name or "Solution")
    if name and not target and hasattr(names.get("Solution"), name):
        target = names["Solution"]
    elif isinstance(target, type):
        name = next((one for one in ("findWords", "exist") if hasattr(target, one)), None)
    if not (name and callable(target)):
        lacking = f"function {name}" if name else "class Solution with a method findWords or exist"
        raise _UnfitError(f"has no {lacking}; name a function as in FILE.py:NAME")

    def call(argument: object) -> tuple[float, Any]:
        solver = getattr(target(), name) if isinstance(target, type) else target
        return timed(_listed, solver, [list(row) for row in rows], argument)

    def all_at_once() -> tuple[float, list[str]]:
        seconds, found = call(list(words))
        if not (isinstance(found, list) and all(isinstance(word, str) for word in found)):
            raise _UnfitError(f"returned {found!r:.60}; return a list of the words found")
        return seconds, found

    def one_by_one() -> tuple[float, list[str]]:
        runs = {word: call(word) for word in words}
        for _, answer in runs.values():
            if answer not in (True, False):
                raise _UnfitError(f"returned {answer!r:.60}; return True or False")
        return sum(seconds for seconds, _ in runs.values()), [w for w in words if runs[w][1]]

    return one_by_one if name == "exist" else all_at_once


def _listed(solver: Callable[..., object], *arguments: object) -> object:
    """A generator does its work only as it is read."""
    answer = solver(*arguments)
    return list(answer) if isinstance(answer, Iterable) and not isinstance(answer, str) else answer


def _add_leetcode_names() -> None:
    """Among the built-in ones, so that the modules beside the file have them too."""
    modules = {name: importlib.import_module(name) for name in _LEETCODE_MODULES}
    members = [pair for module in modules.values() for pair in vars(module).items()]
    for name, value in [*modules.items(), *members]:
        if not name.startswith("_"):
            vars(builtins).setdefault(name, value)


def _described(error: BaseException, file: str | None) -> str:
    folder = os.path.dirname(os.path.abspath(file or __file__))
    places = [
        f" in {os.path.basename(name)}, line {line}"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if (name := frame.f_code.co_filename).endswith(".py") or name == file
        if os.path.dirname(os.path.abspath(name)) == folder
    ]
    place = "".join(places[-1:])
    return f"raised {type(error).__name__}{place}: {error!s:.200}".removesuffix(": ")


if __name__ == "__main__":
    main()
