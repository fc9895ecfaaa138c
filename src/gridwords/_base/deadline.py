"""When a search must end, the reading of its input included."""

import contextvars
import math
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from gridwords._base.arguments import check_seconds

Item = TypeVar("Item")


class CalledOffError(Exception):
    """Ends a thread's task because nobody waits for its result."""


class Deadline:
    """Inside `with Deadline(seconds)`, `poll` raises TimeoutError once the time is up. One that is
    made inside another ends no later, so a whole command or a whole `make` has one limit."""

    def __init__(self, timeout: float | None = None) -> None:
        self._timeout: float = math.inf if timeout is None else check_seconds(timeout, "timeout")
        self._end: float = time.monotonic() + self._timeout
        self._called_off = False
        if (outer := _current.get()) and outer._end < self._end:
            self._timeout, self._end = outer._timeout, outer._end

    def __enter__(self) -> "Deadline":
        self._token = _current.set(self)
        return self

    def __exit__(self, *_: object) -> None:
        _current.reset(self._token)

    def cover_this_thread(self) -> None:
        """For good, as suits a worker."""
        _current.set(self)

    def cover(self, items: Iterator[Item]) -> Iterator[Item]:
        """For a lazy search: the limit holds while an item is made, and not while it is used."""
        context = contextvars.copy_context()
        context.run(self.cover_this_thread)
        while True:
            self.check()
            try:
                item = context.run(next, items)
            except StopIteration:
                return
            yield item

    def checking(self, items: Iterable[Item]) -> Iterable[Item]:
        """The same items, with a check before each."""
        return items if self._end == math.inf else self._checking(items)

    def _checking(self, items: Iterable[Item]) -> Iterator[Item]:
        for item in items:
            if self._called_off or time.monotonic() >= self._end:  # a call would cost more
                self.check()
            yield item

    def check(self) -> None:
        if self._called_off:
            raise CalledOffError
        if time.monotonic() >= self._end:
            raise TimeoutError(f"the search did not end within {self._timeout:g} seconds")

    def call_off(self) -> None:
        self._called_off = True

    def lift(self) -> None:
        self._end = math.inf

    def __getstate__(self) -> tuple[float, float]:
        """No two machines' clocks need agree, so what travels is the time that is left."""
        return self._timeout, self._end - time.monotonic()

    def __setstate__(self, state: tuple[float, float]) -> None:
        self._timeout, self._end, self._called_off = state[0], time.monotonic() + state[1], False


_current = contextvars.ContextVar[Deadline | None]("deadline", default=None)


def poll() -> None:
    """Kernels and long loops call this every few milliseconds."""
    if deadline := _current.get():
        deadline.check()


def polled(items: Iterable[Item]) -> Iterable[Item]:
    """For an iterable that may be slow or endless. A list is neither, and stays as it is."""
    deadline = _current.get()
    return items if deadline is None or isinstance(items, list) else deadline.checking(items)
