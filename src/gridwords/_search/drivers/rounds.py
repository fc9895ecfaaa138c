"""Runs the breadth-first kernel over a large board, in rounds of more and more chunks.

All tasks of a round look for the words that were missing when it began. What a trie finds in a
chunk depends on nothing else. So the tasks may be cut to suit the workers, and paths stay the same.
"""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridwords._cells import AnyCells, Window, dask_array_of
from gridwords._kernels.breadth_first.anchors import may_turn
from gridwords._kernels.breadth_first.mask_trie import MaskTrie
from gridwords._kernels.breadth_first.search import BreadthFirstSearch
from gridwords._matches import FirstMatches, Matches
from gridwords._rules.rules import moves_of
from gridwords._search.chunks import area, corner, cut, overlap, with_halo
from gridwords._search.drivers.breadth_first import Chunk, reach, run
from gridwords._search.drivers.plan import Plan, anchored_plan, plain_plan
from gridwords._search.job import Job, Work
from gridwords._search.progress import Searched
from gridwords._search.threads import Task, Threads
from gridwords._words.lexicon import Indices

THREADED_WORK = 10**8  # cells times words; about a millisecond's search
REPLAN_GROWTH = 10  # anchors are chosen anew only once the searched area has grown this much
REPLAN_COST = 30  # and they gain so many times less than the first did
MOST_CHUNKS = 512  # of a round
TASKS_PER_WORKER = 4


class _Outcome(NamedTuple):
    """What was found in a chunk, and what the chunk is like."""

    window: Window  # the chunk with its halo
    matches: list[Matches]
    left_words: list[Indices]
    paths: int
    symbol_counts: list[int]
    joined_pairs: int


class _Planning:
    """Keeps the plan up to date, from what the last round met."""

    def __init__(self, window: Window, job: Job, threads: Threads) -> None:
        self._window, self._job, self._threads = window, job, threads
        self.plan, self._next_plan_at = plain_plan(job), 0
        self._paths, self._cells = 0, 0
        self._busiest: _Outcome | None = None

    def note(self, outcome: _Outcome) -> None:
        self._paths += outcome.paths
        self._cells += sum(outcome.symbol_counts)
        if self._busiest is None or outcome.paths > self._busiest.paths:
            self._busiest = outcome

    def update(self, is_missing: NDArray[np.bool_], searched: int) -> bool:
        """Before a round. Say whether the anchors were chosen anew."""
        job, busiest, missing = self._job, self._busiest, np.count_nonzero(is_missing)
        paths_ahead = (area(self._window) - searched) * self._paths / (self._cells or 1)
        cost = job.tuning.paths_per_anchor * missing * (REPLAN_COST if self._next_plan_at else 1)
        self._paths, self._cells, self._busiest = 0, 0, None
        is_due = searched >= self._next_plan_at and paths_ahead > cost
        if busiest and is_due and may_turn(moves_of(job.rules), busiest.joined_pairs):
            counts, pairs = busiest.symbol_counts, busiest.joined_pairs
            self.plan = anchored_plan(is_missing, counts, pairs, paths_ahead, job, self._threads)
            self._next_plan_at = REPLAN_GROWTH * max(searched, sum(counts))
            return True
        if missing < len(is_missing):
            self.plan = self.plan.pruned(is_missing, self._threads)
        return False


def one_path(cells: AnyCells, work: Work, job: Job, found: FirstMatches) -> Iterator[Work]:
    window = with_halo(work.chunk, reach(job), cells.shape)  # in which the anchors lie
    if area(window) * len(job.lexicon) < THREADED_WORK:
        job = job._replace(workers=job.workers or 1)
    searched = Searched(cells, job)
    last_chunk: Window | None = None
    with Threads(job) as threads:
        planning = _Planning(window, job, threads)
        for chunks, is_sample in _rounds(cells, window, job):
            if not found.is_missing.any():
                return
            is_new = planning.update(found.is_missing, searched.done)
            seam = _seam(last_chunk, window, job) if is_new and last_chunk else []
            search = _Round(planning.plan, found.is_missing.copy())
            if is_sample or dask_array_of(cells) is None:
                results = search.on_threads(cells, [*seam, *chunks], job, threads)
            else:
                results = search.on_dask(cells, [*seam, *chunks], job)
            for place, outcomes in enumerate(results, -len(seam)):
                for outcome in outcomes:
                    planning.note(outcome)
                    found.add(*outcome.matches)
                    if outcome.left_words:  # whose first letters may lie in the halo
                        yield Work(outcome.window, np.sort(np.concatenate(outcome.left_words)))
                if not found.is_missing.any():
                    return
                if place >= 0 and not is_sample:
                    searched.add(last_chunk := chunks[place])


