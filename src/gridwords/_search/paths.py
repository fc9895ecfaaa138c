"""`find` and `paths`: where words are."""

from collections.abc import Iterator

import numpy as np

from gridwords._board import Source, cells_of
from gridwords._cells import AnyCells
from gridwords._finds import CellPath, Finds
from gridwords._rules.rules import Rules, refuse_swaps
from gridwords._rules.values import check_bonuses
from gridwords._search import every_path, one_path, points
from gridwords._search.input_warnings import warn_if_unrelated
from gridwords._search.job import Job, checked_job
from gridwords._search.solve import search
from gridwords._solution import Solution, finds_of
from gridwords._trie import Trie, Words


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
    job = checked_job([word], rules, fold, 1, timeout)
    cells = job.deadline.during(cells_of, board)
    return next(search(cells, job).paths(cells.shape[1]), None)


def paths(
    board: Source,
    words: Words = None,
    rules: Rules | str = "boggle",
    *,
    fold: str | None = None,
    timeout: float | None = None,
) -> Iterator[tuple[str, CellPath]]:
    """Every distinct (word, path), lazily and longest word first.

    Args:
        board, words, rules, fold: As for `solve`.
        timeout: Seconds from this call, however late the paths are read.

    >>> sorted(gw.paths("tacat/", ["cat"]))
    [('cat', ((0, 2), (0, 1), (0, 0))), ('cat', ((0, 2), (0, 3), (0, 4)))]
    """
    job = checked_job(words, rules, fold, None, timeout)
    refuse_swaps(job.rules, "paths")
    cells = job.deadline.during(cells_of, board)
    check_bonuses(job.rules, cells.shape)

    def pairs() -> Iterator[tuple[str, CellPath]]:
        job.deadline.check()
        found = one_path.search(cells, job.without_values()).ranked()
        if not len(found.entries):
            warn_if_unrelated(cells, job.lexicon)
        for some, finds in _path_batches(cells, found, job.without_values()):
            yield from zip(some, finds.paths(cells.shape[1]), strict=True)

    return job.deadline.each(pairs())


def path_batches(solution: Solution, trie: Trie, rules: Rules) -> Iterator[tuple[list[str], Finds]]:
    """Every path of a solution's words, given the trie and the rules that found them. They come
    many at a time: their words, and the paths, each with its own points."""
    job = checked_job(trie, rules, None, 1, None)
    return _path_batches(cells_of(solution.board), finds_of(solution), job)


def _path_batches(cells: AnyCells, found: Finds, job: Job) -> Iterator[tuple[list[str], Finds]]:
    for finds in every_path.list_paths(cells, found.entries["word"], job):
        if job.rules.values is not None:
            points.check_points(finds, job)
        numbers, places = np.unique(finds.entries["word"], return_inverse=True)
        yield list(map(job.lexicon.shown(numbers).__getitem__, places.tolist())), finds
