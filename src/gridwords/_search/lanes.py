"""Sweeps a run of pieces with one plan.

The pieces are dealt out to lanes. In a lane, each group of words goes from piece to piece by
itself, and skips the words that it has found. So a task waits only for its piece to load and for
its own group's previous task, and lanes × groups tasks can run at once.
"""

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

    def sweep(self, grid: Grid, runner: Runner) -> list[Task[Swept]]:
        tasks = [
            runner.submit(self._sweep_group, grid, state, branches)
            for state, branches in zip(self._states, self._branches, strict=True)
        ]
        self._states = list(tasks)
        return tasks

    def _sweep_group(
        self, grid: Grid, state: Group | WantedWords | Swept, branches: range | None
    ) -> Swept:
        lexicon, check = self._job.lexicon, self._job.deadline.check
        if isinstance(state, Group):
            wanted = WantedWords(lexicon.keys, state.trie(lexicon.keys), self._is_missing)
        else:
            wanted = state.wanted if isinstance(state, Swept) else state
        sweeper, log = sweepers.take(), FindLog(scoring_of(self._job.rules), lexicon.lengths)
        steps = sweeper.sweep(grid, wanted, branches or range(wanted.branches), log, check)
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
) -> Iterator[Iterator[Finds]]:
    """For each piece in turn, what its groups find. Different lanes may find the same word."""
    lanes: dict[tuple[int, Plan | None], Lane] = {}

    def start(number: int, piece: Loaded) -> list[Task[Swept]]:
        own_plan = plan if plan and plan.suits(piece) else None
        if (key := (number % lane_count, own_plan)) not in lanes:
            lanes[key] = Lane(own_plan, is_missing, job)
        return lanes[key].sweep(piece.grid, runner)

    started = (start(number, piece) for number, piece in enumerate(loaded))
    for tasks in read_ahead(started, min(runner.workers // 2, MOST_AHEAD)):
        yield (task.result().finds for task in tasks)
