"""The one place that picks a kernel. docs/design.md has this as a table.

The choice depends on the board and the job alone, never on earlier calls or on the workers, so
the same call always gives the same paths.
"""

import enum
from collections.abc import Iterator

import numpy as np

from gridwords._cells import AnyCells, Cells, MappedCells, Stack, is_dask
from gridwords._finds import Finds, Path, Scores
from gridwords._result import Result
from gridwords._search import small, sweep, trace
from gridwords._search.job import Job

SMALL_CELLS = 64
TRACED_CELLS = 100_000  # one word on a larger board is worth the sweep's threads


class Route(enum.Enum):
    SMALL = enum.auto()  # may give up, which leaves the board to the sweep
    SWEEP = enum.auto()
    TRACE = enum.auto()


def choose(shape: tuple[int, int], job: Job) -> Route:
    """For a board in memory."""
    cells = shape[0] * shape[1]
    if len(job.lexicon.keys) == 1 and cells <= TRACED_CELLS:
        return Route.TRACE
    if cells <= SMALL_CELLS and not job.rules.straight:
        return Route.SMALL
    return Route.SWEEP


def search(cells: AnyCells, job: Job) -> Result:
    """Each word on a board, with one path."""
    job.deadline.check()
    rows, columns = shape = cells.shape
    total = rows * columns
    job.progress(0, total)
    if isinstance(cells, Cells):
        finds = _search_in_memory(cells, choose(shape, job), job)
    else:
        finds = _search_mapped(cells, job)
    job.progress(total, total)
    return Result(cells, job.lexicon, job.rules, finds)


def score(stack: Stack, job: Job) -> Scores:
    """Each board's score."""
    if choose(stack.shape, job) is not Route.SMALL:
        return sweep.score(stack, job)
    scores, is_done = small.score(stack, job)
    if len(left := np.flatnonzero(~is_done)):
        scores[left] = sweep.score(Stack(stack.numbers[left], stack.tiles), job)
    return scores


def every_path(result: Result, job: Job) -> Iterator[tuple[int, Path]]:
    """Each path of a result's words, with the word's rank; lazily, longest word first."""
    return trace.every_path(result, job)


def _search_in_memory(cells: Cells, route: Route, job: Job) -> Finds:
    if route is Route.TRACE:
        return trace.search(cells, job)
    if route is Route.SMALL and (finds := small.search(cells, job)) is not None:
        return finds
    return sweep.search(cells, job)


def _search_mapped(cells: MappedCells, job: Job) -> Finds:
    if is_dask(cells.array):
        from gridwords._search import dask

        return dask.search(cells, job)
    return sweep.search(cells, job)
