"""Runs a search's tasks: on threads that stop together, or on the scheduler of a Dask board.

The caller takes the results in an order of its own, so none depends on the number of workers or on
their timing.
"""

import itertools
from collections import deque
from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from gridwords._cells import AnyCells, MappedCells, Window, dask_array_of, whole
from gridwords._search.chunks import area, in_rounds
from gridwords._search.job import ChunkSearch, Job
from gridwords._search.threads import Threads

Item = TypeVar("Item")
Result = TypeVar("Result")

_DASK_ROUNDS = (8, 64)  # tasks; the result of each may name every word
_MOST_IDLE = 16  # kernels whose scratch is kept between searches


def task_side(cells: AnyCells, job: Job, on_threads: int) -> int:
    """Of the chunks to search. A task costs Dask too much for small ones."""
    return on_threads if dask_array_of(cells) is None else job.tuning.chunk_side


def map_chunks(
    search: ChunkSearch[Result], cells: AnyCells, chunks: Iterator[Window], job: Job
) -> Iterator[Result]:
    """Each chunk's result, in order, with reports of progress. Dropping them ends the tasks."""
    own_job, first_two = job.for_one_task(), list(itertools.islice(chunks, 2))
    to_search, to_report = itertools.tee(itertools.chain(first_two, chunks))
    searched = Searched(cells, job)
    with Threads(job if len(first_two) > 1 else own_job) as threads:
        if dask_array_of(cells) is None:
            results = threads.map(lambda chunk: search(cells, chunk, own_job), to_search)
        else:
            from gridwords._search.dask import map_with_dask

            rounds = (
                map_with_dask(search, cells, some, job)
                for some in in_rounds(to_search, _DASK_ROUNDS)
            )
            results = itertools.chain.from_iterable(rounds)
        for chunk, result in zip(to_report, results, strict=True):
            yield result
            searched.add(chunk)


class Searched:
    """The cells searched so far. It reports them, and gives a mapped board's pages back."""

    def __init__(self, cells: AnyCells, job: Job) -> None:
        self.done, self.total = 0, area(whole(cells))
        self._cells, self._job, self._released = cells, job, 0

    def add(self, chunk: Window) -> None:
        self.done += area(chunk)
        is_due = self.done >= self._released + self._job.tuning.released_cells
        if is_due and isinstance(self._cells, MappedCells):
            self._cells.release()
            self._released = self.done
        if self.done < self.total:  # the caller reports the end
            self._job.progress(self.done, self.total)


class KernelPool(Generic[Item]):
    """Kernels that no thread is using. Keeping them spares a search the cost of fresh pages."""

    def __init__(self, make: Callable[[], Item]) -> None:
        self._make, self._idle = make, deque[Item](maxlen=_MOST_IDLE)
        self.give_back = self._idle.append  # not after an error, which may leave scratch dirty

    def take(self) -> Item:
        try:
            return self._idle.pop()
        except IndexError:
            return self._make()
