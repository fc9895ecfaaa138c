"""One round of the search of a large board: some chunks, searched for the words of one plan.

What a trie finds in a chunk depends on nothing else. So the tries may be divided among any number
of tasks, and the paths stay the same.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridwords._cells import AnyCells, Window
from gridwords._kernels.breadth_first.search import BreadthFirstSearch
from gridwords._kernels.core.mask_trie import MaskTrie
from gridwords._matches import Matches
from gridwords._search.chunks import cut
from gridwords._search.drivers.breadth_first import Chunk, run
from gridwords._search.drivers.plan import Plan, plain_plan, pruned
from gridwords._search.job import Job
from gridwords._search.threads import Task, Threads, read_ahead
from gridwords._words.lexicon import Indices


class Outcome(NamedTuple):
    """What was found in a chunk, and what the chunk is like."""

    window: Window  # the chunk with its halo
    matches: list[Matches]
    left_words: list[Indices]
    paths: int
    symbol_counts: list[int]
    joined_pairs: int


_Loaded = tuple[Chunk, list[MaskTrie] | None]  # with its own tries, if the plan does not suit it
_Share = tuple[Outcome, list[MaskTrie]]  # of some tries; and those as the next chunk is to get them


class Round(NamedTuple):
    """Gives the outcomes of each of its chunks in turn."""

    plan: Plan
    is_missing: NDArray[np.bool_]

    def on_threads(
        self, cells: AnyCells, chunks: list[Window], job: Job, threads: Threads, is_chained: bool
    ) -> Iterator[list[Outcome]]:
        """If it `is_chained`, each trie drops what it has found before it takes the next chunk."""
        wanted = 2 * threads.workers - 1 if is_chained else threads.workers // len(chunks)
        shares = max(min(wanted, len(self.plan.tries)), 1)

        def search_whole(window: Window) -> list[Outcome]:
            chunk, own_tries = self._load(cells, window, job)
            return [_search(chunk, self.plan.tries if own_tries is None else own_tries, job)]

        if shares == 1 and not is_chained:
            return threads.map(search_whole, chunks)
        still_missing = self.is_missing.copy()  # each word is one trie's alone to change

        def search_share(
            loading: Task[_Loaded], share: int, earlier: Task[_Share] | None, is_pruned: bool
        ) -> _Share:
            tries = earlier.result()[1] if earlier else self.plan.tries[share::shares]
            chunk, own_tries = loading.result()
            outcome = _search(chunk, tries if own_tries is None else own_tries[share::shares], job)
            if is_pruned and own_tries is None:
                still_missing[outcome.matches[0].entries["word"]] = False
                tries = pruned(tries, still_missing)
            return outcome, tries

        def submitted() -> Iterator[list[Task[_Share]]]:
            loads = (threads.submit(self._load, cells, chunk, job) for chunk in chunks)
            earlier: list[Task[_Share]] = []
            for place, load in enumerate(read_ahead(loads, ahead), 1):
                is_pruned = is_chained and place < len(chunks)
                tasks = [
                    threads.submit(
                        search_share, load, at, earlier[at] if earlier else None, is_pruned
                    )
                    for at in range(shares)
                ]
                earlier = tasks if is_chained else []
                yield tasks

        ahead = len(chunks) if threads.workers > 1 else 0
        return ([_joined(tasks)] for tasks in read_ahead(submitted(), ahead))

    def on_dask(self, cells: AnyCells, chunks: list[Window], job: Job) -> Iterator[list[Outcome]]:
        from gridwords._search.dask import map_with_dask

        return iter(map_with_dask(self._search_in_parts, cells, chunks, job))

    def _search_in_parts(self, cells: AnyCells, chunk: Window, job: Job) -> list[Outcome]:
        parts = list(cut(chunk, job.tuning.breadth_first_side))
        return [own for (own,) in self.on_threads(cells, parts, job, Threads(job), is_chained=True)]

    def _load(self, cells: AnyCells, window: Window, job: Job) -> _Loaded:
        """A chunk that has a new tile of several letters is searched without anchors, for every
        path that crosses it."""
        chunk = Chunk(cells, window, job)
        if self.plan.suits(chunk.tiles.joined_pairs):
            return chunk, None
        return Chunk(cells, chunk.window, job), pruned(plain_plan(job).tries, self.is_missing)


def _search(chunk: Chunk, tries: list[MaskTrie], job: Job) -> Outcome:
    def search(kernel: BreadthFirstSearch) -> Outcome:
        fields, left = kernel.first_paths(chunk.board, tries)
        matches, left_words = [Matches(*fields)], [] if left is None else [left]
        counts, pairs = chunk.board.symbol_counts(), chunk.tiles.joined_pairs
        return Outcome(chunk.window, matches, left_words, kernel.work, counts, pairs)

    return run(job, search)


def _joined(tasks: list[Task[_Share]]) -> Outcome:
    shares = [task.result()[0] for task in tasks]
    return shares[0]._replace(
        matches=[matches for share in shares for matches in share.matches],
        left_words=[words for share in shares for words in share.left_words],
        paths=sum(share.paths for share in shares),
    )
