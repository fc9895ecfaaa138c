"""The one table of which kernel takes which job. docs/design.md shows it, and a test compares them.

The choice depends on the board and the job alone, never on earlier calls or on the workers, so
the same call always gives the same paths.
"""

import enum
import functools
import importlib
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from gridwords._cells import AnyCells, Window
from gridwords._matches import Matches
from gridwords._search.job import Job

# The kernels, each by the name of its module in `drivers`.
BREADTH_FIRST, SCAN, SWAPS, SWEEP, TRACE = "breadth_first", "scan", "swaps", "sweep", "trace"

SCANNED_WORDS, SCANNED_BYTES = 250, 200  # the most words, and the longest


class Goal(enum.StrEnum):
    """What is wanted. A driver that can give it has a function of this name."""

    ONE_PATH = "one_path"  # of each word on a board
    SCORES = "scores"  # of a batch of boards
    # These go over every path that starts in a chunk.
    BEST_PATHS = "best_paths"
    COUNTS = "counts"
    ALL_PATHS = "all_paths"


class Route(NamedTuple):
    goals: tuple[Goal, ...]
    condition: str
    holds: Callable[[int, Job], object]  # for a board of so many cells
    kernels: tuple[str, ...]  # each takes what the one before it leaves


class Leftover(NamedTuple):
    """Paths that are still to be met: those that start in a chunk and have so many tiles."""

    chunk: Window
    fewest_tiles: int = 1


def _has_swaps(cells: int, job: Job) -> int:
    return job.rules.swaps


def _is_one_word(cells: int, job: Job) -> bool:
    return cells <= job.tuning.large_cells and len(job.lexicon.keys) == 1


def _is_small(cells: int, job: Job) -> bool:
    return cells <= job.tuning.small_cells


def _is_scanned(cells: int, job: Job) -> bool:
    return cells > job.tuning.large_cells and _suits_the_scan(job)


def _suits_the_scan(job: Job) -> bool:
    keys = job.lexicon.keys
    return job.rules.straight and len(keys) <= SCANNED_WORDS and keys.longest <= SCANNED_BYTES


def _always(cells: int, job: Job) -> bool:
    return True


_FEW_STRAIGHT_WORDS = "up to 250 words in straight lines, on over 100,000 cells"
_EVERY_PATH = Goal.BEST_PATHS, Goal.COUNTS, Goal.ALL_PATHS

# The first row that fits wins. A board that no kernel scores in its batch is solved by itself.
ROUTES = (
    Route((Goal.ONE_PATH,), "with swaps", _has_swaps, (SWAPS,)),
    Route((Goal.ONE_PATH,), "one word, on up to 100,000 cells", _is_one_word, (TRACE,)),
    Route((Goal.ONE_PATH,), "up to 15,000 cells", _is_small, (BREADTH_FIRST, SWEEP)),
    Route((Goal.ONE_PATH,), _FEW_STRAIGHT_WORDS, _is_scanned, (SCAN, SWEEP)),
    Route((Goal.ONE_PATH,), "any other", _always, (SWEEP,)),
    Route(
        (Goal.COUNTS, Goal.ALL_PATHS),
        _FEW_STRAIGHT_WORDS,
        _is_scanned,
        (SCAN, BREADTH_FIRST, TRACE),
    ),
    Route(_EVERY_PATH, "any other", _always, (BREADTH_FIRST, TRACE)),
    Route((Goal.SCORES,), "with swaps", _has_swaps, ()),
    Route((Goal.SCORES,), "up to 15,000 cells", _is_small, (BREADTH_FIRST,)),
    Route((Goal.SCORES,), "any other", _always, ()),
)
_ROUTES_TO = {goal: [route for route in ROUTES if goal in route.goals] for goal in Goal}


def kernels_for(goal: Goal, shape: tuple[int, int], job: Job) -> tuple[str, ...]:
    cells = shape[0] * shape[1]
    for route in _ROUTES_TO[goal]:
        if route.holds(cells, job):
            break
    first = job.tuning.first_kernel
    return (first, *route.kernels) if first and _can_do(first, goal, job) else route.kernels


def _can_do(kernel: str, goal: Goal, job: Job) -> bool:
    if job.rules.swaps or (kernel == SCAN and not _suits_the_scan(job)):
        return False
    return any(kernel in route.kernels for route in _ROUTES_TO[goal])


@functools.cache
def driver(kernel: str) -> Any:
    """Each is imported when a search first needs it."""
    return importlib.import_module(f"gridwords._search.drivers.{kernel}")


def first_answer(kernels: tuple[str, ...], cells: AnyCells, job: Job) -> Matches:
    """One path of each word. A driver that gives up returns None, and the last never does."""
    matches: Matches | None = driver(kernels[0]).one_path(cells, job)
    return first_answer(kernels[1:], cells, job) if matches is None else matches


def answers(
    goal: Goal, kernels: tuple[str, ...], cells: AnyCells, work: Leftover, job: Job
) -> Iterator[Any]:
    """For a goal that goes over every path. A driver yields answers, and what it leaves over."""
    for answer in getattr(driver(kernels[0]), goal)(cells, work, job):
        if isinstance(answer, Leftover):
            yield from answers(goal, kernels[1:], cells, answer, job)
        else:
            yield answer
