"""Runs tasks on the scheduler of a Dask array. A block is one of that array's own parts."""

import bisect
import contextvars
import itertools
import time
from collections.abc import Iterator
from typing import Any, Generic, TypeVar

import numpy as np
from dask.array.core import block, from_delayed
from dask.base import compute, get_scheduler
from dask.delayed import delayed
from numpy.typing import NDArray

from gridwords._base.deadline import Deadline, poll
from gridwords._cells import AnyCells, MappedCells, Window, dask_array_of, unmasked
from gridwords._search.chunks import shape_of, with_halo
from gridwords._search.job import ChunkSearch, Job

Result = TypeVar("Result")
Edges = list[list[int]]  # where the blocks start and end, down and across
Place = tuple[int, int]  # of a block

_WATCH_SECONDS = 0.005


def map_with_dask(
    search: ChunkSearch[Result],
    cells: AnyCells,
    chunks: list[Window],
    job: Job,
) -> list[Result]:
    """One round of tasks."""
    poll()
    deadline, client = Deadline(), getattr(get_scheduler(), "__self__", None)
    tasks = list(_tasks(search, cells, chunks, job, deadline))
    try:
        return _on_cluster(client, tasks) if hasattr(client, "cancel") else list(compute(*tasks))
    finally:
        deadline.call_off()  # after an error, ends tasks on this process's threads


def _on_cluster(client: Any, tasks: list[Any]) -> list[Any]:
    """The client's own way of waiting leaves errors behind when it is interrupted."""
    futures = client.compute(tasks)
    try:
        for future in futures:
            while not future.done():
                poll()
                time.sleep(_WATCH_SECONDS)
            if future.status != "finished":
                future.result()  # raises
        return list(client.gather(futures))
    except BaseException:
        client.cancel(futures)
        raise


def lazy_array(search: ChunkSearch[NDArray[np.int64]], cells: AnyCells, job: Job) -> Any:
    """With a number for each cell, in blocks like the board's."""
    down, across = (
        [slice(*ends) for ends in itertools.pairwise(sorted(set(edges)))] for edges in _edges(cells)
    )
    chunks = list(itertools.product(down, across))
    blocks = (
        from_delayed(task, shape_of(chunk), np.int64)
        for chunk, task in zip(chunks, _tasks(search, cells, chunks, job, Deadline()), strict=True)
    )
    return block([[next(blocks) for _ in across] for _ in down])


def _tasks(
    search: ChunkSearch[Any], cells: AnyCells, chunks: list[Window], job: Job, deadline: Deadline
) -> Iterator[Any]:
    """Each gets the blocks under its chunk and the halo. A slice of the array itself would get a
    copy of the tasks that load those."""
    assert isinstance(cells, MappedCells)
    blocks, edges = cells.array.to_delayed(), _edges(cells)
    shared = delayed(_Search(search, edges, cells.hidden, job.for_one_task(), deadline))
    for chunk in chunks:
        window = with_halo(chunk, job.farthest_read, cells.shape)
        places = [place for row in _parts_of(window, edges) for place, _ in row]
        yield shared.run(delayed((places, chunk), traverse=False), [blocks[at] for at in places])


def _edges(cells: AnyCells) -> Edges:
    return [[0, *itertools.accumulate(sizes)] for sizes in dask_array_of(cells).chunks]


class _Search(Generic[Result]):
    """What all tasks of a round share; it travels to each machine once."""

    def __init__(
        self,
        search: ChunkSearch[Result],
        edges: Edges,
        hidden: frozenset[str],
        job: Job,
        deadline: Deadline,
    ) -> None:
        self._search, self._edges, self._hidden = search, edges, hidden
        self._job, self._deadline = job, deadline

    def run(self, task: tuple[list[Place], Window], blocks: list[NDArray[Any]]) -> Result:
        places, chunk = task
        array = _SomeBlocks(self._edges, dict(zip(places, blocks, strict=True)))
        context = contextvars.Context()  # Dask's thread goes on to other work
        context.run(self._deadline.cover_this_thread)
        context.run(poll)
        return context.run(self._search, MappedCells(array, self._hidden), chunk, self._job)


class _SomeBlocks:
    """Stands for the whole array in a task that has only some of its blocks."""

    def __init__(self, edges: Edges, blocks: dict[Place, NDArray[Any]]) -> None:
        self._edges, self._blocks = edges, blocks
        self.shape = edges[0][-1], edges[1][-1]

    def __getitem__(self, window: Window) -> NDArray[Any]:
        rows = _parts_of(window, self._edges)
        return np.block([[unmasked(self._blocks[at][part]) for at, part in row] for row in rows])


def _parts_of(window: Window, edges: Edges) -> list[list[tuple[Place, Window]]]:
    """Each block that a window runs over, and its part of that; in rows."""
    down, across = (list(_spans(*pair)) for pair in zip(edges, window, strict=True))
    return [[((i, j), (rows, columns)) for j, columns in across] for i, rows in down]


def _spans(edges: list[int], side: slice) -> Iterator[tuple[int, slice]]:
    for at in range(
        bisect.bisect_right(edges, side.start) - 1, bisect.bisect_left(edges, side.stop)
    ):
        yield at, slice(max(side.start - edges[at], 0), side.stop - edges[at])
