"""The solvers that gridwords races. Each has a process of its own for each case, so that a timeout
or a crash ends only that race."""

import contextlib
import json
import os
import queue
import re
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from gridwords._base.errors import InputError, quote
from gridwords._cli.bench.cases import Case
from gridwords._cli.progress import Bar

_LOADING_SECONDS = 10  # at least; a rival's limit is for its runs
_WAKING_SECONDS = 0.2


class RivalError(Exception):
    """What a rival did in place of answering."""


class Rival(NamedTuple):
    label: str  # as it was typed
    file: str | None = None
    name: str | None = None


PLAIN_SOLVER = Rival("pure Python")


def rival_named(text: str) -> Rival:
    """From `FILE.py` or `FILE.py:NAME`."""
    named = re.fullmatch(r"(.{2,}):(?:Solution\.)?(\w+)", text)
    rival = Rival(text, *named.groups()) if named else Rival(text, text)
    if not os.path.isfile(rival.file or ""):
        raise InputError(f"there is no file {quote(rival.file)}; check its name and its folder")
    return rival


@contextlib.contextmanager
def started(
    rival: Rival, case: Case, limit: float
) -> Iterator[Callable[[float], tuple[float, list[str]]]]:
    """Gives a run for `Timing`."""
    # Without -P, a student's own random.py would take the place of Python's.
    command = [sys.executable, "-P", "-m", "gridwords._cli.bench.rival_process"]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    requests, output, replies = process.stdin, process.stdout, queue.SimpleQueue[bytes]()
    assert requests and output
    bar = Bar(f"{rival.label} on {case.name}, of at most {limit:g} seconds")

    def listen() -> None:
        with output:
            for line in output:
                replies.put(line)
        replies.put(b"")

    def ask(request: object, seconds: float) -> dict[str, Any]:
        with contextlib.suppress(OSError):  # the empty reply says that it has ended
            requests.write(json.dumps(request).encode() + b"\n")
            requests.flush()
        start = time.monotonic()
        while (waited := time.monotonic() - start) < seconds:
            bar(waited / max(limit, seconds), 1)
            with contextlib.suppress(queue.Empty):
                line = replies.get(timeout=min(seconds - waited, _WAKING_SECONDS))
                reply = json.loads(line) if line else {"error": _ending(process.wait())}
                if "error" in reply:
                    raise RivalError(reply["error"])
                return dict(reply)
        raise TimeoutError

    def run(seconds: float) -> tuple[float, list[str]]:
        reply = ask("run", seconds)
        return reply["seconds"], reply["found"]

    try:
        threading.Thread(target=listen, daemon=True).start()
        moves = case.rules.neighbors == 8, case.rules.straight
        rows = list(map("".join, case.rows))
        task = {"rows": rows, "words": case.words, "moves": moves, "has_trie": case.has_trie}
        ask(task | rival._asdict(), max(limit, _LOADING_SECONDS))
        yield run
    finally:
        process.kill()
        with contextlib.suppress(OSError):
            requests.close()
        process.wait()
        bar.close()


def _ending(status: int) -> str:
    how = f"signal {-status}" if status < 0 else f"status {status}"
    return f"ended its process with {how}; look for endless recursion, or a want of memory"
