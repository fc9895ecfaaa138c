"""Maps a Dask array's pieces over its scheduler."""

import itertools
from typing import Any

import numpy as np
from dask.base import compute
from dask.delayed import delayed
from numpy.typing import NDArray

from gridwords._cells import MappedCells, Window, from_array
from gridwords._finds import Finds
from gridwords._lexicon import Lexicon
from gridwords._search import pieces, sweep
from gridwords._search.job import Job

_LARGEST_WAVE = 1024  # pieces


def search(cells: MappedCells, job: Job) -> Finds:
    """Pieces go out in growing waves, and each wave is sent only the words still missing."""
    lexicon, (rows, columns) = job.lexicon, cells.shape
    waiting = pieces.cut(cells.shape, lexicon.keys.longest)
    is_missing = lexicon.lengths >= job.rules.min_length
    parts, done, size = [], 0, 1
    try:
        while is_missing.any() and (wave := list(itertools.islice(waiting, size))):
            job.deadline.check()
            missing = np.flatnonzero(is_missing).astype(np.uint32)
            keys = lexicon.keys.take(missing).text
            own_job = Job(Lexicon(keys, keys, lexicon.fold), job.rules, job.deadline)
            shared = delayed(_Wave(own_job, columns))
            tasks = [shared.search(cells.array[piece.window], piece.window) for piece in wave]
            for finds in compute(*tasks):
                words = missing[finds.entries["word"]]
                parts.append(finds.changed(word=words).where(is_missing[words]))
                is_missing[words] = False
            done, size = done + sum(pieces.area(p.core) for p in wave), min(8 * size, _LARGEST_WAVE)
            if done < rows * columns:
                job.progress(done, rows * columns)
    except BaseException:
        job.deadline.call_off()  # ends tasks still running on this process's threads
        raise
    return Finds.joined(parts)


class _Wave:
    """What all tasks of a wave share; it travels to each machine once."""

    def __init__(self, job: Job, columns: int) -> None:
        self._job, self._columns = job, columns

    def search(self, block: NDArray[Any], window: Window) -> Finds:
        top, left = window[0].start, window[1].start
        finds = sweep.search(from_array(block, (top, left)), self._job)
        rows, columns = np.divmod(finds.entries["start"], block.shape[1])
        return finds.changed(start=(rows + top) * self._columns + columns + left)
