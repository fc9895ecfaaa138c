"""Sweeps a board in waves of pieces, each of which looks only for the words still missing."""

import functools
import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from gridwords._cells import AnyCells, Cells, Stack, dask_array_of, whole
from gridwords._finds import Finds, Scores, Stats
from gridwords._kernels.core.find_log import FindLog
from gridwords._kernels.core.grid import Grid
from gridwords._kernels.sweep.stack import score_stack
from gridwords._kernels.sweep.wanted import WantedWords
from gridwords._rules.rules import moves_of, scoring_of
from gridwords._search import lanes, pieces
from gridwords._search.job import Job
from gridwords._search.pieces import Piece
from gridwords._search.plan import Plan
from gridwords._search.progress import Searched
from gridwords._search.readings import Loaded, load, load_part, readings_for
from gridwords._search.runner import Runner

if TYPE_CHECKING:
    from gridwords._search.dask import Chunks

PLAIN_CELLS = 100_000  # a board up to this size is simply swept once
THREADED_WORK = 10**8  # cells times words; about a millisecond's search
SAMPLE_SIDE = 128
STEPS_PER_ANCHOR = 800  # anchors pay if, at the sample's rate, a word would take more
REPLAN_GROWTH = 8  # choose anchors anew each time the cells searched have grown this much
REPLAN_AREA = 4  # but only while the board is this many times what was searched
WAVES = (8, 32, 32, 64, 128, 256, 512, 1024)  # pieces in each; the last repeats
LANE_PIECES, MOST_LANES = 16, 8
DASK_WAVES = (8, 64, 512, 1024)
DASK_LANE_PIECES = 2  # each lane is a task


def search(cells: AnyCells, job: Job) -> Finds:
    if pieces.area(whole(cells)) * len(job.lexicon) < THREADED_WORK:
        job = job._replace(workers=job.workers or 1)
    with Runner(job) as runner:
        return _Sweep(cells, job, runner).run()


def score(stack: Stack, job: Job, stats: Stats, by_word: Scores | None) -> None:
    """Fill `stats`, for boards of up to `PLAIN_CELLS`."""
    lexicon, rules = job.lexicon, job.rules
    classes = readings_for(stack.tiles, job).classes(job.deadline)
    grid = Grid(*stack.shape, classes, moves_of(rules))
    wanted = WantedWords(lexicon.keys, lexicon.trie, lexicon.lengths >= rules.min_length)
    sweeper, log = lanes.sweepers.take(), FindLog(scoring_of(rules), lexicon.lengths)
    score_stack(sweeper, grid, wanted, log, job.deadline.check, stack.numbers, by_word, stats)
    lanes.sweepers.give_back(sweeper)


