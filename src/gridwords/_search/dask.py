"""Runs tasks on the scheduler of a Dask array, each with the chunks under its pieces."""

import bisect
import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic, TypeVar

import numpy as np
from dask.base import compute
from dask.delayed import delayed
from numpy.typing import NDArray

from gridwords._cells import AnyCells, MappedCells, Window, unmasked
from gridwords._search.job import Job
from gridwords._search.pieces import Piece

Answer = TypeVar("Answer")
Edges = list[list[int]]  # where the chunks start and end, down and across
Place = tuple[int, int]  # of a chunk


class Chunks:
    """Slices of the array itself would each get a copy of the task that loads their chunk."""

    def __init__(self, cells: MappedCells) -> None:
        self._chunks, self._hidden = cells.array.to_delayed(), cells.hidden
        self._edges = [[0, *itertools.accumulate(sizes)] for sizes in cells.array.chunks]

    def map(
        self,
        work: Callable[[AnyCells, list[Piece], Job], Answer],
        tasks: Iterable[list[Piece]],
        job: Job,
    ) -> list[Answer]:
        """Call `work(board, pieces, job)` for each task. It may read the windows of its pieces."""
        job.deadline.check()
        shared, calls = delayed(_Work(work, self._edges, self._hidden, job.for_one_task())), []
        for pieces in tasks:
            rows = (row for piece in pieces for row in _parts_of(piece.window, self._edges))
            places = sorted({place for row in rows for place, _ in row})
            chunks = [self._chunks[place] for place in places]
            calls.append(shared.run(delayed((places, pieces), traverse=False), chunks))
        try:
            return list(compute(*calls))
        except BaseException:
            job.deadline.call_off()  # ends tasks still running on this process's threads
            raise


class _Work(Generic[Answer]):
    """What all tasks of a wave share; it travels to each machine once."""

    def __init__(
        self,
        work: Callable[[AnyCells, list[Piece], Job], Answer],
        edges: Edges,
        hidden: frozenset[str],
        job: Job,
    ) -> None:
        self._work, self._edges, self._hidden, self._job = work, edges, hidden, job

    def run(self, task: tuple[list[Place], list[Piece]], chunks: list[NDArray[Any]]) -> Answer:
        places, pieces = task
        array = _SomeChunks(self._edges, dict(zip(places, chunks, strict=True)))
        return self._work(MappedCells(array, self._hidden), pieces, self._job)


class _SomeChunks:
    """Stands for the whole array in a task that has only some of its chunks."""

    def __init__(self, edges: Edges, chunks: dict[Place, NDArray[Any]]) -> None:
        self._edges, self._chunks = edges, chunks
        self.shape = edges[0][-1], edges[1][-1]

    def __getitem__(self, window: Window) -> NDArray[Any]:
        rows = _parts_of(window, self._edges)
        return np.block([[unmasked(self._chunks[at][part]) for at, part in row] for row in rows])


def _parts_of(window: Window, edges: Edges) -> list[list[tuple[Place, Window]]]:
    """Each chunk that a window runs over, and its part of that; in rows."""
    down, across = (list(_spans(*pair)) for pair in zip(edges, window, strict=True))
    return [[((i, j), (rows, columns)) for j, columns in across] for i, rows in down]


def _spans(edges: list[int], side: slice) -> Iterator[tuple[int, slice]]:
    for at in range(
        bisect.bisect_right(edges, side.start) - 1, bisect.bisect_left(edges, side.stop)
    ):
        yield at, slice(max(side.start - edges[at], 0), side.stop - edges[at])
