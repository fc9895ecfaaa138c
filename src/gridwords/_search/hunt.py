"""Sweeps a board piece by piece, looking in each only for the words still missing."""

import itertools
from collections.abc import Iterator

from gridwords._cells import Cells, MappedCells, Window
from gridwords._kernels.sweep import Sweeper
from gridwords._lexicon import Lexicon
from gridwords._rules import Rules
from gridwords._search import pieces
from gridwords._search.crew import Crew, Deadline, Progress, ignore_progress
from gridwords._search.finds import Finds
from gridwords._search.plan import Plan, anchored_plan, plain_plan

PLAIN_CELLS = 100_000  # a board up to this size is simply swept once
CORNER_SIDE = 128
STEPS_AN_ANCHOR = 700  # anchors pay if, at the corner's rate, a word would take more
REPLAN_GROWTH = 8  # choose anchors anew each time the area searched has grown this much
MOST_LOADED = 16  # pieces in memory at once
RELEASE_EVERY = 32  # pieces; sooner, and neighbours would fault the same pages in again


def hunt(
    cells: Cells | MappedCells,
    lexicon: Lexicon,
    rules: Rules,
    deadline: Deadline,
    threads: int = 1,
    progress: Progress = ignore_progress,
) -> Finds:
    with Crew(threads, deadline) as crew:
        return _Hunt(cells, lexicon, rules, crew).run(progress)


class _Hunt:
    def __init__(
        self, cells: Cells | MappedCells, lexicon: Lexicon, rules: Rules, crew: Crew
    ) -> None:
        self._cells, self._lexicon, self._rules, self._crew = cells, lexicon, rules, crew
        self._sweepers: dict[int, Sweeper] = {}

    def run(self, progress: Progress) -> Finds:
        rows, columns = shape = self._cells.shape
        total = rows * columns
        progress(0, total)
        plan = plain_plan(self._lexicon, self._rules.min_length, self._crew.size > 1)
        # A corner of a large board holds the short words, which are not worth an anchor.
        height, width = shape if total <= PLAIN_CELLS else pieces.block_shape(shape, CORNER_SIDE)
        self._sweep(self._load((slice(0, height), slice(0, width))), plan)
        if total > PLAIN_CELLS:
            steps = sum(sweeper.steps for sweeper in self._sweepers.values())
            pays = steps * total / (height * width) > STEPS_AN_ANCHOR * len(plan.missing())
            self._sweep_pieces(plan, pays, progress, total)
        progress(total, total)
        return Finds.joined(Finds(*sweeper.trails.arrays()) for sweeper in self._sweepers.values())

    def _sweep_pieces(self, plan: Plan, anchoring: bool, progress: Progress, total: int) -> None:
        done = replan_at = 0
        planned_joins: frozenset[bytes] = frozenset()
        for number, (piece, loaded) in enumerate(self._loaded_pieces(), 1):
            if plan.all_found():
                return
            if anchoring and (done >= replan_at or not loaded.tileset.joins <= planned_joins):
                plan = anchored_plan(self._lexicon, plan.missing(), loaded.grid, self._crew)
                replan_at = REPLAN_GROWTH * (done or pieces.area(piece.core))
                planned_joins = loaded.tileset.joins
            self._sweep(loaded, plan)
            if isinstance(self._cells, MappedCells) and number % RELEASE_EVERY == 0:
                self._cells.release()
            done += pieces.area(piece.core)
            if done < total:
                progress(done, total)

    def _loaded_pieces(self) -> Iterator[tuple[pieces.Piece, pieces.Loaded]]:
        waiting = pieces.cut(self._cells.shape, self._lexicon.keys.longest)
        while some := list(itertools.islice(waiting, min(self._crew.size, MOST_LOADED))):
            yield from self._crew.map(lambda _, piece: (piece, self._load(piece.window)), some)

    def _load(self, window: Window) -> pieces.Loaded:
        return pieces.load(self._cells, window, self._lexicon, self._rules)

    def _sweep(self, loaded: pieces.Loaded, plan: Plan) -> None:
        self._crew.map(
            lambda worker, share: self._sweeper(worker).sweep(loaded.grid, *share), plan.shares
        )

    def _sweeper(self, worker: int) -> Sweeper:
        if worker not in self._sweepers:
            longest, (rows, columns) = self._lexicon.keys.longest, self._cells.shape
            self._sweepers[worker] = Sweeper(longest, rows * columns, self._crew.deadline.check)
        return self._sweepers[worker]