class _Sweep:
    def __init__(self, cells: AnyCells, job: Job, runner: Runner) -> None:
        self._cells, self._job, self._runner = cells, job, runner
        self._is_missing = job.lexicon.lengths >= job.rules.min_length
        self._found: list[Finds] = []
        self._pieces = pieces.cut(cells.shape, job.lexicon.keys.longest)
        # Each read of a Dask array may load a whole chunk, so its first piece is read just once.
        self._dask_corner: Cells | None = None
        if dask_array_of(cells) is not None and pieces.area(whole(cells)) > PLAIN_CELLS:
            self._first_piece = next(self._pieces)
            self._dask_corner = cells.read(self._first_piece.window)

    def run(self) -> Finds:
        total = pieces.area(whole(self._cells))
        if total <= PLAIN_CELLS:
            self._sweep_plainly(load(self._cells, whole(self._cells), self._job))
            return Finds.joined(self._found)
        # A sample of a large board holds the short words, which are not worth an anchor.
        steps = self._sweep_plainly(sample := self._sample())
        if missing := np.count_nonzero(self._is_missing):
            do_anchors_pay = steps * total / sample.cells.numbers.size > STEPS_PER_ANCHOR * missing
            self._sweep_waves(sample if do_anchors_pay else None)
        return Finds.joined(self._found)

    def _sample(self) -> Loaded:
        """The first corner; or, if holes or one filler take up half of it, a better block."""
        cells, columns = self._dask_corner or self._cells, self._cells.shape[1]
        windows = pieces.samples(cells.shape, SAMPLE_SIDE)
        blocks = (load_part(cells.read(window), window, columns, self._job) for window in windows)
        corner = next(blocks)
        if 2 * corner.grid.varied_cells > corner.cells.numbers.size:
            return corner
        return max(corner, *blocks, key=lambda block: block.grid.varied_cells)

    def _sweep_plainly(self, loaded: Loaded) -> int:
        """Return the number of steps."""
        tasks = lanes.Lane(None, self._is_missing, self._job).sweep(loaded.grid, self._runner)
        self._keep(task.result().finds for task in tasks)
        return sum(task.result().steps for task in tasks)

    def _sweep_waves(self, sample: Loaded | None) -> None:
        """With anchors chosen for a sample, if there is one."""
        searched, plan, planned_at = Searched(self._cells, self._job), None, 0
        for wave, sweep in self._waves():
            is_stale = searched.done >= REPLAN_GROWTH * planned_at
            if sample and (not plan or (is_stale and searched.total > REPLAN_AREA * searched.done)):
                missing = np.flatnonzero(self._is_missing).astype(np.uint32)
                plan = Plan(missing, sample, self._job, self._runner)
                planned_at = max(searched.done, pieces.area(wave[0].core))
            for piece, parts in zip(wave, sweep(plan, self._is_missing.copy()), strict=True):
                self._keep(parts)
                if not self._is_missing.any():
                    return
                searched.add(piece.core)

    def _waves(self) -> Iterator[tuple[list[Piece], "_SweepWave"]]:
        """Each wave, with the function that sweeps it on threads or on Dask's workers."""
        cells, job, runner = self._cells, self._job, self._runner
        sweep_here = functools.partial(lanes.sweep_pieces, job=job, runner=runner)
        if self._dask_corner:
            from gridwords._search.dask import Chunks

            first = load_part(self._dask_corner, self._first_piece.window, cells.shape[1], job)
            yield [self._first_piece], functools.partial(sweep_here, [first], 1)
            chunks = Chunks(dask_array_of(cells))
            for wave in pieces.in_waves(self._pieces, DASK_WAVES):
                yield wave, functools.partial(_sweep_with_dask, chunks, wave, job)
            return
        waiting, to_load = itertools.tee(self._pieces)
        loaded = lanes.load_ahead(cells, to_load, job, runner)
        for wave in pieces.in_waves(waiting, WAVES):
            count = max(1, min(len(wave) // LANE_PIECES, MOST_LANES))
            own = itertools.islice(loaded, len(wave))
            yield wave, functools.partial(sweep_here, own, count)

    def _keep(self, parts: Iterable[Finds]) -> None:
        """The finds of words that no earlier part had."""
        for finds in parts:
            if len(words := finds.entries["word"].astype(np.intp)):
                is_new = self._is_missing[words]
                self._found.append(finds if is_new.all() else finds.where(is_new))
                self._is_missing[words] = False


_SweepWave = Callable[[Plan | None, NDArray[np.bool_]], Iterator[Iterable[Finds]]]


def _sweep_with_dask(
    chunks: "Chunks", wave: list[Piece], job: Job, plan: Plan | None, is_missing: NDArray[np.bool_]
) -> Iterator[list[Finds]]:
    work = functools.partial(_sweep_lane, plan, is_missing)
    tasks = pieces.in_waves(iter(wave), [DASK_LANE_PIECES])
    return ([finds] for lane in chunks.map(work, tasks, job) for finds in lane)


def _sweep_lane(
    plan: Plan | None, is_missing: NDArray[np.bool_], cells: AnyCells, lane: list[Piece], job: Job
) -> list[Finds]:
    with Runner(job) as runner:
        loaded = lanes.load_ahead(cells, lane, job, runner)
        return list(map(Finds.joined, lanes.sweep_pieces(loaded, 1, plan, is_missing, job, runner)))
