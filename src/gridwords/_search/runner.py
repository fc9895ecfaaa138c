"""Runs a search's tasks on threads, which stop together at a timeout, an error or Ctrl-C.

The caller submits tasks and takes their results in an order of its own, so no result depends on
the number of threads or on their timing.
"""

import contextlib
import heapq
import itertools
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic, Self, TypeVar

import numpy as np

from gridwords._base.cores import usable_cores
from gridwords._base.deadline import Deadline
from gridwords._kernels.core.runtime import StopFlag
from gridwords._search.job import Job

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_WORKERS = 128  # each has scratch of its own, so a mistaken `workers` could fill the memory
_WATCH_SECONDS = 0.02  # between a waiting caller's looks at the clock
_MOST_IDLE = 16  # kernels whose scratch is kept between searches

# Once glibc has freed a block of some size, it keeps twice as much freed memory for reuse. That
# spares each search on a board of middle size thousands of page faults. The block is never touched.
np.empty(16 << 20, np.uint8)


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


class Task(Generic[Result]):
    """A call. An argument that is a task stands for that task's result."""

    def __init__(
        self, work: Callable[..., Result], arguments: tuple[Any, ...], deadline: Deadline
    ) -> None:
        self._work, self._arguments, self._deadline = work, arguments, deadline
        self._result: Result
        self._error: BaseException | None = None
        self.done = threading.Event()
        self.awaited = 0  # arguments that are not done
        self.followers: list[tuple[int, Task[Any]]] = []  # tasks that await this one

    def run(self) -> None:
        try:
            self._deadline.check()
            arguments = (one.result() if isinstance(one, Task) else one for one in self._arguments)
            self._result = self._work(*arguments)
        except BaseException as error:
            self._error = error
        self._arguments = ()  # they may hold a piece of the board

    def result(self) -> Result:
        while not self.done.wait(_WATCH_SECONDS):
            self._deadline.check()
        if self._error:
            raise self._error
        return self._result


class Runner:
    """A task starts once its arguments are done, the earliest first. With one worker there are no
    threads, and each task runs as it is submitted."""

    def __init__(self, job: Job, most_tasks: int = _MOST_WORKERS) -> None:
        self.workers = 1 if most_tasks <= 1 else min(worker_count(job), most_tasks)
        self._deadline = job.deadline
        self._threads: list[threading.Thread] = []
        self._numbers = itertools.count()
        self._ready: list[tuple[int, Task[Any]]] = []  # a heap
        self._changed = threading.Condition()
        self._is_closed, self._stop = False, StopFlag()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: object, *_: object) -> None:
        if error_type:
            self._deadline.call_off()
        self._stop.set()
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()
        for thread in self._threads:
            with contextlib.suppress(RuntimeError):  # if it has yet to start, it will end at once
                thread.join()

    def submit(self, work: Callable[..., Result], *arguments: Any) -> Task[Result]:
        task = Task(work, arguments, self._deadline)
        if self.workers == 1:
            task.run()
            task.done.set()
            task.result()  # raises at once, if it failed
            return task
        with self._changed:
            entry = next(self._numbers), task
            for argument in arguments:
                if isinstance(argument, Task) and not argument.done.is_set():
                    argument.followers.append(entry)
                    task.awaited += 1
            self._queue_if_ready(entry)
        if len(self._threads) < self.workers:
            thread = threading.Thread(target=self._serve, name="gridwords", daemon=True)
            self._threads.append(thread)  # first, since Ctrl-C may come while it starts
            thread.start()
        return task

    def map(self, work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        """The results in order. Only a few are held at a time."""
        if self.workers == 1:
            return map(work, self._deadline.each(items))
        tasks = (self.submit(work, item) for item in items)
        return map(Task.result, read_ahead(tasks, 4 * self.workers))

    def _queue_if_ready(self, entry: tuple[int, Task[Any]]) -> None:
        if not entry[1].awaited:
            heapq.heappush(self._ready, entry)
            self._changed.notify()

    def _serve(self) -> None:
        self._stop.cover_this_thread()
        while task := self._next_task():
            task.run()
            with self._changed:
                task.done.set()
                while task.followers:
                    entry = task.followers.pop()
                    entry[1].awaited -= 1
                    self._queue_if_ready(entry)

    def _next_task(self) -> Task[Any] | None:
        with self._changed:
            self._changed.wait_for(lambda: self._ready or self._is_closed)
            return None if self._is_closed else heapq.heappop(self._ready)[1]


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
