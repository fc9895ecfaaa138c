"""The one table of which kernel takes which job, and the hand-over from each kernel to the next.

The choice depends on the board and the job alone, never on earlier calls or on the workers, so
the same call always gives the same paths. docs/design.md shows the table, and a test compares them.
"""

import enum
import functools
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from gridwords._cells import AnyCells, BoardBatch, Window
from gridwords._matches import Counts, FirstMatches, Matches, Scores, Stats
from gridwords._search.chunks import with_halo
from gridwords._search.drivers import breadth_first
from gridwords._search.job import WHOLE_BOARD, Job, Work
from gridwords._search.tuning import TUNING

Answer = TypeVar("Answer")

# The kernels, each by the name of its module in `drivers`.
BREADTH_FIRST, LINES, ROUNDS, SWAPS, TRACE = "breadth_first", "lines", "rounds", "swaps", "trace"

LINE_BYTES = 2000  # of a word; the kernel for lines reads so far around each chunk
ONE_TRIE_BYTES = 60_000_000  # of a list; a longer one may have more prefixes than a trie has nodes


class Goal(enum.StrEnum):
    """What is wanted. A driver that can give it has a function of this name."""

    ONE_PATH = "one_path"  # of each word on a board
    SCORES = "scores"  # of a batch of boards
    # These go over every path that starts in a chunk.
    BEST_PATHS = "best_paths"
    COUNTS = "counts"
    ALL_PATHS = "all_paths"


class Finder(Protocol):
    """A driver that adds a path of each word to `found`, and gives what it leaves undone."""

    def one_path(
        self, cells: AnyCells, work: Work, job: Job, found: FirstMatches
    ) -> Iterable[Work]: ...


class Lister(Protocol):
    """A driver that meets every path. It gives its answers, and what it leaves undone."""

    def best_paths(self, cells: AnyCells, work: Work, job: Job) -> Iterator[Matches | Work]: ...
    def counts(self, cells: AnyCells, work: Work, job: Job) -> Iterator[Counts | Work]: ...
    def all_paths(self, cells: AnyCells, work: Work, job: Job) -> Iterator[Matches | Work]: ...


class Route(NamedTuple):
    goals: tuple[Goal, ...]
    condition: str
    holds: Callable[[int, Job], object]  # for a board of so many cells
    kernels: tuple[str, ...]  # each takes what the one before it leaves


def _has_swaps(cells: int, job: Job) -> int:
    return job.rules.swaps


def _is_one_word(cells: int, job: Job) -> bool:
    return cells <= job.tuning.large_cells and len(job.lexicon.keys) == 1


def _is_small(cells: int, job: Job) -> bool:
    return cells <= job.tuning.small_cells and len(job.lexicon.keys.text) <= ONE_TRIE_BYTES


def _is_lines(cells: int, job: Job) -> bool:
    return cells > job.tuning.small_cells and _suits_lines(job)


def _suits_lines(job: Job) -> bool:
    return job.rules.straight and job.lexicon.keys.longest <= LINE_BYTES


def _always(cells: int, job: Job) -> bool:
    return True


_SMALL, _LARGE = f"{TUNING.small_cells:,} cells", f"{TUNING.large_cells:,} cells"
_STRAIGHT = f"straight lines of up to {LINE_BYTES:,} bytes, on over {_SMALL}"
_EVERY_PATH = Goal.BEST_PATHS, Goal.COUNTS, Goal.ALL_PATHS

