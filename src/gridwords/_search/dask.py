"""Maps a Dask array's pieces over its scheduler."""

import itertools
from typing import Any

import numpy as np
from dask.base import compute
from dask.delayed import delayed
from numpy.typing import NDArray

from gridwords._cells import MappedCells, Window, from_array
from gridwords._lexicon import Lexicon
from gridwords._rules import Rules
from gridwords._search import pieces
from gridwords._search.crew import Deadline, Progress
from gridwords._search.finds import Finds
from gridwords._search.hunt import hunt

_LARGEST_WAVE = 1024  # pieces


def hunt_on_scheduler(
    cells: MappedCells, lexicon: Lexicon, rules: Rules, deadline: Deadline, progress: Progress
) -> Finds:
    """Pieces go out in growing waves, and each wave is sent only the words still missing."""
    rows, columns = cells.shape
    waiting = pieces.cut(cells.shape, lexicon.keys.longest)
    is_missing = lexicon.lengths >= rules.min_length
    parts, done, size = [], 0, 1
    progress(0, rows * columns)
    try:
        while is_missing.any() and (wave := list(itertools.islice(waiting, size))):
            deadline.check()
            missing = np.flatnonzero(is_missing).astype(np.uint32)
            keys = lexicon.keys.take(missing).text
            job = delayed(_Job(Lexicon(keys, keys, lexicon.fold), rules, deadline, columns))
            tasks = [job.search(cells.array[piece.window], piece.window) for piece in wave]
            for finds in compute(*tasks):
                finds.words = missing[finds.words]
                parts.append(finds.where(is_missing[finds.words]))
                is_missing[finds.words] = False
            done, size = done + sum(pieces.area(p.core) for p in wave), min(8 * size, _LARGEST_WAVE)
            if done < rows * columns:
                progress(done, rows * columns)
    except BaseException:
        deadline.call_off()  # ends tasks still running on this process's threads
        raise
    progress(rows * columns, rows * columns)
    return Finds.joined(parts)


class _Job:
    """What all tasks of a wave share; it travels to each machine once."""

    def __init__(self, lexicon: Lexicon, rules: Rules, deadline: Deadline, columns: int) -> None:
        self._lexicon, self._rules, self._deadline, self._columns = (
            lexicon,
            rules,
            deadline,
            columns,
        )

    def search(self, block: NDArray[Any], window: Window) -> Finds:
        top, left = window[0].start, window[1].start
        finds = hunt(from_array(block, (top, left)), self._lexicon, self._rules, self._deadline)
        rows, columns = np.divmod(finds.starts, block.shape[1])
        return Finds(finds.words, (rows + top) * self._columns + columns + left, finds.moves)
