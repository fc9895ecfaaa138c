"""Maps a Dask array's pieces over its scheduler."""

import bisect
import itertools
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from dask.base import compute
from dask.delayed import delayed
from numpy.typing import NDArray

from gridwords._cells import Cells, MappedCells, Window, from_array, unmasked
from gridwords._finds import Finds
from gridwords._search import pieces, sweep
from gridwords._search.job import Job
from gridwords._search.pieces import Answer, Piece

_LARGEST_WAVE = 1024  # pieces
_HELD_ANSWERS = 64  # where each may name every word


def search(cells: MappedCells, job: Job) -> Finds:
    """Each wave is sent only the words still missing."""
    lexicon, chunks, parts = job.lexicon, _Chunks(cells.array), []
    is_missing, tally = lexicon.lengths >= job.rules.min_length, pieces.Tally(cells, job)
    for wave in _waves(pieces.cut(cells.shape, lexicon.keys.longest), _LARGEST_WAVE):
        if not len(missing := np.flatnonzero(is_missing).astype(np.uint32)):
            break
        answers = _run(_sweep, wave, chunks, job._replace(lexicon=lexicon.subset(missing)))
        for piece, finds in zip(wave, answers, strict=True):
            words = missing[finds.entries["word"]]
            finds = finds.changed(word=words).where(is_missing[words])
            parts.append(finds.placed(piece.window, cells.shape[1]))
            is_missing[words] = False
        tally.add(wave)
    return Finds.joined(parts)


def each_piece(
    work: Callable[[Cells, Piece, Job], Answer], cells: MappedCells, job: Job
) -> Iterator[Answer]:
    """As `pieces.each_piece`."""
    chunks, tally = _Chunks(cells.array), pieces.Tally(cells, job)
    for wave in _waves(pieces.cut_around(cells.shape, job.lexicon.keys.longest), _HELD_ANSWERS):
        yield from _run(work, wave, chunks, job)
        tally.add(wave)


def _waves(waiting: Iterator[Piece], largest: int) -> Iterator[list[Piece]]:
    size = 1
    while wave := list(itertools.islice(waiting, size)):
        yield wave
        size = min(8 * size, largest)


def _run(
    work: Callable[[Cells, Piece, Job], Answer], wave: list[Piece], chunks: "_Chunks", job: Job
) -> list[Answer]:
    job.deadline.check()
    shared = delayed(_Wave(work, job.without_progress()._replace(workers=1)))
    try:
        return list(compute(*(shared.run(chunks.parts_of(p.window), p) for p in wave)))
    except BaseException:
        job.deadline.call_off()  # ends tasks still running on this process's threads
        raise


def _sweep(cells: Cells, _: Piece, job: Job) -> Finds:
    return sweep.search(cells, job)


class _Chunks:
    """Slices of the array itself would each get a copy of the task that loads their chunk."""

    def __init__(self, array: Any) -> None:
        self._chunks = array.to_delayed()
        self._edges = [[0, *itertools.accumulate(sizes)] for sizes in array.chunks]

    def parts_of(self, window: Window) -> list[list[Any]]:
        """In rows, as `np.block` takes them."""
        down, across = (list(_spans(*pair)) for pair in zip(self._edges, window, strict=True))
        return [[self._chunks[i, j][rows, columns] for j, columns in across] for i, rows in down]


def _spans(edges: list[int], side: slice) -> Iterator[tuple[int, slice]]:
    """Each chunk that a range runs over, and its part of that."""
    for at in range(
        bisect.bisect_right(edges, side.start) - 1, bisect.bisect_left(edges, side.stop)
    ):
        yield at, slice(max(side.start - edges[at], 0), side.stop - edges[at])


class _Wave:
    """What all tasks of a wave share; it travels to each machine once."""

    def __init__(self, work: Callable[[Cells, Piece, Job], Any], job: Job) -> None:
        self._work, self._job = work, job

    def run(self, parts: list[list[NDArray[Any]]], piece: Piece) -> Any:
        block = np.block([list(map(unmasked, row)) for row in parts])
        rows, columns = piece.window
        return self._work(from_array(block, (rows.start, columns.start)), piece, self._job)
