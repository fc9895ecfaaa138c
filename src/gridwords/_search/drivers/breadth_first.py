"""Runs the breadth-first kernel on a small board, a batch of them, or a chunk of a larger one.

It gives up if it cannot hold the job, or if the paths are too many.
"""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from gridwords._base.deadline import poll
from gridwords._cells import AnyCells, BoardBatch, Cells, Window, in_memory, whole
from gridwords._kernels.breadth_first.board import fits
from gridwords._kernels.breadth_first.search import MOST_PATH_TILES, BreadthFirstSearch
from gridwords._matches import Counts, Matches, Scores, Stats
from gridwords._rules.rules import moves_of, scoring_of
from gridwords._rules.values import bonuses_in
from gridwords._search.chunks import area, cut, inside, shape_of
from gridwords._search.drivers.encoding import compiled_words, encoded_tiles
from gridwords._search.job import Job
from gridwords._search.patterns import patterns_for
from gridwords._search.routes import Leftover
from gridwords._search.scheduler import KernelPool
from gridwords._search.tuning import WINDOW_STEP

Answer = TypeVar("Answer")

_SMALLEST_LISTED_SIDE = 8  # if so small a chunk has too many paths, the tracer streams them

_kernels = KernelPool(BreadthFirstSearch)


def one_path(cells: AnyCells, job: Job) -> Matches | None:
    found = _run(BreadthFirstSearch.solve, in_memory(cells), job)
    return found and Matches(*found[0])


def scores(
    batch: BoardBatch, job: Job, stats: Stats, is_score_enough: bool, by_word: Scores | None
) -> NDArray[np.bool_]:
    """Fill `stats`, and say for which boards. With values, words score their best paths."""
    is_done = np.zeros(len(stats), np.uint8)
    bonuses = None if job.rules.values is None else bonuses_in(job.rules, whole(batch))
    arguments = by_word, bonuses, stats, is_score_enough, is_done
    _run(BreadthFirstSearch.score_batch, batch, job, *arguments)
    return is_done.view(bool)


def best_paths(cells: AnyCells, work: Leftover, job: Job) -> Iterator[Matches | Leftover]:
    for chunk in _Chunk.each(cells, work.chunk, job.tuning.breadth_first_side, job):
        if found := chunk.run(BreadthFirstSearch.best, bonuses_in(job.rules, chunk.window)):
            yield Matches(*found).best().placed(chunk.window, cells.shape[1])
        yield from chunk.leftovers


def counts(cells: AnyCells, work: Leftover, job: Job) -> Iterator[Counts | Leftover]:
    for chunk in _Chunk.each(cells, work.chunk, job.tuning.breadth_first_side, job):
        if not chunk.is_ambiguous() and (found := chunk.run(BreadthFirstSearch.count)):
            yield Counts(*found)
        yield from chunk.leftovers


def all_paths(
    cells: AnyCells, work: Leftover, job: Job, side: int | None = None
) -> Iterator[Matches | Leftover]:
    """Under letter values, each path has its own points."""
    most, list_paths = job.tuning.held_paths, BreadthFirstSearch.list_paths
    for chunk in _Chunk.each(cells, work.chunk, side or job.tuning.breadth_first_side, job):
        bonuses = None if job.rules.values is None else bonuses_in(job.rules, chunk.window)
        if chunk.is_ambiguous() or not (found := chunk.run(list_paths, bonuses, most)):
            yield from chunk.leftovers
        elif len((matches := Matches(*found)).entries) <= most:
            yield matches.placed(chunk.window, cells.shape[1])
            yield from chunk.leftovers
        elif (smaller := int(area(chunk.interior) ** 0.5) // 3) >= _SMALLEST_LISTED_SIDE:
            yield from all_paths(cells, Leftover(chunk.interior), job, smaller)
        else:
            yield Leftover(chunk.interior)


class _Chunk:
    """One that the kernel can hold with its halo. `leftovers` says which of its paths are unmet."""

    def __init__(self, cells: AnyCells, interior: Window, halo: int, job: Job) -> None:
        self.interior, self.window = interior, _window_of(interior, halo, cells.shape)
        self.leftovers = [Leftover(interior)]
        self._cells, self._job = cells.read(self.window), job
        surely_whole = MOST_PATH_TILES if self.window == whole(cells) else halo
        self._most_tiles = max(1, min(job.lexicon.keys.longest, surely_whole))

    @classmethod
    def each(cls, cells: AnyCells, chunk: Window, side: int, job: Job) -> Iterator["_Chunk"]:
        halo = min(job.lexicon.keys.longest, job.tuning.breadth_first_halo)
        for part in cut(chunk, side):
            poll()
            if fits(*shape_of(_window_of(part, halo, cells.shape))):
                yield cls(cells, part, halo, job)
            else:
                yield from cls.each(cells, part, side * 3 // 4, job)

    def is_ambiguous(self) -> bool:
        """Then the kernel would meet a path once for each way in which it spells a word."""
        return patterns_for(self._cells.tiles, self._job).is_ambiguous(self._cells)

    def run(self, method: Callable[..., Answer | None], *arguments: Any) -> Answer | None:
        starts = inside(self.window, self.interior)
        found = _run(method, self._cells, self._job, starts, self._most_tiles, *arguments)
        if found:
            self.leftovers = [Leftover(self.interior, self._most_tiles + 1)] * found[1]
        return found[0] if found else None


def _window_of(chunk: Window, halo: int, shape: tuple[int, int]) -> Window:
    """With at least that halo. The kernel prepares anew for each shape, so a board's windows get
    one shape as far as possible: rounded up, and moved inward at the edges."""

    def widened(side: slice, length: int) -> slice:
        least = side.stop - side.start + 2 * halo
        size = min(least + -least % WINDOW_STEP, length)
        first = min(max(side.start - halo, 0), length - size)
        return slice(first, first + size)

    return widened(chunk[0], shape[0]), widened(chunk[1], shape[1])


def _run(
    method: Callable[..., Answer | None], cells: Cells | BoardBatch, job: Job, *arguments: Any
) -> tuple[Answer, bool] | None:
    """The kernel's answer, and whether it left out longer paths."""
    shape, rules = cells.shape, job.rules
    if not fits(*shape) or not (words := compiled_words(job.lexicon)).trie.fits:
        return None
    tiles, kernel = encoded_tiles(cells.tiles, words.alphabet, job), _kernels.take()
    kernel.prepare(words.trie, shape, moves_of(rules), scoring_of(rules), poll)
    answer = method(kernel, cells.numbers, tiles, *arguments)
    was_cut = kernel.was_cut
    _kernels.give_back(kernel)
    return None if answer is None else (answer, was_cut)
