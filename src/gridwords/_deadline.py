"""When a search must end, the reading of its input included."""

import contextvars
import math
import time
from collections.abc import Callable, Iterable, Iterator
from typing import ParamSpec, TypeVar

from gridwords._errors import check_seconds

Arguments = ParamSpec("Arguments")
Item = TypeVar("Item")


class _CalledOffError(Exception):
    """Ends a thread's task because another thread has failed."""


class Deadline:
    """Kernels call `check` every few milliseconds."""

    def __init__(self, timeout: float | None) -> None:
        self._timeout = math.inf if timeout is None else check_seconds(timeout, "timeout")
        self._end = time.monotonic() + self._timeout
        self._called_off = False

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

    def during(
        self,
        read: Callable[Arguments, Item],
        *arguments: Arguments.args,
        **options: Arguments.kwargs,
    ) -> Item:
        """Call a reader, whose loops `poll` for this deadline."""
        token = _reading.set(self)
        try:
            return read(*arguments, **options)
        finally:
            _reading.reset(token)

    def __getstate__(self) -> tuple[float, float]:
        """No two machines' clocks need agree, so what travels is the time that is left."""
        return self._timeout, self._end - time.monotonic()

    def __setstate__(self, state: tuple[float, float]) -> None:
        self._timeout, self._end, self._called_off = state[0], time.monotonic() + state[1], False


_reading = contextvars.ContextVar[Deadline | None]("deadline", default=None)


def poll() -> None:
    if deadline := _reading.get():
        deadline.check()


def polled(items: Iterable[Item]) -> Iterable[Item]:
    """For a caller's iterable, which may be slow or endless."""
    deadline = _reading.get()
    return items if deadline is None or isinstance(items, list) else deadline.each(items)
