"""Follows a search across a board."""

from gridwords._cells import AnyCells, MappedCells, Window, whole
from gridwords._search.job import Job
from gridwords._search.pieces import area

RELEASED_CELLS = 32_000_000  # any sooner, and neighbours would fault the same pages in again


class Searched:
    """The cells searched so far. It reports them, and gives a mapped board's pages back."""

    def __init__(self, cells: AnyCells, job: Job) -> None:
        self.done, self.total = 0, area(whole(cells))
        self._cells, self._report, self._released = cells, job.progress, 0

    def add(self, core: Window) -> None:
        self.done += area(core)
        if isinstance(self._cells, MappedCells) and self.done >= self._released + RELEASED_CELLS:
            self._cells.release()
            self._released = self.done
        if self.done < self.total:  # the caller reports the end
            self._report(self.done, self.total)
