"""When a search must end, the reading of its input included."""

import contextvars
import math
import time
from collections.abc import Callable, Iterable, Iterator
from typing import ParamSpec, TypeVar

from gridwords._base.arguments import check_seconds

Arguments = ParamSpec("Arguments")
Item = TypeVar("Item")


class _CalledOffError(Exception):
    """Ends a thread's task because another thread has failed."""


class Deadline:
    """Kernels call `check` every few milliseconds. One that is made `during` another ends no
    later than that one, so a whole command or a whole `make` has one limit."""

    def __init__(self, timeout: float | None) -> None:
        self._timeout: float = math.inf if timeout is None else check_seconds(timeout, "timeout")
        self._end: float = time.monotonic() + self._timeout
        self._called_off = False
        if (outer := _current.get()) and outer._end < self._end:
            self._timeout, self._end = outer._timeout, outer._end

    def check(self) -> None:
        if self._called_off:
            raise _CalledOffError
        if time.monotonic() >= self._end:
            raise TimeoutError(f"the search did not end within {self._timeout:g} seconds")

    def each(self, items: Iterable[Item]) -> Iterator[Item]:
        for item in items:
            self.check()
            yield item

    def call_off(self) -> None:
        self._called_off = True

    def lift(self) -> None:
        self._end = math.inf

    def during(
        self,
        function: Callable[Arguments, Item],
        *arguments: Arguments.args,
        **options: Arguments.kwargs,
    ) -> Item:
        """Call a function whose loops `poll` for this deadline."""
        token = _current.set(self)
        try:
            return function(*arguments, **options)
        finally:
            _current.reset(token)

    def __getstate__(self) -> tuple[float, float]:
        """No two machines' clocks need agree, so what travels is the time that is left."""
        return self._timeout, self._end - time.monotonic()

    def __setstate__(self, state: tuple[float, float]) -> None:
        self._timeout, self._end, self._called_off = state[0], time.monotonic() + state[1], False


_current = contextvars.ContextVar[Deadline | None]("deadline", default=None)


def poll() -> None:
    if deadline := _current.get():
        deadline.check()


def polled(items: Iterable[Item]) -> Iterable[Item]:
    """For a caller's iterable, which may be slow or endless."""
    deadline = _current.get()
    return items if deadline is None or isinstance(items, list) else deadline.each(items)
