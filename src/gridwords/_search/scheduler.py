"""Runs a search's tasks: on threads that stop together, or on the scheduler of a Dask board.

The caller takes the results in an order of its own, so none depends on the number of workers or on
their timing.
"""

import functools
import itertools
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from gridwords._base.caching import cached_property
from gridwords._base.cores import usable_cores
from gridwords._base.deadline import Deadline, poll
from gridwords._cells import AnyCells, MappedCells, Window, dask_array_of, whole
from gridwords._kernels.core.runtime import StopFlag
from gridwords._search.chunks import area, in_rounds
from gridwords._search.job import Job

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

Item = TypeVar("Item")
Result = TypeVar("Result")
# It may read as far from its chunk as the longest word reaches.
ChunkSearch = Callable[[AnyCells, Window, Job], Result]

_MOST_WORKERS = 128  # each has scratch of its own, so a mistaken `workers` could fill the memory
_WATCH_SECONDS = 0.02  # between a waiting caller's looks at the clock
_DASK_ROUNDS = (8, 64)  # tasks; the result of each may name every word
_MOST_IDLE = 16  # kernels whose scratch is kept between searches


class Threads:
    """Tasks start in the order given, so a task may wait for the result of an earlier one. With
    one worker there are no threads, and each task runs as it is submitted."""

    def __init__(self, job: Job, most_tasks: int = _MOST_WORKERS) -> None:
        self.workers = 1 if most_tasks <= 1 else min(worker_count(job), most_tasks)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if "_pool" in vars(self):
            self._deadline.call_off()
            self._stop.set()
            self._pool.shutdown(cancel_futures=True)

    def submit(self, work: Callable[..., Result], *arguments: Any) -> Callable[[], Result]:
        """Returns a function that waits for the result."""
        if self.workers > 1:
            try:
                return functools.partial(_result_of, self._pool.submit(work, *arguments))
            except RuntimeError as error:
                # A pool takes no work once the main thread has ended, though others may go on.
                if "shutdown" not in str(error):
                    raise
        poll()
        result = work(*arguments)
        return lambda: result

    def map(self, work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        """The results in order. The first tasks start at once, and few are ahead at any time."""
        tasks = (self.submit(work, item) for item in items)
        return (wait() for wait in read_ahead(tasks, 4 * self.workers * (self.workers > 1)))

    @cached_property
    def _pool(self) -> "ThreadPoolExecutor":
        from concurrent.futures import ThreadPoolExecutor

        self._deadline, self._stop = Deadline(), StopFlag()
        return ThreadPoolExecutor(self.workers, "gridwords", _cover, (self._deadline, self._stop))


def _cover(deadline: Deadline, stop: StopFlag) -> None:
    deadline.cover_this_thread()
    stop.cover_this_thread()


def _result_of(future: "Future[Result]") -> Result:
    while True:
        poll()
        try:
            future.exception(_WATCH_SECONDS)
        except TimeoutError:  # of this wait; a task's own is returned
            continue
        return future.result()


def worker_count(job: Job) -> int:
    return min(job.workers or usable_cores(), _MOST_WORKERS)


def read_ahead(items: Iterator[Item], count: int) -> Iterator[Item]:
    """The same items. From now on, so many more are taken from the source than were asked for."""
    taken = deque(itertools.islice(items, count))

    def in_turn() -> Iterator[Item]:
        for item in items:
            taken.append(item)
            yield taken.popleft()
        while taken:
            yield taken.popleft()

    return in_turn()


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
