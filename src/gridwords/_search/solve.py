"""`solve` and `find`: the words on one board, each with one path."""

import functools
import itertools
from collections.abc import Collection

import numpy as np

from gridwords._base.deadline import Deadline, poll
from gridwords._base.public import public
from gridwords._board import Source, as_board, cells_of
from gridwords._cells import AnyCells, Cells, Window, in_memory, whole
from gridwords._matches import CellPath, Matches
from gridwords._rules.rules import Preset, Rules
from gridwords._rules.values import bonuses_in, check_bonuses
from gridwords._search import points, routes
from gridwords._search.chunks import area, bounds, cut, overlap, with_halo
from gridwords._search.job import Job, Progress, checked_job, warn_if_unrelated
from gridwords._search.scheduler import map_chunks, task_side
from gridwords._solution import Solution, solution_of
from gridwords._trie import Words
from gridwords._words.folding import Fold


@public
def solve(
    board: Source,
    words: Words = None,
    rules: Rules | Preset = "boggle",
    *,
    fold: Fold | None = None,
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
    rules: Rules | Preset = "boggle",
    *,
    fold: Fold | None = None,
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
    return routes.one_path(cells, job) if is_one_search else _best_paths(cells, job)


def _best_paths(cells: AnyCells, job: Job) -> Matches:
    """A path with no bonus and no specially scored tile gets its word's usual points, so only the
    others need scoring."""
    check_bonuses(job.rules, cells.shape)
    special = points.special_tiles(_used_tiles(cells, job), job)
    is_usual = not (special or job.rules.bonuses)
    if not is_usual and area(whole(cells)) <= job.tuning.small_cells:
        return points.check_points(routes.best_paths(in_memory(cells), whole(cells), job), job)
    matches = points.with_word_points(
        routes.one_path(cells.without(special), job.without_values()), job
    )
    if not is_usual:
        chunks = cut(whole(cells), task_side(cells, job, _side_near_special_cells(job)))
        search_chunk = functools.partial(_best_near_special_cells, special)
        unusual = map_chunks(search_chunk, cells, chunks, job.without_progress())
        # A usual path may cross a bonus. Then this search has met it too, with its full points.
        matches = Matches.best_of(itertools.chain(unusual, [matches]), len(job.lexicon))
    return points.check_points(matches, job)


def _best_near_special_cells(
    special: frozenset[str], cells: AnyCells, chunk: Window, job: Job
) -> Matches:
    """Of a chunk's paths, at least those that have a bonus or a specially scored tile."""
    longest, found = job.lexicon.keys.longest, []
    for part in cut(chunk, _side_near_special_cells(job)):
        window = with_halo(part, longest, cells.shape)
        is_special = bonuses_in(job.rules, window) != 0
        if special:
            numbers, tiles = cells.read(window)
            is_special |= np.array([tile in special for tile in tiles]).take(numbers)
        if around := bounds(is_special, window):
            starts = overlap(part, with_halo(around, longest, cells.shape))
            found.append(routes.best_paths(cells, starts, job))
    return Matches.best_of(found, len(job.lexicon))


def _side_near_special_cells(job: Job) -> int:
    """Small, since all that lies between two such cells of one part is searched too."""
    return job.tuning.breadth_first_side // 3 + 1


def _used_tiles(cells: AnyCells, job: Job) -> Collection[str]:
    if isinstance(cells, Cells):
        return cells.used_tiles()
    chunks = cut(whole(cells), job.tuning.chunk_side)
    return set[str]().union(*map_chunks(_tiles_in, cells, chunks, job.without_progress()))


def _tiles_in(cells: AnyCells, chunk: Window, job: Job) -> set[str]:
    return cells.read(chunk).used_tiles()
