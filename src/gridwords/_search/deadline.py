"""When a search must end."""

import math
import time

from gridwords._errors import check_seconds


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

    def call_off(self) -> None:
        self._called_off = True

    def __getstate__(self) -> tuple[float, float]:
        """Another machine's monotonic clock has another zero, so the end travels as a date."""
        return self._timeout, self._end - time.monotonic() + time.time()

    def __setstate__(self, state: tuple[float, float]) -> None:
        self._timeout, self._called_off = state[0], False
        self._end = state[1] - time.time() + time.monotonic()
