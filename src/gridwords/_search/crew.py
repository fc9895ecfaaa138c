"""Threads that share a list of tasks, and stop together at a time-out or Ctrl-C."""

import math
import numbers
import os
import threading
import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Self, TypeAlias, TypeVar

from gridwords._errors import InputError, quote, whole_number

if TYPE_CHECKING:
    from concurrent.futures import ThreadPoolExecutor

Progress: TypeAlias = Callable[[int, int], object]
Task = TypeVar("Task")
Result = TypeVar("Result")

_MOST_WORKERS = 128  # no job is cut finer


class _CalledOffError(Exception):
    """Ends a thread's task because another thread has failed."""


class Deadline:
    """When a search must end. Kernels call `check` every few milliseconds."""

    def __init__(self, timeout: float | None) -> None:
        self._timeout = math.inf if timeout is None else check_seconds(timeout, "timeout")
        self._end = time.monotonic() + self._timeout
        self._called_off = False

    def check(self) -> None:
        if self._called_off:
            raise _CalledOffError
        if time.monotonic() >= self._end:
            raise TimeoutError(f"the search did not end within {self._timeout:g} seconds")

    def call_off(self) -> None:
        self._called_off = True

    def __getstate__(self) -> tuple[float, float]:
        """Another machine's monotonic clock has another zero, so the end travels as a date."""
        return self._timeout, self._end - time.monotonic() + time.time()

    def __setstate__(self, state: tuple[float, float]) -> None:
        self._timeout, self._called_off = state[0], False
        self._end = state[1] - time.time() + time.monotonic()


class Crew:
    """The caller's thread, which is worker 0, and helpers that start when first needed."""

    def __init__(self, size: int, deadline: Deadline) -> None:
        self.size, self.deadline = size, deadline
        self._pool: ThreadPoolExecutor | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown()

    def map(self, work: Callable[[int, Task], Result], tasks: Sequence[Task]) -> list[Result]:
        """Call `work(worker, task)` for each task, and give the results in order."""
        self.deadline.check()
        helpers = min(self.size, len(tasks)) - 1
        if helpers < 1:
            return [work(0, task) for task in tasks]
        from concurrent import futures

        results: list[Any] = [None] * len(tasks)
        numbered, lock = enumerate(tasks), threading.Lock()
        errors: list[BaseException] = []

        def serve(worker: int) -> None:
            try:
                while not errors:
                    with lock:
                        taken = next(numbered, None)
                    if taken is None:
                        break
                    results[taken[0]] = work(worker, taken[1])
            except BaseException as error:
                errors.append(error)
                self.deadline.call_off()

        self._pool = self._pool or futures.ThreadPoolExecutor(self.size - 1, "gridwords")
        try:
            running = [self._pool.submit(serve, worker + 1) for worker in range(helpers)]
            serve(0)
            while futures.wait(running, timeout=0.1).not_done:
                pass  # on Windows, Ctrl-C does not end an endless wait
        except BaseException as error:
            errors.append(error)
            self.deadline.call_off()
            raise
        if errors:
            raise errors[0]
        return results


def crew_size(workers: int | None, worthwhile: bool) -> int:
    """The threads to use: those asked for, else all cores if the job is big enough to gain."""
    if workers is not None:
        return min(whole_number(workers, "workers", 1), _MOST_WORKERS)
    if not worthwhile:
        return 1
    affinity = getattr(os, "sched_getaffinity", None)
    return min(len(affinity(0)) if affinity else os.cpu_count() or 1, _MOST_WORKERS)


def check_seconds(seconds: object, name: str) -> float:
    if (
        isinstance(seconds, bool)
        or not isinstance(seconds, numbers.Real)
        or not float(seconds) >= 0
    ):
        raise InputError(f"{name} must be a number of seconds, 0 or more, not {quote(seconds)}")
    return float(seconds)


def as_progress(progress: Progress | None) -> Progress:
    if progress is None:
        return ignore_progress
    if not callable(progress):
        raise InputError(f"progress must be a function of (done, total), not {quote(progress)}")
    return progress


def ignore_progress(done: int, total: int) -> None:
    """Stands in where nobody follows the progress."""
