"""The one place that picks a kernel. docs/design.md has this as a table.

The choice depends on the board and the job alone, never on earlier calls or on the workers, so
the same call always gives the same paths.
"""

import enum
from collections.abc import Callable, Iterator

import numpy as np

from gridwords import _limits
from gridwords._cells import AnyCells, Cells, MappedCells, Stack, Window, is_dask, whole
from gridwords._finds import Counts, Finds, Stats
from gridwords._kernels.core.find_log import STATS_DTYPE
from gridwords._kernels.small.board import fits
from gridwords._lexicon import Indices
from gridwords._result import Result
from gridwords._search import pieces, small, sweep, trace
from gridwords._search.job import Job
from gridwords._search.pieces import Answer, Piece
from gridwords._search.points import points_by_word
from gridwords._search.threads import Threads
from gridwords._values import bonuses_in, check_bonuses, too_many_points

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
    """Each word on a board, with one path: under letter values, its best."""
    job.deadline.check()
    rows, columns = cells.shape
    job.progress(0, total := rows * columns)
    finds = _first_paths(cells, job) if job.rules.values is None else _best_paths(cells, job)
    job.progress(total, total)
    return Result(cells, job.lexicon, job.rules, finds)


def score(stack: Stack, job: Job, is_score_enough: bool) -> Stats:
    """Of each board. If the score is enough, the other fields may be left out."""
    by_word, stats = None, np.empty(len(stack.numbers), STATS_DTYPE)
    if job.rules.values is not None:
        check_bonuses(job.rules, stack.shape)
        by_word = points_by_word(stack.side_by_side().used_tiles(), job)
        job = job if by_word is None else job.without_values()
    left = np.arange(len(stats))
    if choose(stack.shape, job) is Route.SMALL:
        left = left[~small.score(stack, job, stats, is_score_enough, by_word)]
    if job.rules.values is not None:
        for place in left:
            stats[place] = search(Cells(stack.numbers[place], stack.tiles), job).stats()
    elif len(left):
        stats[left] = sweep.score(Stack(stack.numbers[left], stack.tiles), job, by_word)
    return stats


def count(cells: AnyCells, job: Job) -> Counts:
    """How many paths each word has."""
    check_bonuses(job.rules, cells.shape)
    job.progress(0, total := cells.shape[0] * cells.shape[1])
    counts = Counts.summed(_each_piece(_count_in, cells, job.without_values()), len(job.lexicon))
    job.progress(total, total)
    return counts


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


def _first_paths(cells: AnyCells, job: Job) -> Finds:
    if isinstance(cells, MappedCells) and pieces.area(whole(cells)) <= SMALL_CELLS:
        cells = pieces.read(cells, whole(cells))  # so that it may take any route
    if isinstance(cells, Cells):
        route = choose(cells.shape, job)
        if route is Route.TRACE:
            return trace.search(cells, job)
        if route is Route.SMALL and (finds := small.search(cells, job)) is not None:
            return finds
    elif is_dask(cells.array):
        from gridwords._search import dask

        return dask.search(cells, job)
    return sweep.search(cells, job)


def _best_paths(cells: AnyCells, job: Job) -> Finds:
    check_bonuses(job.rules, cells.shape)
    if isinstance(cells, Cells):
        tiles = cells.used_tiles()
    else:
        tiles = set().union(*_each_piece(_tiles_in, cells, job.without_progress()))
    if (by_word := points_by_word(tiles, job)) is not None:
        finds = _first_paths(cells, job.without_values())
        return finds.changed(points=by_word[finds.entries["word"]])
    parts = (f.placed(window, cells.shape[1]) for f, window in _each_piece(_best_in, cells, job))
    finds = Finds.best_of(parts, len(job.lexicon))
    if len(over := finds.entries["word"][finds.entries["points"] > _limits.POINTS]):
        raise too_many_points(job.lexicon.shown(over[:1])[0])
    return finds


def _tiles_in(cells: Cells, piece: Piece, job: Job) -> set[str]:
    job.deadline.check()
    return cells.used_tiles()


def _best_in(cells: Cells, piece: Piece, job: Job) -> tuple[Finds, Window]:
    bonuses = bonuses_in(job.rules, piece.window)
    with _threads_for(piece, job) as threads:
        if (finds := small.best(cells, piece.inner, bonuses, job, threads)) is None:
            finds = trace.best(cells, _words_on(cells, job), bonuses, job, threads)
    return finds, piece.window


def _count_in(cells: Cells, piece: Piece, job: Job) -> Counts:
    with _threads_for(piece, job) as threads:
        if (counts := small.count(cells, piece.inner, job, threads)) is None:
            counts = trace.count(cells, piece.inner, _words_on(cells, job), job, threads)
    return counts


def _words_on(cells: Cells, job: Job) -> Indices:
    return _first_paths(cells, job.without_values().without_progress()).entries["word"]


def _threads_for(piece: Piece, job: Job) -> Threads:
    return Threads(job, worthwhile=pieces.area(piece.core) > SMALL_CELLS)


def _each_piece(
    work: Callable[[Cells, Piece, Job], Answer], cells: AnyCells, job: Job
) -> Iterator[Answer]:
    if isinstance(cells, MappedCells) and is_dask(cells.array):
        from gridwords._search import dask

        return dask.each_piece(work, cells, job)
    return pieces.each_piece(work, cells, job)
