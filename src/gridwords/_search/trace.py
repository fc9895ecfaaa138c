"""Runs the tracer, one word at a time."""

import functools
import itertools
from collections.abc import Iterator

import numpy as np

from gridwords._cells import AnyCells, Cells, whole
from gridwords._finds import Finds, Path
from gridwords._kernels.core.find_log import FindLog
from gridwords._kernels.core.runtime import Watch
from gridwords._kernels.trace.tracer import Tracer
from gridwords._result import Result
from gridwords._rules import scoring_of
from gridwords._search import pieces
from gridwords._search.job import Job

_CELLS_AT_ONCE = 1 << 14  # of paths traced ahead of their reader


def search(cells: Cells, job: Job) -> Finds:
    lexicon, grid = job.lexicon, pieces.load(cells, whole(cells), job).grid
    tracer = Tracer(grid, lexicon.keys.longest, Watch(job.deadline.check))
    log = FindLog(scoring_of(job.rules), lexicon.lengths)
    for word in np.flatnonzero(lexicon.lengths >= job.rules.min_length).tolist():
        tracer.start(lexicon.keys[word])
        tracer.trace(log, word, 1)
    return Finds(*log.take())


def every_path(result: Result, job: Job) -> Iterator[tuple[int, Path]]:
    """Each piece is loaded once for each length of word."""

    @functools.lru_cache(maxsize=1)
    def tracer_for(index: int) -> _PieceTracer:
        return _PieceTracer(result.cells, cut[index], job)

    cut = list(pieces.cut(result.cells.shape, job.lexicon.keys.longest))
    words = result.numbers.tolist()
    for _, group in itertools.groupby(range(len(result)), result.lengths.__getitem__):
        ranks = list(group)
        for index in range(len(cut)):
            tracer = tracer_for(index)
            for rank in ranks:
                for path in tracer.distinct_paths(words[rank]):
                    yield rank, path


class _PieceTracer:
    def __init__(self, cells: AnyCells, piece: pieces.Piece, job: Job) -> None:
        self._piece, self._columns, self._job = piece, cells.shape[1], job
        self._loaded = pieces.load(cells, piece.window, job)
        self._tracer = Tracer(
            self._loaded.grid, job.lexicon.keys.longest, Watch(job.deadline.check)
        )
        self._log = FindLog(scoring_of(job.rules), job.lexicon.lengths)

    def distinct_paths(self, word: int) -> Iterator[Path]:
        """Once each, the paths whose top left corner is in the core: no other piece gives them."""
        rows, columns = self._piece.core
        is_whole, key = self._piece.core == self._piece.window, self._job.lexicon.keys[word]
        for path in self._paths(word, key):
            if not is_whole and (
                min(path)[0] >= rows.stop or min(c for _, c in path) >= columns.stop
            ):
                continue
            if not self._loaded.readings.is_ambiguous or self._is_first_spelling(key, path):
                yield path

    def _paths(self, word: int, key: bytes) -> Iterator[Path]:
        """The paths in this piece, once for each way that their tiles spell the word."""
        self._tracer.start(key)
        # `_is_first_spelling` asks the tracer about the last path, so it must not run ahead.
        most = 1 if self._loaded.readings.is_ambiguous else _CELLS_AT_ONCE // len(key) + 1
        wanted = 1
        while True:
            self._job.deadline.check()
            count = self._tracer.trace(self._log, word, wanted)
            yield from Finds(*self._log.take()).paths(self._columns)
            if count < wanted:
                return
            wanted = min(8 * wanted, most)

    def _is_first_spelling(self, key: bytes, path: Path) -> bool:
        """Whether no other way to spell this path takes a shorter tile where it first differs."""
        top, left = (side.start for side in self._piece.window)
        numbers, readings = self._loaded.cells.numbers, self._loaded.readings.by_tile
        tiles = [readings[numbers[row - top, column - left]] for row, column in path]
        start, rivals = 0, set[int]()  # where the tracer's spelling has got to, and such others
        for strings, length in zip(tiles, self._tracer.tile_lengths(), strict=True):
            rivals = {at + len(s) for at in rivals for s in strings if key.startswith(s, at)}
            rivals |= {
                start + len(s) for s in strings if len(s) < length and key.startswith(s, start)
            }
            start += length
        return len(key) not in rivals
