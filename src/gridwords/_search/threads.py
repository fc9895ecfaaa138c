"""Worker threads that stop together.

Ctrl-C and the garbage collector may break in between any two steps. So nothing here takes a lock
in Python code, as `threading.Thread`, `queue.Queue` and `ThreadPoolExecutor` do: such a lock can
stay taken for ever.
"""

import _thread
import functools
import itertools
import os
import queue
import weakref
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic, Self, TypeVar

from gridwords._base.cores import usable_cores
from gridwords._base.deadline import CalledOffError, Deadline, poll
from gridwords._kernels.core.runtime import StopFlag
from gridwords._search.job import Job

Item = TypeVar("Item")
Result = TypeVar("Result")
Errors = dict["Task[Any]", BaseException]

_MOST_WORKERS = 128  # each has scratch of its own, so a mistaken `workers` could fill the memory
_WATCH_SECONDS = 0.02  # between a waiting caller's looks at the clock


class Task(Generic[Result]):
    """A call that some thread will make. If it fails, it puts the error in `errors`."""

    def __init__(self, call: Callable[[], Result], errors: Errors) -> None:
        self._call, self._errors = call, errors
        self._process, self._unfinished = os.getpid(), _taken_lock()

    def run(self) -> None:
        try:
            poll()
            self._result = self._call()
        except CalledOffError:
            pass  # `result` raises it anew
        except BaseException as error:
            self._errors[self] = error
        del self._call  # it may hold a chunk of the board
        self._unfinished.release()

    def result(self) -> Result:
        if self._process != os.getpid():
            raise RuntimeError(
                "this search began before the process forked, and a child has none of its threads; "
                "start the search in the child"
            )
        while not self._unfinished.acquire(timeout=_WATCH_SECONDS):
            poll()
        self._unfinished.release()
        poll()
        if self in self._errors:
            raise self._errors[self]
        return self._result


class Threads:
    """Tasks start in the order given, so a task may wait for the result of an earlier one. With
    one worker there are no threads, and each task runs as it is submitted."""

    def __init__(self, job: Job, most_tasks: int = _MOST_WORKERS) -> None:
        self.workers = 1 if most_tasks <= 1 else min(worker_count(job), most_tasks)
        self._unstarted = self.workers if self.workers > 1 else 0
        self._running: list[_thread.LockType] = []  # each thread frees its lock as it ends
        self._waiting: queue.SimpleQueue[object] = queue.SimpleQueue()
        self._errors: Errors = {}
        self._deadline, self._stop, self._process = Deadline(), StopFlag(), os.getpid()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        self._deadline.call_off()
        self._stop.set()
        self._waiting.put(None)
        # A dropped stream may be collected on any thread, while that holds what a worker needs.
        if error_type is not GeneratorExit and self._process == os.getpid():
            for running in self._running:
                running.acquire()
        self._errors.clear()  # a traceback leads back here, and that cycle would keep the board

    def submit(self, work: Callable[..., Result], *arguments: Any) -> Task[Result]:
        task = Task(functools.partial(work, *arguments), self._errors)
        if self._unstarted:
            self._start_thread()
        if self._running:
            self._waiting.put(task)
        else:
            task.run()
            task.result()  # raises at once, if it failed
        return task

    def map(self, work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        """The results in order. Only a few are held at a time."""
        tasks = (self.submit(work, item) for item in items)
        return map(Task.result, read_ahead(tasks, 4 * self.workers * (self.workers > 1)))

    def _start_thread(self) -> None:
        # Should Ctrl-C cut `__exit__` short, the thread ends when this object does.
        owner, running = weakref.ref(self, self._waiting.put), _taken_lock()
        try:
            _thread.start_new_thread(
                _serve, (self._waiting, self._deadline, self._stop, running, owner)
            )
        except RuntimeError:  # the system has no more to give
            self._unstarted = 0
        else:
            self._unstarted -= 1
            self._running.append(running)


def _serve(
    waiting: queue.SimpleQueue[object],
    deadline: Deadline,
    stop: StopFlag,
    running: _thread.LockType,
    owner: object,
) -> None:
    """Runs tasks until something else comes, and passes that on to the next thread."""
    try:
        deadline.cover_this_thread()
        stop.cover_this_thread()
        while isinstance(task := waiting.get(), Task):
            task.run()
            del task  # an error may lead from it back to the owner
        waiting.put(None)
    finally:
        running.release()


def _taken_lock() -> _thread.LockType:
    lock = _thread.allocate_lock()
    lock.acquire()
    return lock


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
