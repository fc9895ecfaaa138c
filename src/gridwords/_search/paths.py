"""`find` and `paths`: where words are."""

import itertools
from collections.abc import Iterator

import numpy as np

from gridwords._board import Source, cells_of
from gridwords._finds import Path
from gridwords._result import Result
from gridwords._rules import Rules
from gridwords._search import pieces, route
from gridwords._search.job import Job, checked_job
from gridwords._search.solve import search_or_warn
from gridwords._trie import Words
from gridwords._values import check_bonuses


def find(
    board: Source,
    word: str,
    rules: Rules | str = "boggle",
    *,
    fold: str | None = None,
    timeout: float | None = None,
) -> Path | None:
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
    return next(route.search(job.deadline.during(cells_of, board), job).paths(), None)


def paths(
    board: Source,
    words: Words = None,
    rules: Rules | str = "boggle",
    *,
    fold: str | None = None,
    timeout: float | None = None,
) -> Iterator[tuple[str, Path]]:
    """Every distinct (word, path), lazily and longest word first.

    Args:
        board, words, rules, fold: As for `solve`.
        timeout: Seconds from this call, however late the paths are read.

    >>> sorted(gw.paths("tacat/", ["cat"]))
    [('cat', ((0, 2), (0, 1), (0, 0))), ('cat', ((0, 2), (0, 3), (0, 4)))]
    """
    job = checked_job(words, rules, fold, None, timeout)
    cells = job.deadline.during(cells_of, board)
    check_bonuses(job.rules, cells.shape)

    def search() -> Iterator[tuple[str, Path]]:
        result = search_or_warn(cells, job.without_values())
        found = result.words()
        for rank, path in every_path(result, job):
            yield found[rank], path

    return search()


def every_path(result: Result, job: Job) -> Iterator[tuple[int, Path]]:
    """Each path of a result's words, with the word's rank; lazily, longest word first."""
    cells, numbers, job = result.cells, result.numbers, job.without_values()
    cut = list(pieces.cut_around(cells.shape, job.lexicon.keys.longest))
    by_number = np.argsort(numbers)
    sorted_numbers = numbers[by_number]
    # A board of several pieces is read once for each length of word.
    changes = np.flatnonzero(np.diff(result.lengths)) + 1
    groups = np.split(numbers, changes) if len(cut) > 1 else [numbers]
    for words, piece in itertools.product(filter(len, groups), cut):
        for finds in route.list_paths(pieces.read(cells, piece.window), piece.inner, words, job):
            ranks = by_number[np.searchsorted(sorted_numbers, finds.entries["word"])]
            paths = finds.placed(piece.window, cells.shape[1]).paths(cells.shape[1])
            for pair in zip(ranks.tolist(), paths, strict=True):
                job.deadline.check()
                yield pair
