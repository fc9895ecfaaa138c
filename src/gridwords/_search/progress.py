"""Follows how much of a board has been searched."""

from gridwords._cells import AnyCells, MappedCells, Window, whole
from gridwords._search.chunks import area
from gridwords._search.job import Job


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
