"""Runs a search's tasks: on threads that stop together, or on the scheduler of a Dask board.

The caller takes the results in an order of its own, so none depends on the number of workers or on
their timing.
"""

import contextlib
import functools
import itertools
import queue
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic, Self, TypeVar

from gridwords._base.cores import usable_cores
from gridwords._base.deadline import Deadline, poll
from gridwords._cells import AnyCells, MappedCells, Window, dask_array_of, whole
from gridwords._kernels.core.runtime import StopFlag
from gridwords._search.chunks import area, in_rounds
from gridwords._search.job import ChunkSearch, Job

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_WORKERS = 128  # each has scratch of its own, so a mistaken `workers` could fill the memory
_WATCH_SECONDS = 0.02  # between a waiting caller's looks at the clock
_DASK_ROUNDS = (8, 64)  # tasks; the result of each may name every word
_MOST_IDLE = 16  # kernels whose scratch is kept between searches


class Task(Generic[Result]):
    """A call that some thread will make."""

    def __init__(self, work: Callable[..., Result], arguments: tuple[Any, ...]) -> None:
        self._call = functools.partial(work, *arguments)
        self._error: BaseException | None = None
        self._unfinished = threading.Lock()
        self._unfinished.acquire()

    def run(self) -> None:
        try:
            poll()
            self._result = self._call()
        except BaseException as error:
            self._error = error
        del self._call  # it may hold a chunk of the board
        self._unfinished.release()

    def result(self) -> Result:
        while not self._unfinished.acquire(timeout=_WATCH_SECONDS):
            poll()
        self._unfinished.release()
        poll()
        if self._error:
            raise self._error
        return self._result


class Threads:
    """Tasks start in the order given, so a task may wait for the result of an earlier one. With
    one worker there are no threads, and each task runs as it is submitted.

    A `ThreadPoolExecutor` kept fewer cores busy, and takes no work after the main thread's end.
    """

    def __init__(self, job: Job, most_tasks: int = _MOST_WORKERS) -> None:
        self.workers = 1 if most_tasks <= 1 else min(worker_count(job), most_tasks)
        self._threads: list[threading.Thread] = []
        self._waiting: queue.Queue[Task[Any] | None] = queue.Queue()
        self._deadline, self._stop = Deadline(), StopFlag()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._deadline.call_off()
        self._stop.set()
        if sys.is_finalizing():  # an unfinished stream ends here, and its threads are frozen
            return
        for _thread in self._threads:
            self._waiting.put(None)
        for thread in self._threads:
            with contextlib.suppress(RuntimeError):  # if it has yet to start, it will end at once
                thread.join()

    def submit(self, work: Callable[..., Result], *arguments: Any) -> Task[Result]:
        task = Task(work, arguments)
        if self.workers == 1:
            task.run()
            task.result()  # raises at once, if it failed
            return task
        self._waiting.put(task)
        if len(self._threads) < self.workers:
            thread = threading.Thread(target=self._serve, name="gridwords", daemon=True)
            self._threads.append(thread)  # first, since Ctrl-C may come while it starts
            thread.start()
        return task

    def map(self, work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        """The results in order. Only a few are held at a time."""
        tasks = (self.submit(work, item) for item in items)
        return map(Task.result, read_ahead(tasks, 4 * self.workers * (self.workers > 1)))

    def _serve(self) -> None:
        self._deadline.cover_this_thread()
        self._stop.cover_this_thread()
        while task := self._waiting.get():
            task.run()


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
