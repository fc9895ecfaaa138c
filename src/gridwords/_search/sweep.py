"""Sweeps a board piece by piece, looking in each only for the words still missing."""

import itertools
from collections.abc import Iterator

import numpy as np

from gridwords._cells import AnyCells, Stack, Window, whole
from gridwords._finds import Finds, Scores, Stats
from gridwords._kernels.core.find_log import STATS_DTYPE, FindLog
from gridwords._kernels.core.grid import Grid
from gridwords._kernels.sweep.stack import score_stack
from gridwords._kernels.sweep.sweeper import Sweeper
from gridwords._kernels.sweep.targets import Targets
from gridwords._rules import moves_of, scoring_of
from gridwords._search import pieces
from gridwords._search.job import Job
from gridwords._search.plan import Plan, anchored_plan, plain_plan
from gridwords._search.readings import readings_for
from gridwords._search.threads import Threads, share_boards

PLAIN_CELLS = 100_000  # a board up to this size is simply swept once
SAMPLE_SIDE = 128
STEPS_AN_ANCHOR = 800  # anchors pay if, at the sample's rate, a word would take more
REPLAN_GROWTH = 8  # choose anchors anew each time the varied cells met have grown this much
REPLAN_AREA = 4  # but only while the board is this many times what was searched
MOST_LOADED = 16  # pieces in memory at once
THREADED_WORK = 10**8  # cells times words; about a millisecond's search


def search(cells: AnyCells, job: Job) -> Finds:
    work = cells.shape[0] * cells.shape[1] * len(job.lexicon)
    with Threads(job, worthwhile=work >= THREADED_WORK) as threads:
        return _Sweep(cells, job, threads).run()


def score(stack: Stack, job: Job, by_word: Scores | None) -> Stats:
    """For boards of up to `PLAIN_CELLS`."""
    stats = np.empty(len(stack.numbers), STATS_DTYPE)
    kinds = readings_for(stack.tiles, job).kinds(job.deadline)
    scratch: dict[int, tuple[Sweeper, Grid, Targets]] = {}

    def score_part(worker: int, part: slice) -> None:
        if worker not in scratch:
            (targets,) = plain_plan(job, divided=False).groups
            grid = Grid(*stack.shape, kinds, moves_of(job.rules))
            scratch[worker] = _new_sweeper(stack.shape, job), grid, targets
        score_stack(*scratch[worker], stack.numbers[part], by_word, stats[part])

    share_boards(score_part, stack, job)
    return stats


def _new_sweeper(shape: tuple[int, int], job: Job) -> Sweeper:
    log = FindLog(scoring_of(job.rules), job.lexicon.lengths)
    return Sweeper(job.lexicon.keys.longest, shape[0] * shape[1], log, job.deadline.check)


class _Schedule:
    """When to choose anchors. It is asked once for each piece."""

    def __init__(self) -> None:
        self._varied = self._planned_at = 0  # varied cells met: so far, and at the last choice
        self._joins: frozenset[bytes] = frozenset()  # that the last choice allowed for

    def is_due(self, piece: pieces.Loaded, tally: pieces.Tally) -> bool:
        self._varied += piece.grid.varied_cells
        is_stale = self._varied > REPLAN_GROWTH * self._planned_at
        will_repay = not self._planned_at or tally.total > REPLAN_AREA * tally.done
        if is_due := (is_stale and will_repay) or not piece.readings.joins <= self._joins:
            self._planned_at, self._joins = self._varied, piece.readings.joins
        return is_due


class _Sweep:
    def __init__(self, cells: AnyCells, job: Job, threads: Threads) -> None:
        self._cells, self._job, self._threads = cells, job, threads
        self._sweepers: dict[int, Sweeper] = {}

    def run(self) -> Finds:
        rows, columns = self._cells.shape
        total = rows * columns
        plan = plain_plan(self._job, divided=self._threads.size > 1)
        if total <= PLAIN_CELLS:
            self._sweep(self._load(whole(self._cells)), plan)
        else:
            # A sample of a large board holds the short words, which are not worth an anchor.
            self._sweep(sample := self._sample(), plan)
            steps = sum(sweeper.steps for sweeper in self._sweepers.values())
            pays = steps * total / sample.cells.numbers.size > STEPS_AN_ANCHOR * len(plan.missing())
            if not plan.all_found():
                self._sweep_pieces(plan, pays)
        return Finds.joined(Finds(*sweeper.log.take()) for sweeper in self._sweepers.values())

    def _sample(self) -> pieces.Loaded:
        """The first corner; or, if holes or one filler take up half of it, a better block."""
        blocks = map(self._load, pieces.samples(self._cells.shape, SAMPLE_SIDE))
        corner = next(blocks)
        if 2 * corner.grid.varied_cells > corner.cells.numbers.size:
            return corner
        return max(corner, *blocks, key=lambda block: block.grid.varied_cells)

    def _sweep_pieces(self, plan: Plan, anchoring: bool) -> None:
        tally, schedule = pieces.Tally(self._cells, self._job), _Schedule()
        for piece, loaded in self._loaded_pieces():
            if anchoring and schedule.is_due(loaded, tally):
                plan = anchored_plan(self._job.lexicon, plan.missing(), loaded, self._threads)
            self._sweep(loaded, plan)
            if plan.all_found():
                return
            tally.add([piece])

    def _loaded_pieces(self) -> Iterator[tuple[pieces.Piece, pieces.Loaded]]:
        waiting = pieces.cut(self._cells.shape, self._job.lexicon.keys.longest)
        while some := list(itertools.islice(waiting, min(self._threads.size, MOST_LOADED))):
            yield from self._threads.map(lambda _, piece: (piece, self._load(piece.window)), some)

    def _load(self, window: Window) -> pieces.Loaded:
        return pieces.load(self._cells, window, self._job)

    def _sweep(self, loaded: pieces.Loaded, plan: Plan) -> None:
        self._threads.map(
            lambda worker, share: self._sweeper(worker).sweep(loaded.grid, *share), plan.shares
        )

    def _sweeper(self, worker: int) -> Sweeper:
        if worker not in self._sweepers:
            self._sweepers[worker] = _new_sweeper(self._cells.shape, self._job)
        return self._sweepers[worker]
