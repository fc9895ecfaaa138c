"""Threads that share a list of tasks, and stop together at a time-out or Ctrl-C."""

import threading
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Self, TypeVar

from gridwords._cells import Stack
from gridwords._cores import usable_cores
from gridwords._search.job import Job

if TYPE_CHECKING:
    from concurrent.futures import ThreadPoolExecutor

Task = TypeVar("Task")
Result = TypeVar("Result")

_MOST_WORKERS = 128  # each has scratch of its own, so a mistaken `workers` could fill the memory
_TASK_CELLS = 1 << 12


class Threads:
    """The caller's thread, which is worker 0, and helpers that start when first needed."""

    def __init__(self, job: Job, worthwhile: bool = True) -> None:
        """As many as the job asks for; else all cores, if the work is enough to gain by them."""
        self.size = min(job.workers or (usable_cores() if worthwhile else 1), _MOST_WORKERS)
        self.deadline = job.deadline
        self._pool: ThreadPoolExecutor | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown()

    def map(self, work: Callable[[int, Task], Result], tasks: Sequence[Task]) -> list[Result]:
        """Call `work(worker, task)` for each task, and give the results in order."""
        self.deadline.check()
        helpers = min(self.size, len(tasks)) - 1
        if helpers < 1:
            return [work(0, task) for task in self.deadline.each(tasks)]
        from concurrent import futures

        results: list[Any] = [None] * len(tasks)
        numbered, lock = enumerate(tasks), threading.Lock()
        errors: list[BaseException] = []

        def serve(worker: int) -> None:
            try:
                while not errors:
                    with lock:
                        taken = next(numbered, None)
                    if taken is None:
                        break
                    self.deadline.check()
                    results[taken[0]] = work(worker, taken[1])
            except BaseException as error:
                errors.append(error)
                self.deadline.call_off()

        self._pool = self._pool or futures.ThreadPoolExecutor(self.size - 1, "gridwords")
        try:
            running = [self._pool.submit(serve, worker + 1) for worker in range(helpers)]
            serve(0)
            while futures.wait(running, timeout=0.1).not_done:
                pass  # on Windows, Ctrl-C does not end an endless wait
        except BaseException as error:
            errors.append(error)
            self.deadline.call_off()
            raise
        if errors:
            raise errors[0]
        return results


def share_boards(work: Callable[[int, slice], None], stack: Stack, job: Job) -> None:
    """Call `work(worker, part)` for each part of a stack."""
    step = max(1, _TASK_CELLS // (stack.shape[0] * stack.shape[1]))
    with Threads(job) as threads:
        threads.map(work, [slice(at, at + step) for at in range(0, len(stack.numbers), step)])
