"""`solve` and `find`: the words on one board, each with one path."""

import functools
import itertools
from collections.abc import Collection

import numpy as np

from gridwords._base.deadline import Deadline, poll
from gridwords._base.public import public
from gridwords._board import Source, as_board, cells_of
from gridwords._cells import AnyCells, Cells, Window, whole
from gridwords._matches import CellPath, FirstMatches, Matches
from gridwords._rules.rules import Rules
from gridwords._rules.values import bonuses_in, check_bonuses
from gridwords._search import points
from gridwords._search.chunks import area, bounds, cut, overlap, with_halo
from gridwords._search.job import Job, Progress, checked_job, warn_if_unrelated
from gridwords._search.routes import SCAN, Goal, Leftover, answers, first_answer, kernels_for
from gridwords._search.scheduler import map_chunks, task_side
from gridwords._solution import Solution, solution_of
from gridwords._trie import Words


@public
def solve(
    board: Source,
    words: Words = None,
    rules: Rules | str = "boggle",
    *,
    fold: str | None = None,
    workers: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> Solution:
    """Find every word on a board, once.

    Args:
        board: A `Board`, or anything that makes one.
        words: A `Trie`, an iterable of strings, a file, or None for the bundled English list.
            To search many times, make a `Trie` once.
        rules: A `Rules`, or the name of a preset such as `word-search`.
        fold: Which letters count as the same. None is the `Trie`'s own, else `case`.
        workers: Threads. None uses all cores when that pays.
        timeout: Seconds after which TimeoutError is raised.
        progress: Called as `progress(done, total)`, in cells.

    >>> found = gw.solve("arm/bes/nim", ["bear", "rabies", "cat"])
    >>> found.words, found.score
    (['rabies', 'bear'], 4)
    """
    if timeout is not None:  # a Deadline without one would slow a short search
        with Deadline(timeout):
            return solve(board, words, rules, fold=fold, workers=workers, progress=progress)
    job, board = checked_job(words, rules, fold, workers, progress), as_board(board)
    rows, columns = (cells := cells_of(board)).shape
    job.progress(0, total := rows * columns)
    matches = search(cells, job)
    job.progress(total, total)
    if not len(matches.entries):
        warn_if_unrelated(cells, job.lexicon)
    return solution_of(board, job.lexicon, job.rules, matches)


@public
def find(
    board: Source,
    word: str,
    rules: Rules | str = "boggle",
    *,
    fold: str | None = None,
    timeout: float | None = None,
) -> CellPath | None:
    """One path that spells a word, or None. There is one exactly when `solve` would list it.

    Args:
        board, rules, fold, timeout: As for `solve`.
        word: Any text; no dictionary is consulted.

    >>> gw.find("ca/st", "cats")
    ((0, 0), (0, 1), (1, 1), (1, 0))
    >>> gw.find("ca/st", "tact") is None
    True
    """
    if timeout is not None:
        with Deadline(timeout):
            return find(board, word, rules, fold=fold)
    job, cells = checked_job([word], rules, fold, 1), cells_of(board)
    matches = search(cells, job)
    return matches.path(0, cells.shape[1]) if len(matches.entries) else None


def search(cells: AnyCells, job: Job) -> Matches:
    """Each word on a board, with one path: under letter values, its best."""
    poll()
    is_one_search = job.rules.values is None or job.rules.swaps  # that kernel scores as it goes
    return one_path(cells, job) if is_one_search else _best_paths(cells, job)


def one_path(cells: AnyCells, job: Job) -> Matches:
    """Each word on a board, with whichever path the kernel meets first."""
    kernels = kernels_for(Goal.ONE_PATH, cells.shape, job)
    if kernels[0] != SCAN:  # the only one that takes a chunk at a time
        return first_answer(kernels, cells, job)
    chunks = cut(whole(cells), job.tuning.chunk_side, job.lexicon.keys.longest // 2)
    found = FirstMatches(job.lexicon.lengths >= job.rules.min_length)
    for matches in map_chunks(functools.partial(_one_path_near, kernels), cells, chunks, job):
        found.add([matches])
        if not found.is_missing.any():
            break
    return found.joined()


def _one_path_near(kernels: tuple[str, ...], cells: AnyCells, chunk: Window, job: Job) -> Matches:
    window = with_halo(chunk, job.lexicon.keys.longest // 2, cells.shape)
    return first_answer(kernels, cells.read(window), job).placed(window, cells.shape[1])


def _best_paths(cells: AnyCells, job: Job) -> Matches:
    """A path with no bonus and no specially scored tile gets its word's usual points, so only the
    others need scoring."""
    check_bonuses(job.rules, cells.shape)
    special = points.special_tiles(_used_tiles(cells, job), job)
    is_usual = not (special or job.rules.bonuses)
    if not is_usual and area(whole(cells)) <= job.tuning.small_cells:
        return points.check_points(_best_from(cells.read(whole(cells)), whole(cells), job), job)
    matches = points.with_word_points(one_path(cells.without(special), job.without_values()), job)
    if not is_usual:
        chunks = cut(whole(cells), task_side(cells, job, job.tuning.breadth_first_side))
        search_chunk = functools.partial(_best_near_special_cells, special)
        unusual = map_chunks(search_chunk, cells, chunks, job.without_progress())
        # A usual path may cross a bonus. Then this search has met it too, with its full points.
        matches = Matches.best_of(itertools.chain(unusual, [matches]), len(job.lexicon))
    return points.check_points(matches, job)


def _best_from(cells: AnyCells, chunk: Window, job: Job) -> Matches:
    kernels = kernels_for(Goal.BEST_PATHS, cells.shape, job)
    found = answers(Goal.BEST_PATHS, kernels, cells, Leftover(chunk), job)
    return Matches.best_of(found, len(job.lexicon))


def _best_near_special_cells(
    special: frozenset[str], cells: AnyCells, chunk: Window, job: Job
) -> Matches:
    """Of a chunk's paths, at least those that have a bonus or a specially scored tile."""
    longest, found = job.lexicon.keys.longest, []
    for part in cut(chunk, job.tuning.breadth_first_side):
        window = with_halo(part, longest, cells.shape)
        is_special = bonuses_in(job.rules, window) != 0
        if special:
            numbers, tiles = cells.read(window)
            is_special |= np.array([tile in special for tile in tiles]).take(numbers)
        if around := bounds(is_special, window):
            starts = overlap(part, with_halo(around, longest, cells.shape))
            found.append(_best_from(cells, starts, job))
    return Matches.best_of(found, len(job.lexicon))


def _used_tiles(cells: AnyCells, job: Job) -> Collection[str]:
    if isinstance(cells, Cells):
        return cells.used_tiles()
    chunks = cut(whole(cells), job.tuning.chunk_side)
    return set[str]().union(*map_chunks(_tiles_in, cells, chunks, job.without_progress()))


def _tiles_in(cells: AnyCells, chunk: Window, job: Job) -> set[str]:
    return cells.read(chunk).used_tiles()
