"""Runs the breadth-first kernel on a small board, a batch of them, or a chunk of a larger one.

It leaves a word that is too long for its trie, and it gives up if the paths are too many.
"""

from collections import deque
from collections.abc import Callable, Iterator
from typing import TypeVar, TypeVarTuple

import numpy as np
from numpy.typing import NDArray

from gridwords._base.deadline import poll
from gridwords._cells import AnyCells, BoardBatch, Cells, Window, in_memory, whole
from gridwords._kernels.breadth_first.board import PaddedBoard
from gridwords._kernels.breadth_first.search import BreadthFirstSearch
from gridwords._kernels.core.mask_trie import MOST_PATH_TILES, MaskTrie
from gridwords._matches import Counts, FirstMatches, Matches, Scores, Stats
from gridwords._rules.rules import moves_of, scoring_of
from gridwords._rules.values import bonuses_in
from gridwords._search.chunks import area, cut, with_halo
from gridwords._search.drivers.encoding import compiled_words, encoded_tiles
from gridwords._search.job import Job, Work
from gridwords._search.patterns import patterns_for
from gridwords._words.lexicon import Indices

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")

_SMALLEST_LISTED_SIDE = 8  # if so small a chunk has too many paths, the tracer streams them

# Kernels that no thread is using. Keeping their scratch spares a search the cost of fresh pages.
_idle_kernels = deque[BreadthFirstSearch](maxlen=16)


def one_path(cells: AnyCells, work: Work, job: Job, found: FirstMatches) -> list[Work]:
    """Of a whole board that is small."""
    (numbers, tiles), trie = in_memory(cells), compiled_words(job.lexicon).trie
    if not trie.fits:
        return [work]
    board = PaddedBoard(numbers, encoded_tiles(tiles, job))
    fields, left = run(job, BreadthFirstSearch.first_paths, board, (trie,))
    found.add(Matches(*fields))
    return [] if left is None else [Work(work.chunk, left)]


def scores(batch: BoardBatch, job: Job, stats: Stats, by_word: Scores | None) -> NDArray[np.bool_]:
    """Fill `stats`, and say for which boards. With values, words score their best paths."""
    is_done, words = np.zeros(len(stats), np.uint8), compiled_words(job.lexicon)
    bonuses = None if job.rules.values is None else bonuses_in(job.rules, whole(batch))
    if words.trie.fits:
        boards = PaddedBoard(batch.numbers, encoded_tiles(batch.tiles, job))
        score = BreadthFirstSearch.scores_of
        run(job, score, boards, words.trie, by_word, bonuses, stats, words.has_marks, is_done)
    return is_done.view(bool)


def best_paths(cells: AnyCells, work: Work, job: Job) -> Iterator[Matches | Work]:
    for chunk in _chunks(cells, work.chunk, job.tuning.breadth_first_side, job):
        if found := chunk.run(BreadthFirstSearch.best_paths, bonuses_in(job.rules, chunk.window)):
            yield Matches(*found).best()
        yield from chunk.left


def counts(cells: AnyCells, work: Work, job: Job) -> Iterator[Counts | Work]:
    for chunk in _chunks(cells, work.chunk, job.tuning.breadth_first_side, job):
        if not chunk.is_ambiguous() and (found := chunk.run(BreadthFirstSearch.counts)):
            yield Counts(*found)
        yield from chunk.left


def all_paths(
    cells: AnyCells, work: Work, job: Job, side: int | None = None
) -> Iterator[Matches | Work]:
    """Under letter values, each path has its own points."""
    most, list_paths = job.tuning.held_paths, BreadthFirstSearch.all_paths
    for chunk in _chunks(cells, work.chunk, side or job.tuning.breadth_first_side, job):
        bonuses = None if job.rules.values is None else bonuses_in(job.rules, chunk.window)
        if chunk.is_ambiguous() or not (found := chunk.run(list_paths, bonuses, most)):
            yield from chunk.left
        elif len((matches := Matches(*found)).entries) <= most:
            yield matches
            yield from chunk.left
        elif (smaller := int(area(chunk.interior) ** 0.5) // 3) >= _SMALLEST_LISTED_SIDE:
            yield from all_paths(cells, Work(chunk.interior), job, smaller)
        else:
            yield Work(chunk.interior)


def reach(job: Job) -> int:
    """The most steps of a path that this kernel meets."""
    return max(min(job.lexicon.keys.longest, MOST_PATH_TILES) - 1, 0)


def run(
    job: Job, search: Callable[[BreadthFirstSearch, *Arguments], Answer], *arguments: *Arguments
) -> Answer:
    try:
        kernel = _idle_kernels.pop()
    except IndexError:
        kernel = BreadthFirstSearch()
    kernel.prepare(moves_of(job.rules), scoring_of(job.rules), job.tuning.spare_paths, poll)
    answer = search(kernel, *arguments)
    _idle_kernels.append(kernel)  # not after an error, which may leave its scratch dirty
    return answer


class Chunk:
    """One with its halo, as the kernel reads it. `left` says which of its paths are unmet."""

    def __init__(self, cells: AnyCells, interior: Window, job: Job) -> None:
        self.interior, self.window = interior, with_halo(interior, reach(job), cells.shape)
        self.left = [Work(interior)]
        self._cells: Cells = cells.read(self.window)
        self._job, self.tiles = job, encoded_tiles(self._cells.tiles, job)
        numbers = self._cells.numbers
        self.board = PaddedBoard(numbers, self.tiles, self.window, interior, cells.shape[1])

    def is_ambiguous(self) -> bool:
        """Then the kernel would meet a path once for each way in which it spells a word."""
        return patterns_for(self._cells.tiles, self._job).is_ambiguous(self._cells)

    def run(
        self,
        search: Callable[
            [BreadthFirstSearch, PaddedBoard, MaskTrie, *Arguments],
            tuple[Answer, Indices | None] | None,
        ],
        *arguments: *Arguments,
    ) -> Answer | None:
        trie = compiled_words(self._job.lexicon).trie
        found = run(self._job, search, self.board, trie, *arguments) if trie.fits else None
        if found is None:
            return None
        self.left = [] if found[1] is None else [Work(self.interior, found[1])]
        return found[0]


def _chunks(cells: AnyCells, window: Window, side: int, job: Job) -> Iterator[Chunk]:
    for part in cut(window, side):
        poll()
        yield Chunk(cells, part, job)
