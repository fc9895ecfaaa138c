"""Sweeps a board in waves of pieces, each of which looks only for the words still missing."""

import functools
import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from gridwords._cells import AnyCells, MappedCells, Stack, dask_array_of, whole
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
REPLAN_AREA = 5  # but only while the board is this many times what was searched
WAVES = (8, 32, 32, 64, 128, 256, 512, 1024)  # pieces in each; the last repeats
PIECES_PER_LANE = 16  # already searched; lanes repeat little work once new words are rare
MOST_LANES = 8
DASK_WAVES = (8, 64, 512, 1024)
DASK_LANE_PIECES = 2  # each lane is a task

# Given a plan and the missing words, it yields what is found in each piece of a wave.
SweepWave = Callable[[Plan | None, NDArray[np.bool_]], Iterator[Iterable[Finds]]]
Wave = tuple[list[Piece], SweepWave]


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

    def run(self) -> Finds:
        cells, job, total = self._cells, self._job, pieces.area(whole(self._cells))
        if total <= PLAIN_CELLS:
            self._sweep_plainly(load(cells, whole(cells), job))
            return Finds.joined(self._found)
        waiting, to_load = itertools.tee(pieces.cut(cells.shape, job.lexicon.keys.longest))
        if is_dask := dask_array_of(cells) is not None:
            # Each read may load a whole chunk, so only the first piece is read here, and once.
            loaded = iter([corner := load(cells, next(to_load).window, job)])
            sample = self._sample(corner.cells)
        else:
            loaded = lanes.load_ahead(cells, to_load, job, self._runner)
            sample = self._sample(cells)
        # The sample holds the short words, which are not worth an anchor.
        steps = self._sweep_plainly(sample) * total / sample.cells.numbers.size
        if missing := np.count_nonzero(self._is_missing):
            first = next(loaded)
            typical = max(first, sample, key=lambda piece: piece.grid.varied_cells)
            in_waves = self._dask_waves if is_dask else self._thread_waves
            waves = in_waves(waiting, itertools.chain([first], loaded))
            self._sweep_waves(waves, typical if steps > STEPS_PER_ANCHOR * missing else None)
        return Finds.joined(self._found)

    def _sample(self, cells: AnyCells) -> Loaded:
        """The first corner; or, if holes or one filler take up half of it, a better block."""
        windows, columns = pieces.samples(cells.shape, SAMPLE_SIDE), self._cells.shape[1]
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

    def _sweep_waves(self, waves: Iterator[Wave], typical: Loaded | None) -> None:
        """With anchors chosen for a typical piece, if one is given."""
        searched, plan, planned_at = Searched(self._cells, self._job), None, 0
        for wave, sweep in waves:
            is_stale = searched.done >= REPLAN_GROWTH * planned_at
            if typical and is_stale and searched.total > REPLAN_AREA * searched.done:
                missing = np.flatnonzero(self._is_missing).astype(np.uint32)
                plan = Plan(missing, typical, self._job, self._runner)
                planned_at = max(searched.done, pieces.area(wave[0].core))
            for piece, parts in zip(wave, sweep(plan, self._is_missing.copy()), strict=True):
                self._keep(parts)
                if not self._is_missing.any():
                    return
                searched.add(piece.core)

    def _thread_waves(self, waiting: Iterator[Piece], loaded: Iterator[Loaded]) -> Iterator[Wave]:
        # Threads meet at the end of a wave, so a board that needs just one plan has just one wave.
        replanned = REPLAN_AREA * WAVES[0] * pieces.PIECE_SIDE**2
        sizes, done = WAVES if pieces.area(whole(self._cells)) > replanned else WAVES[-1:], 0
        for wave in pieces.in_waves(waiting, sizes):
            lane_count = max(1, min(done // PIECES_PER_LANE, MOST_LANES))
            yield wave, self._on_threads(itertools.islice(loaded, len(wave)), lane_count)
            done += len(wave)

    def _dask_waves(self, waiting: Iterator[Piece], first: Iterator[Loaded]) -> Iterator[Wave]:
        from gridwords._search.dask import Chunks

        yield [next(waiting)], self._on_threads(first, 1)
        assert isinstance(self._cells, MappedCells)
        chunks = Chunks(self._cells)
        for wave in pieces.in_waves(waiting, DASK_WAVES):
            yield wave, functools.partial(_sweep_with_dask, chunks, wave, self._job)

    def _on_threads(self, loaded: Iterator[Loaded], lane_count: int) -> SweepWave:
        job, runner = self._job, self._runner
        return functools.partial(lanes.sweep_pieces, loaded, lane_count, job=job, runner=runner)

    def _keep(self, parts: Iterable[Finds]) -> None:
        """Of one piece's finds, those of words that no earlier piece had."""
        if not (parts := [part for part in parts if len(part.entries)]):
            return
        words = np.concatenate([part.entries["word"] for part in parts], dtype=np.intp)
        is_new = self._is_missing[words]
        self._found += parts if is_new.all() else [Finds.joined(parts).where(is_new)]
        self._is_missing[words] = False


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
