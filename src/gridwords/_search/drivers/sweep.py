"""Sweeps a board chunk by chunk, each time looking only for the words that are still missing.

The words are divided into shards. Each shard goes from chunk to chunk by itself, so a task waits
only for its chunk to load and for its own shard's previous task.
"""

import functools
import itertools
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridwords._base.deadline import poll
from gridwords._cells import AnyCells, Window, dask_array_of, whole
from gridwords._kernels.core.grid import Grid
from gridwords._kernels.core.match_log import MatchLog
from gridwords._kernels.sweep.sweeper import Sweeper
from gridwords._kernels.sweep.wanted import WantedWords
from gridwords._matches import FirstMatches, Matches
from gridwords._rules.rules import scoring_of
from gridwords._search import solve
from gridwords._search.chunks import area, cut, in_rounds, samples, with_halo
from gridwords._search.drivers.plan import Plan, Shard
from gridwords._search.job import Job
from gridwords._search.patterns import Loaded, load, place
from gridwords._search.routes import SCANNED_WORDS, SWEEP, Goal, kernels_for
from gridwords._search.scheduler import KernelPool, Searched
from gridwords._search.threads import Task, Threads, read_ahead

THREADED_WORK = 10**8  # cells times words; about a millisecond's search
REPLAN_GROWTH = 8  # anchors are chosen anew each time the searched area has grown this much
REPLAN_AREA = 5  # but only while the board is this many times what was searched
MOST_AHEAD = 8  # chunks that are loaded early; and as many again whose sweeps may be under way

_sweepers = KernelPool(Sweeper)


def one_path(cells: AnyCells, job: Job) -> Matches:
    found = FirstMatches(job.lexicon.lengths >= job.rules.min_length)
    if area(whole(cells)) * len(job.lexicon) < THREADED_WORK:
        job = job._replace(workers=job.workers or 1)
    with Threads(job) as threads:
        if area(whole(cells)) <= job.tuning.large_cells:
            _sweep_plainly(load(cells, whole(cells), job), found, job, threads)
        else:
            _sweep_large_board(cells, found, job, threads)
    return found.joined()


def _sweep_plainly(loaded: Loaded, found: FirstMatches, job: Job, threads: Threads) -> int:
    """Return the number of steps."""
    tasks = _Shards(None, found.is_missing, job).sweep(loaded.grid, threads)
    found.add(task.result().matches for task in tasks)
    return sum(task.result().steps for task in tasks)


def _sweep_large_board(cells: AnyCells, found: FirstMatches, job: Job, threads: Threads) -> None:
    """In rounds of chunks. Before a round, the missing words' anchors may be chosen anew."""
    tuning, searched = job.tuning, Searched(cells, job)
    is_dask = dask_array_of(cells) is not None
    # Dask's tasks of one round do not share what they find, so fewer of them repeat less.
    side = tuning.chunk_side * 3 // 2 if is_dask else tuning.chunk_side
    chunks, to_load = itertools.tee(cut(whole(cells), side, _halo(job)))
    # On a Dask board, any read may load a whole block. So only the first chunk is read here.
    loading = _load_ahead(cells, itertools.islice(to_load, 1 if is_dask else None), job, threads)
    first = functools.cache(loading.__next__)
    sample = _sample(first().cells if is_dask else cells, cells.shape[1], job)
    # The sample holds the short words, which are not worth an anchor.
    steps = _sweep_plainly(sample, found, job, threads) * searched.total / sample.cells.numbers.size
    if not (missing := np.count_nonzero(found.is_missing)):
        return
    if missing < len(job.lexicon) and _hand_over(cells, found, job):
        return
    typical = max(first(), sample, key=lambda loaded: loaded.grid.varied_cells)
    loading, plan, next_plan_at = itertools.chain([first()], loading), None, 0
    # Threads meet at the end of a round, so a board that needs just one plan has just one round.
    is_replanned = searched.total > REPLAN_AREA * tuning.rounds[0] * tuning.chunk_side**2
    sizes = (1, *tuning.rounds) if is_dask else tuning.rounds[0 if is_replanned else -1 :]
    for number, some in enumerate(in_rounds(chunks, sizes)):
        is_due = searched.done >= next_plan_at and searched.total > REPLAN_AREA * searched.done
        if is_due and steps > tuning.steps_per_anchor * missing:
            next_plan_at = REPLAN_GROWTH * max(searched.done, area(some[0]))
            plan = Plan(np.flatnonzero(found.is_missing).astype(np.uint32), typical, job, threads)
        is_missing = found.is_missing.copy()
        results: Iterable[Iterable[Matches]]
        if is_dask and number:
            from gridwords._search.dask import map_with_dask

            results = map_with_dask(
                functools.partial(_sweep_chunk, plan, is_missing), cells, some, job
            )
        else:
            results = _sweep(itertools.islice(loading, len(some)), plan, is_missing, job, threads)
        for chunk, matches in zip(some, results, strict=True):
            found.add(matches)
            if not found.is_missing.any():
                return
            searched.add(chunk)


