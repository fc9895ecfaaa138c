"""The one place that picks a kernel. docs/design.md has this as a table.

The choice depends on the board and the job alone, never on earlier calls or on the workers, so
the same call always gives the same paths.
"""

import enum
from collections.abc import Iterator

import numpy as np

from gridwords._cells import AnyCells, Cells, MappedCells, Stack, Window, is_dask
from gridwords._finds import Counts, Finds, Scores
from gridwords._kernels.small.board import fits
from gridwords._lexicon import Indices
from gridwords._result import Result
from gridwords._search import pieces, small, sweep, trace
from gridwords._search.job import Job, ignore_progress
from gridwords._search.threads import Threads

SMALL_CELLS = 15_000
TRACED_CELLS = 100_000  # one word on a larger board is worth the sweep's threads
LISTED_AT_ONCE = 1 << 18  # paths


class Route(enum.Enum):
    SMALL = enum.auto()  # may give up, which leaves the board to the sweep
    SWEEP = enum.auto()
    TRACE = enum.auto()


def choose(shape: tuple[int, int], job: Job) -> Route:
    """For a board in memory."""
    cells = shape[0] * shape[1]
    if len(job.lexicon.keys) == 1 and cells <= TRACED_CELLS:
        return Route.TRACE
    if cells <= SMALL_CELLS and fits(*shape):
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


def count(cells: AnyCells, job: Job) -> Counts:
    """How many paths each word has."""
    job.progress(0, cells.shape[0] * cells.shape[1])
    if isinstance(cells, MappedCells) and is_dask(cells.array):
        from gridwords._search import dask

        parts = dask.each_piece(_count_core, cells, job)
    else:
        parts = pieces.each_piece(_count_core, cells, job)
    return Counts.summed(parts, len(job.lexicon))


def list_paths(cells: Cells, core: Window, words: Indices, job: Job) -> Iterator[Finds]:
    """The paths of some words that start in `core`; lazily, and in the order of a result.

    The words go to the small kernel together, in halves if their paths are too many to hold.
    """
    size = len(words)
    while len(some := words[:size]):
        numbers = np.sort(some)
        own_job = job._replace(lexicon=job.lexicon.subset(numbers))
        finds = small.list_paths(cells, core, own_job, LISTED_AT_ONCE)
        if finds is not None and len(finds.entries) <= LISTED_AT_ONCE:
            yield finds.changed(word=numbers[finds.entries["word"]]).ranked()
            size *= 2 if 4 * len(finds.entries) < LISTED_AT_ONCE else 1
        elif finds is None or len(some) == 1:
            yield from trace.list_paths(cells, core, some, job)
        else:
            size = len(some) // 2
            continue
        words = words[len(some) :]


def _count_core(cells: Cells, core: Window, job: Job) -> Counts:
    with Threads(job, worthwhile=pieces.area(core) > SMALL_CELLS) as threads:
        if (counts := small.count(cells, core, job, threads)) is not None:
            return counts
        words = search(cells, job._replace(progress=ignore_progress)).numbers
        return trace.count(cells, core, words, job, threads)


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
