"""Runs the breadth-first kernel over a large board, in rounds of more and more chunks.

Later rounds look only for the words that are still missing. Which finds a round knows of depends on
its place alone, and never on the workers or their timing.
"""

import itertools
from collections import deque
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from gridwords._cells import AnyCells, Window, dask_array_of
from gridwords._kernels.breadth_first.anchors import may_turn
from gridwords._matches import FirstMatches
from gridwords._rules.rules import moves_of
from gridwords._search.chunks import area, corner, cut, overlap, with_halo
from gridwords._search.drivers.breadth_first import reach
from gridwords._search.drivers.plan import anchored_plan, plain_plan, pruned
from gridwords._search.drivers.round import Outcome, Round
from gridwords._search.job import Job, Work
from gridwords._search.progress import Searched
from gridwords._search.threads import Threads

THREADED_WORK = 10**8  # cells times words; about a millisecond's search
CHAINED_CHUNKS = 12  # the first ones hold so many words that each must know what the last one found
MOST_CHUNKS = 128  # of a round
REPLAN_GROWTH = 10  # anchors are chosen anew only once the searched area has grown this much
REPLAN_COST = 30  # and new ones gain so many times less than the first did


def one_path(cells: AnyCells, work: Work, job: Job, found: FirstMatches) -> Iterator[Work]:
    window = with_halo(work.chunk, reach(job), cells.shape)  # in which the anchors lie
    if area(window) * len(job.lexicon) < THREADED_WORK:
        job = job._replace(workers=job.workers or 1)
    searched = Searched(cells, job)
    with Threads(job) as threads:
        for chunk, outcomes in _Rounds(cells, window, job, threads, found.is_missing).results():
            for outcome in outcomes:
                found.add(*outcome.matches)
                if outcome.left_words:  # whose first letters may lie in the halo
                    yield Work(outcome.window, np.sort(np.concatenate(outcome.left_words)))
            if not found.is_missing.any():
                return
            if chunk:
                searched.add(chunk)


_Result = tuple[Window | None, list[Outcome]]  # with no chunk for a sample or a seam


class _Rounds:
    """Whoever takes the results keeps `is_missing` up to date."""

    def __init__(
        self,
        cells: AnyCells,
        window: Window,
        job: Job,
        threads: Threads,
        is_missing: NDArray[np.bool_],
    ) -> None:
        self._cells, self._window, self._job, self._threads = cells, window, job, threads
        self._is_missing, self._plan, self._next_plan_at = is_missing, plain_plan(job), 0
        self._under_way = deque[Iterator[_Result]]()
        self._typical: Outcome | None = None  # the busiest chunk of the last round that ended

    def results(self) -> Iterator[_Result]:
        job, window, is_dask = self._job, self._window, dask_array_of(self._cells) is not None
        if not self._is_missing.any():
            return
        if area(window) > job.tuning.large_cells:  # a sample holds the short words
            self._start([corner(window, job.tuning.sample_side)], [], is_chained=True)
            yield from self._finish(0)
        chunks = cut(window, job.tuning.chunk_side if is_dask else job.tuning.breadth_first_side)
        done, searched, last = 0, 0, window
        while first := next(chunks, None):
            seam = []
            if self._anchors_pay(searched):
                yield from self._finish(0)
                self._choose_anchors(searched)
                seam = _seam(last, window, job) if done else []
            elif not self._is_missing.all():
                self._plan = self._plan._replace(tries=pruned(self._plan.tries, self._is_missing))
            some = [first, *itertools.islice(chunks, self._round_size(done, is_dask) - 1)]
            self._start(seam, some, is_chained := done < CHAINED_CHUNKS)
            # Threads need not wait for a round to end, if the next does without its finds.
            yield from self._finish(0 if is_chained or is_dask else 1)
            done, searched, last = done + len(some), searched + sum(map(area, some)), some[-1]
        yield from self._finish(0)

    def _round_size(self, done: int, is_dask: bool) -> int:
        """In chunks, after so many. Dask's rounds are few, since each may load a block anew."""
        if is_dask:
            return min(max(8 * done, 2), 8 * MOST_CHUNKS)
        if done >= CHAINED_CHUNKS:
            return min(done // 3, MOST_CHUNKS)
        # Until there are anchors, a short round may show that they pay after all.
        return CHAINED_CHUNKS - done if self._next_plan_at else 2 * done + 1

    def _start(self, again: list[Window], chunks: list[Window], is_chained: bool) -> None:
        """A round of some parts that do not count as progress, and some chunks that do."""
        cells, job, own = self._cells, self._job, Round(self._plan, self._is_missing.copy())
        if chunks and dask_array_of(cells) is not None:
            outcomes = own.on_dask(cells, [*again, *chunks], job)
        else:
            outcomes = own.on_threads(cells, [*again, *chunks], job, self._threads, is_chained)
        self._under_way.append(zip([*[None] * len(again), *chunks], outcomes, strict=True))

    def _finish(self, spared: int) -> Iterator[_Result]:
        """The results of all rounds but the last so many."""
        while len(self._under_way) > spared:
            every = []
            for chunk, outcomes in self._under_way.popleft():
                every += outcomes
                yield chunk, outcomes
            self._typical = max(every[len(every) // 2 :], key=lambda outcome: outcome.paths)

    def _paths_ahead(self, searched: int) -> float:
        if self._typical is None:
            return 0
        return (
            (area(self._window) - searched) * self._typical.paths / sum(self._typical.symbol_counts)
        )

    def _anchors_pay(self, searched: int) -> bool:
        job, typical = self._job, self._typical
        if not typical or searched < self._next_plan_at:
            return False
        cost = job.tuning.paths_per_anchor * (REPLAN_COST if self._next_plan_at else 1)
        is_gain = self._paths_ahead(searched) > cost * np.count_nonzero(self._is_missing)
        return bool(is_gain) and may_turn(moves_of(job.rules), typical.joined_pairs)

    def _choose_anchors(self, searched: int) -> None:
        assert self._typical
        counts, pairs = self._typical.symbol_counts, self._typical.joined_pairs
        ahead = self._paths_ahead(searched)
        self._plan = anchored_plan(self._is_missing, counts, pairs, ahead, self._job, self._threads)
        self._next_plan_at = REPLAN_GROWTH * max(searched, sum(counts))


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