# The first row that fits wins. A board that no kernel scores in its batch is solved by itself.
ROUTES = (
    Route((Goal.ONE_PATH,), "with swaps", _has_swaps, (SWAPS,)),
    Route((Goal.ONE_PATH,), _STRAIGHT, _is_lines, (LINES, ROUNDS, TRACE)),
    Route((Goal.ONE_PATH,), f"one word, on up to {_LARGE}", _is_one_word, (TRACE,)),
    Route((Goal.ONE_PATH,), f"up to {_SMALL}", _is_small, (BREADTH_FIRST, TRACE)),
    Route((Goal.ONE_PATH,), "any other", _always, (ROUNDS, TRACE)),
    Route((Goal.COUNTS, Goal.ALL_PATHS), _STRAIGHT, _is_lines, (LINES, BREADTH_FIRST, TRACE)),
    Route(_EVERY_PATH, "any other", _always, (BREADTH_FIRST, TRACE)),
    Route((Goal.SCORES,), "with swaps", _has_swaps, ()),
    Route((Goal.SCORES,), f"up to {_SMALL}", _is_small, (BREADTH_FIRST,)),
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
    if job.rules.swaps or (kernel == LINES and not _suits_lines(job)):
        return False
    return any(kernel in route.kernels for route in _ROUTES_TO[goal])


def chunk_side(goal: Goal, shape: tuple[int, int], job: Job) -> int:
    """Of the largest chunk that suits the kernel which goes first."""
    is_lines = kernels_for(goal, shape, job)[0] == LINES
    return job.tuning.chunk_side if is_lines else job.tuning.breadth_first_side


def one_path(cells: AnyCells, job: Job) -> Matches:
    """Each word on a board, with whichever path a kernel meets first."""
    found = FirstMatches(job.lexicon.lengths, job.rules.min_length)
    _find(kernels_for(Goal.ONE_PATH, cells.shape, job), cells, WHOLE_BOARD, job, found)
    return found.joined()


def scores(batch: BoardBatch, job: Job, stats: Stats, by_word: Scores | None) -> NDArray[np.bool_]:
    """Fill `stats`, and say for which boards."""
    if kernels_for(Goal.SCORES, batch.shape, job):
        return breadth_first.scores(batch, job, stats, by_word)
    return np.zeros(len(stats), bool)


def best_paths(cells: AnyCells, chunk: Window, job: Job) -> Matches:
    kernels = kernels_for(Goal.BEST_PATHS, cells.shape, job)
    found = _answers(kernels, lambda driver: driver.best_paths, cells, Work(chunk), job)
    return Matches.best_of(found, len(job.lexicon))


def counts(cells: AnyCells, chunk: Window, job: Job) -> Counts:
    kernels = kernels_for(Goal.COUNTS, cells.shape, job)
    found = _answers(kernels, lambda driver: driver.counts, cells, Work(chunk), job)
    return Counts.summed(found, len(job.lexicon))


def all_paths(cells: AnyCells, chunk: Window, job: Job) -> Iterator[Matches]:
    """In parts that are never empty."""
    kernels = kernels_for(Goal.ALL_PATHS, cells.shape, job)
    found = _answers(kernels, lambda driver: driver.all_paths, cells, Work(chunk), job)
    return (matches for matches in found if len(matches.entries))


def _find(
    kernels: tuple[str, ...], cells: AnyCells, work: Work, job: Job, found: FirstMatches
) -> None:
    for left in _finder(kernels[0]).one_path(cells, work, job, found):
        _find(kernels[1:], cells, left, job.without_progress(), found)


def _answers(
    kernels: tuple[str, ...],
    search_of: Callable[[Lister], Callable[[AnyCells, Work, Job], Iterator[Answer | Work]]],
    cells: AnyCells,
    work: Work,
    job: Job,
) -> Iterator[Answer]:
    if kernels[0] == TRACE and work.words is None:  # it would try each word on each cell
        near = cells.read(with_halo(work.chunk, job.lexicon.keys.longest, cells.shape))
        work = Work(work.chunk, np.sort(one_path(near, job.without_values()).entries["word"]))
    for answer in search_of(_lister(kernels[0]))(cells, work, job):
        if isinstance(answer, Work):
            yield from _answers(kernels[1:], search_of, cells, answer, job)
        else:
            yield answer


@functools.cache
def _finder(kernel: str) -> Finder:
    """Drivers are imported when a search first needs them."""
    if kernel == ROUNDS:
        from gridwords._search.drivers import rounds

        return rounds
    if kernel == SWAPS:
        from gridwords._search.drivers import swaps

        return swaps
    return _lister(kernel)


class _FinderAndLister(Finder, Lister, Protocol):
    pass


@functools.cache
def _lister(kernel: str) -> _FinderAndLister:
    if kernel == LINES:
        from gridwords._search.drivers import lines

        return lines
    if kernel == TRACE:
        from gridwords._search.drivers import trace

        return trace
    return breadth_first
