"""Runs the breadth-first kernel on a small board, a stack of them, or a block of a larger one.

Each function gives None if the kernel cannot hold the job, or gives up because paths are too many.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from gridwords._cells import Cells, Stack, whole
from gridwords._finds import Counts, Finds, Scores, Stats
from gridwords._kernels.breadth_first.board import fits
from gridwords._kernels.breadth_first.search import BreadthFirstSearch
from gridwords._rules.rules import moves_of, scoring_of
from gridwords._rules.values import bonuses_in
from gridwords._search.encoding import compiled_words, encoded_tiles
from gridwords._search.job import Job
from gridwords._search.pieces import Piece
from gridwords._search.readings import readings_for
from gridwords._search.runner import KernelPool

Answer = TypeVar("Answer")

_kernels = KernelPool(BreadthFirstSearch)


def search(cells: Cells, job: Job) -> Finds | None:
    found = _run(BreadthFirstSearch.solve, cells, job)
    return found and Finds(*found[0])


def score(
    stack: Stack, job: Job, stats: Stats, is_score_enough: bool, by_word: Scores | None
) -> NDArray[np.bool_]:
    """Fill `stats`, and say for which boards. With values, words score their best paths."""
    is_done = np.zeros(len(stats), np.uint8)
    bonuses = None if job.rules.values is None else bonuses_in(job.rules, whole(stack))
    arguments = by_word, bonuses, stats, is_score_enough, is_done
    _run(BreadthFirstSearch.score_stack, stack, job, *arguments)
    return is_done.view(bool)


# These take the cells of a block's window, and go over the paths of up to `most_tiles` that start
# in its core. They also say whether there were longer paths.


def best(cells: Cells, block: Piece, most_tiles: int, job: Job) -> tuple[Finds, bool] | None:
    bonuses = bonuses_in(job.rules, block.window)
    found = _run(BreadthFirstSearch.best, cells, job, block.inner, most_tiles, bonuses)
    return found and (Finds(*found[0]).best(), found[1])


def count(cells: Cells, block: Piece, most_tiles: int, job: Job) -> tuple[Counts, bool] | None:
    if readings_for(cells.tiles, job).is_ambiguous(cells):
        return None  # the kernel would meet a path once for each way in which it spells a word
    found = _run(BreadthFirstSearch.count, cells, job, block.inner, most_tiles)
    return found and (Counts(*found[0]), found[1])


def list_paths(
    cells: Cells,
    block: Piece,
    most_tiles: int,
    job: Job,
    bonuses: NDArray[np.uint8] | None,
    most_paths: int,
) -> tuple[Finds, bool] | None:
    """With `bonuses`, each path has its own points. It stops once it has over `most_paths`."""
    if readings_for(cells.tiles, job).is_ambiguous(cells):
        return None
    arguments = block.inner, most_tiles, bonuses, most_paths
    found = _run(BreadthFirstSearch.list_paths, cells, job, *arguments)
    return found and (Finds(*found[0]), found[1])


def _run(
    method: Callable[..., Answer | None], cells: Cells | Stack, job: Job, *arguments: Any
) -> tuple[Answer, bool] | None:
    shape, rules = cells.shape, job.rules
    if not fits(*shape) or not (words := compiled_words(job.lexicon)).trie.fits:
        return None
    tiles, kernel = encoded_tiles(cells.tiles, words.alphabet, job), _kernels.take()
    kernel.prepare(words.trie, shape, moves_of(rules), scoring_of(rules), job.deadline.check)
    answer = method(kernel, cells.numbers, tiles, *arguments)
    was_cut = kernel.was_cut
    _kernels.give_back(kernel)
    return None if answer is None else (answer, was_cut)
