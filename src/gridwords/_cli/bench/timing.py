"""How long a solver takes. A rival's process imports this too, so it needs no numpy."""

import gc
import time
from collections.abc import Callable
from typing import TypeVar

Result = TypeVar("Result")

_FEWEST_SECONDS, _MOST_SECONDS = 0.2, 2  # for which a solver is run again and again
_STEADY = 1.03  # times its best run, which two others must come within


def timed(
    call: Callable[..., Result],
    *arguments: object,
    clock: Callable[[], float] = time.perf_counter,
    **options: object,
) -> tuple[float, Result]:
    """Without garbage collection, whose time depends on all else that the process holds."""
    gc.disable()
    try:
        start = clock()
        result = call(*arguments, **options)
        return clock() - start, result
    finally:
        gc.enable()


class Timing:
    """The runs of one solver on one case. Noise only adds time, so the best run counts.

    `run` gets the seconds that are left, and gives those that it took and the words that it found.
    """

    def __init__(self, run: Callable[[float], tuple[float, list[str]]], limit: float) -> None:
        self._run, self._limit = run, limit
        self.best, self.total = list[float](), 0.0

    def run_again(self) -> list[str] | None:
        """None if the time ran out."""
        start = time.perf_counter()
        try:
            seconds, found = self._run(self._limit - self.total)
        except TimeoutError:
            self.total = self._limit
            return None
        self.best = sorted([*self.best, seconds])[:3]
        self.total += time.perf_counter() - start
        return found

    def is_done(self) -> bool:
        agree = len(self.best) == 3 and self.best[2] <= _STEADY * self.best[0]
        return self.total >= min(_FEWEST_SECONDS if agree else _MOST_SECONDS, self._limit)
