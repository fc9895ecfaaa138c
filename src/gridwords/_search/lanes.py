"""Sweeps a run of pieces with one plan.

The pieces are dealt out to lanes. In a lane, each group of words goes from piece to piece by
itself, and skips the words that it has found. So a task waits only for its piece to load and for
its own group's previous task, and lanes × groups tasks can run at once.
"""

import functools
import itertools
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridwords._cells import AnyCells
from gridwords._finds import Finds
from gridwords._kernels.core.find_log import FindLog
from gridwords._kernels.core.grid import Grid
from gridwords._kernels.sweep.sweeper import Sweeper
from gridwords._kernels.sweep.wanted import WantedWords
from gridwords._rules.rules import scoring_of
from gridwords._search.job import Job
from gridwords._search.pieces import Piece
from gridwords._search.plan import Group, Plan
from gridwords._search.readings import Loaded, load
from gridwords._search.runner import KernelPool, Runner, Task, read_ahead

MOST_AHEAD = 8  # pieces that are loaded early; and as many again whose sweeps may be under way
MOST_PER_TASK = 4  # pieces

sweepers = KernelPool(Sweeper)


class Swept(NamedTuple):
    """What one task found, and the state in which it left its words."""

    finds: Finds
    steps: int
    wanted: WantedWords


class Lane:
    """Without a plan, words are read from their first letters, and each letter is a group."""

    def __init__(self, plan: Plan | None, is_missing: NDArray[np.bool_], job: Job) -> None:
        self._is_missing, self._job = is_missing, job
        self._states: list[Group | WantedWords | Task[Swept]]
        self._branches: list[range | None]
        if plan is None:
            wanted = WantedWords(job.lexicon.keys, job.lexicon.trie, is_missing)
            self._branches = [range(at, at + 1) for at in range(wanted.branches)]
            self._states = [wanted] * wanted.branches
        else:
            self._branches, self._states = [None] * len(plan.groups), list(plan.groups)

    def sweep(self, grids: list[Grid], runner: Runner) -> list[Task[Swept]]:
        tasks = [
            runner.submit(self._sweep_group, grids, state, branches)
            for state, branches in zip(self._states, self._branches, strict=True)
        ]
        self._states = list(tasks)
        return tasks

    def _sweep_group(
        self, grids: list[Grid], state: Group | WantedWords | Swept, branches: range | None
    ) -> Swept:
        lexicon, check = self._job.lexicon, self._job.deadline.check
        if isinstance(state, Group):
            wanted = WantedWords(lexicon.keys, state.trie(lexicon.keys), self._is_missing)
        else:
            wanted = state.wanted if isinstance(state, Swept) else state
        sweeper, log = sweepers.take(), FindLog(scoring_of(self._job.rules), lexicon.lengths)
        branches = branches or range(wanted.branches)
        steps = sum([sweeper.sweep(grid, wanted, branches, log, check) for grid in grids])
        sweepers.give_back(sweeper)
        return Swept(Finds(*log.take()), steps, wanted)


def load_ahead(
    cells: AnyCells, pieces: Iterable[Piece], job: Job, runner: Runner
) -> Iterator[Loaded]:
    """The first pieces start to load at once."""
    tasks = (runner.submit(load, cells, piece.window, job) for piece in pieces)
    count = min(runner.workers, MOST_AHEAD) if runner.workers > 1 else 0
    return map(Task.result, read_ahead(tasks, count))


def sweep_pieces(
    loaded: Iterable[Loaded],
    lane_count: int,
    plan: Plan | None,
    is_missing: NDArray[np.bool_],
    job: Job,
    runner: Runner,
) -> Iterator[list[Finds]]:
    """For each piece in turn, what its groups find. Different lanes may find the same word."""
    lanes: dict[tuple[int, Plan | None], Lane] = {}
    # Many threads would queue for the GIL between short tasks. Within one lane, longer tasks find
    # the same paths.
    size = max(1, min(runner.workers // 4, MOST_PER_TASK)) if lane_count == 1 else 1

    def start() -> Iterator[tuple[int, list[Task[Swept]]]]:
        numbers = itertools.cycle(range(lane_count))
        for own_plan, run in itertools.groupby(loaded, functools.partial(_plan_for, plan)):
            while grids := [piece.grid for piece in itertools.islice(run, size)]:
                if (key := (next(numbers), own_plan)) not in lanes:
                    lanes[key] = Lane(own_plan, is_missing, job)
                yield len(grids), lanes[key].sweep(grids, runner)

    for count, tasks in read_ahead(start(), min(runner.workers // 2, MOST_AHEAD) // size):
        yield [task.result().finds for task in tasks]
        yield from [[]] * (count - 1)


def _plan_for(plan: Plan | None, piece: Loaded) -> Plan | None:
    return plan if plan and plan.suits(piece) else None
