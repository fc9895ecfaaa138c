"""Maps a Dask array's pieces over its scheduler."""

import itertools
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from dask.base import compute
from dask.delayed import delayed
from numpy.typing import NDArray

from gridwords._cells import Cells, MappedCells, from_array, whole
from gridwords._finds import Finds
from gridwords._search import pieces, sweep
from gridwords._search.job import Job
from gridwords._search.pieces import Answer, Piece

_LARGEST_WAVE = 1024  # pieces
_HELD_ANSWERS = 64  # where each may name every word


def search(cells: MappedCells, job: Job) -> Finds:
    """Each wave is sent only the words still missing."""
    lexicon, parts = job.lexicon, []
    is_missing = lexicon.lengths >= job.rules.min_length
    done, total = 0, pieces.area(whole(cells))
    for wave in _waves(pieces.cut(cells.shape, lexicon.keys.longest), _LARGEST_WAVE):
        if not len(missing := np.flatnonzero(is_missing).astype(np.uint32)):
            break
        answers = _run(_sweep, wave, cells, job._replace(lexicon=lexicon.subset(missing)))
        for piece, finds in zip(wave, answers, strict=True):
            words = missing[finds.entries["word"]]
            finds = finds.changed(word=words).where(is_missing[words])
            parts.append(finds.placed(piece.window, cells.shape[1]))
            is_missing[words] = False
        if (done := done + sum(pieces.area(piece.core) for piece in wave)) < total:
            job.progress(done, total)
    return Finds.joined(parts)


def each_piece(
    work: Callable[[Cells, Piece, Job], Answer], cells: MappedCells, job: Job
) -> Iterator[Answer]:
    """As `pieces.each_piece`."""
    done, total = 0, pieces.area(whole(cells))
    for wave in _waves(pieces.cut_around(cells.shape, job.lexicon.keys.longest), _HELD_ANSWERS):
        yield from _run(work, wave, cells, job)
        if (done := done + sum(pieces.area(piece.core) for piece in wave)) < total:
            job.progress(done, total)


def _waves(waiting: Iterator[Piece], largest: int) -> Iterator[list[Piece]]:
    size = 1
    while wave := list(itertools.islice(waiting, size)):
        yield wave
        size = min(8 * size, largest)


def _run(
    work: Callable[[Cells, Piece, Job], Answer], wave: list[Piece], cells: MappedCells, job: Job
) -> list[Answer]:
    job.deadline.check()
    shared = delayed(_Wave(work, job.without_progress()._replace(workers=1)))
    try:
        return list(compute(*(shared.run(cells.array[p.window], p) for p in wave)))
    except BaseException:
        job.deadline.call_off()  # ends tasks still running on this process's threads
        raise


def _sweep(cells: Cells, _: Piece, job: Job) -> Finds:
    return sweep.search(cells, job)


class _Wave:
    """What all tasks of a wave share; it travels to each machine once."""

    def __init__(self, work: Callable[[Cells, Piece, Job], Any], job: Job) -> None:
        self._work, self._job = work, job

    def run(self, block: NDArray[Any], piece: Piece) -> Any:
        rows, columns = piece.window
        return self._work(from_array(block, (rows.start, columns.start)), piece, self._job)