def _rounds(cells: AnyCells, window: Window, job: Job) -> Iterator[tuple[list[Window], bool]]:
    """The chunks of each, and whether they are only a sample, which holds the short words."""
    tuning, is_dask = job.tuning, dask_array_of(cells) is not None
    if area(window) > tuning.large_cells:
        yield [corner(window, tuning.sample_side)], True
    # Each of Dask's rounds may load a block anew, so they grow faster.
    side, growth = (tuning.chunk_side, 4) if is_dask else (tuning.breadth_first_side, 0.5)
    chunks, done = cut(window, side), 0
    while some := list(itertools.islice(chunks, min(max(int(growth * done), 1), MOST_CHUNKS))):
        yield some, False
        done += len(some)


def _seam(last: Window, window: Window, job: Job) -> list[Window]:
    """The searched cells that a path from the others can reach, given the last searched chunk.
    New anchors may lie there."""
    (rows, columns), (all_rows, all_columns), steps = last, window, reach(job)
    above, before = slice(rows.start - steps, rows.start), slice(all_columns.start, columns.stop)
    parts = [(slice(rows.stop - steps, rows.stop), before)] * (rows.stop < all_rows.stop)
    if columns.stop < all_columns.stop:
        parts.append((slice(above.start, rows.stop), slice(columns.stop - steps, columns.stop)))
        parts.append((above, slice(columns.stop, all_columns.stop)))
    inside = filter(area, (overlap(part, window) for part in parts))
    return [chunk for part in inside for chunk in cut(part, job.tuning.breadth_first_side)]


class _Round(NamedTuple):
    """Gives the outcomes of each of its chunks in turn."""

    plan: Plan
    is_missing: NDArray[np.bool_]

    def on_threads(
        self, cells: AnyCells, chunks: list[Window], job: Job, threads: Threads
    ) -> Iterator[list[_Outcome]]:
        """If the chunks are few, several tasks divide the tries of each."""
        shares = TASKS_PER_WORKER * threads.workers // len(chunks)
        if threads.workers == 1 or shares < 2:
            return threads.map(lambda chunk: [_search(*self._load(cells, chunk, job), job)], chunks)
        shares = min(shares, len(self.plan.tries))

        def search_share(loading: Task[tuple[Chunk, list[MaskTrie]]], share: int) -> _Outcome:
            chunk, tries = loading.result()
            return _search(chunk, tries[share::shares], job)

        loads = [threads.submit(self._load, cells, chunk, job) for chunk in chunks]
        tasks = [[threads.submit(search_share, one, at) for at in range(shares)] for one in loads]
        return ([_joined([task.result() for task in own])] for own in tasks)

    def on_dask(self, cells: AnyCells, chunks: list[Window], job: Job) -> Iterator[list[_Outcome]]:
        from gridwords._search.dask import map_with_dask

        return iter(map_with_dask(self._search_in_parts, cells, chunks, job))

    def _search_in_parts(self, cells: AnyCells, chunk: Window, job: Job) -> list[_Outcome]:
        parts = cut(chunk, job.tuning.breadth_first_side)
        return [_search(*self._load(cells, part, job), job) for part in parts]

    def _load(self, cells: AnyCells, window: Window, job: Job) -> tuple[Chunk, list[MaskTrie]]:
        """A chunk that has a new tile of several letters is searched without anchors, for every
        path that crosses it."""
        chunk = Chunk(cells, window, job)
        if self.plan.suits(chunk.tiles.joined_pairs):
            return chunk, self.plan.tries
        plain = plain_plan(job).pruned(self.is_missing, Threads(job, 1))
        return Chunk(cells, chunk.window, job), plain.tries


def _search(chunk: Chunk, tries: list[MaskTrie], job: Job) -> _Outcome:
    def search(kernel: BreadthFirstSearch) -> _Outcome:
        fields, left = kernel.first_paths(chunk.board, tries)
        matches, left_words = [Matches(*fields)], [] if left is None else [left]
        counts, pairs = chunk.board.symbol_counts(), chunk.tiles.joined_pairs
        return _Outcome(chunk.window, matches, left_words, kernel.work, counts, pairs)

    return run(job, search)


def _joined(shares: list[_Outcome]) -> _Outcome:
    return shares[0]._replace(
        matches=[matches for share in shares for matches in share.matches],
        left_words=[words for share in shares for words in share.left_words],
        paths=sum(share.paths for share in shares),
    )