def _hand_over(cells: AnyCells, found: FirstMatches, job: Job) -> bool:
    """If the words that are left suit another route, it takes them. Says whether it did."""
    if np.count_nonzero(found.is_missing) > SCANNED_WORDS:
        return False
    rest = job.for_words(words := np.flatnonzero(found.is_missing).astype(np.uint32))
    if kernels_for(Goal.ONE_PATH, cells.shape, rest)[0] == SWEEP:
        return False
    matches = solve.one_path(cells, rest)
    found.add([matches.changed(word=words[matches.entries["word"]])])
    return True


def _halo(job: Job) -> int:
    """With this, a path lies whole in the window of the chunk that has its middle."""
    return job.lexicon.keys.longest // 2


def _sample(cells: AnyCells, board_columns: int, job: Job) -> Loaded:
    """The first corner; or, if holes or one filler take up half of it, a better part."""
    windows = samples(cells.shape, job.tuning.sample_side)
    parts = (place(cells.read(window), window, board_columns, job) for window in windows)
    corner = next(parts)
    if 2 * corner.grid.varied_cells > corner.cells.numbers.size:
        return corner
    return max(corner, *parts, key=lambda part: part.grid.varied_cells)


def _load_ahead(
    cells: AnyCells, chunks: Iterable[Window], job: Job, threads: Threads
) -> Iterator[Loaded]:
    """The first chunks start to load at once."""
    windows = (with_halo(chunk, _halo(job), cells.shape) for chunk in chunks)
    tasks = (threads.submit(load, cells, window, job) for window in windows)
    count = min(threads.workers, MOST_AHEAD) if threads.workers > 1 else 0
    return map(Task.result, read_ahead(tasks, count))


def _sweep(
    chunks: Iterable[Loaded],
    plan: Plan | None,
    is_missing: NDArray[np.bool_],
    job: Job,
    threads: Threads,
) -> Iterator[Iterator[Matches]]:
    """For each chunk in turn, what the shards find."""
    shards = functools.cache(lambda own_plan: _Shards(own_plan, is_missing, job))
    started = (
        shards(plan if plan and plan.suits(chunk) else None).sweep(chunk.grid, threads)
        for chunk in chunks
    )
    for tasks in read_ahead(started, min(threads.workers // 2, MOST_AHEAD)):
        yield (task.result().matches for task in tasks)


def _sweep_chunk(
    plan: Plan | None, is_missing: NDArray[np.bool_], cells: AnyCells, chunk: Window, job: Job
) -> list[Matches]:
    """As one task."""
    with Threads(job) as threads:
        loaded = _load_ahead(cells, [chunk], job, threads)
        return [Matches.joined(next(_sweep(loaded, plan, is_missing, job, threads)))]


class _Swept(NamedTuple):
    """What one task found, and the state in which it left its words."""

    matches: Matches
    steps: int
    wanted: WantedWords


class _Shards:
    """Without a plan, words are read from their first letters, and each letter is a shard."""

    def __init__(self, plan: Plan | None, is_missing: NDArray[np.bool_], job: Job) -> None:
        self._is_missing, self._job = is_missing, job
        self._states: list[Shard | WantedWords | Task[_Swept]]
        self._branches: list[range | None]
        if plan is None:
            wanted = WantedWords(job.lexicon.keys, job.lexicon.trie, is_missing)
            self._branches = [range(at, at + 1) for at in range(wanted.branches)]
            self._states = [wanted] * wanted.branches
        else:
            self._branches, self._states = [None] * len(plan.shards), list(plan.shards)

    def sweep(self, grid: Grid, threads: Threads) -> list[Task[_Swept]]:
        tasks = [
            threads.submit(self._sweep_shard, grid, state, branches)
            for state, branches in zip(self._states, self._branches, strict=True)
        ]
        self._states = list(tasks)
        return tasks

    def _sweep_shard(
        self, grid: Grid, state: Shard | WantedWords | Task[_Swept], branches: range | None
    ) -> _Swept:
        lexicon = self._job.lexicon
        if isinstance(state, Shard):
            wanted = WantedWords(lexicon.keys, state.trie(lexicon.keys), self._is_missing)
        else:
            wanted = state if isinstance(state, WantedWords) else state.result().wanted
        sweeper, log = _sweepers.take(), MatchLog(scoring_of(self._job.rules), lexicon.lengths)
        steps = sweeper.sweep(grid, wanted, branches or range(wanted.branches), log, poll)
        _sweepers.give_back(sweeper)
        return _Swept(Matches(*log.take()), steps, wanted)
