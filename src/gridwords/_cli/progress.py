"""A progress bar on standard error, for long work in a terminal."""

import contextlib
import sys
import time
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from rich.progress import Progress

_QUIET_SECONDS = 0.5


class Bar:
    """Shows only once the work has taken a while, and leaves nothing behind."""

    def __init__(self, label: str) -> None:
        self.label = label
        self._due = time.monotonic() + _QUIET_SECONDS
        self._progress: Progress | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._progress:
            self._progress.stop()

    def __call__(self, done: float, total: float) -> None:
        if self._progress:
            task = self._progress.task_ids[0]
            self._progress.update(task, completed=done, description=self.label)
        elif done < total and time.monotonic() > self._due and sys.stderr.isatty():
            from rich.console import Console
            from rich.progress import Progress

            self._progress = Progress(
                console=Console(stderr=True), transient=True, redirect_stdout=False
            )
            self._progress.add_task(self.label, total=total, completed=int(done))
            with contextlib.suppress(RuntimeError):  # no thread is left to redraw it
                self._progress.start()
