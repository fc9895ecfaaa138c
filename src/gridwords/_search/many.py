"""`score_many` and `stats_many`: scores boards in batches of one shape."""

import itertools
from collections.abc import Iterable, Iterator, Sized
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridwords._base import limits
from gridwords._base.deadline import Deadline, poll, polled
from gridwords._base.errors import InputError
from gridwords._base.public import public
from gridwords._board import Board, Source, cells_of
from gridwords._cells import AnyCells, BoardBatch, Cells, as_batch, from_array
from gridwords._io.boards.arrays import check_dtype
from gridwords._io.frames import is_frame, rows_in
from gridwords._kernels.core.match_log import STATS_DTYPE
from gridwords._matches import Scores, Stats
from gridwords._rules.rules import Preset, Rules
from gridwords._rules.values import check_bonuses
from gridwords._search import points, routes
from gridwords._search.job import Job, Progress, checked_job, ignore_progress, warn_if_unrelated
from gridwords._search.solve import search
from gridwords._search.threads import Threads
from gridwords._trie import Words
from gridwords._words.folding import Fold

_BATCHED_CELLS = 100_000  # a larger board is searched by itself
_BATCH_CELLS = 1 << 20  # scored between two reports of progress
_BATCH_BOARDS = 4096  # Python objects held at once
_TASK_CELLS = 1 << 13
_WORDS_PER_CELL = 50  # pricing so many words takes as long as scoring a cell's paths


@public
def score_many(
    boards: NDArray[Any] | Iterable[Source],
    words: Words = None,
    rules: Rules | Preset = "boggle",
    *,
    fold: Fold | None = None,
    workers: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> Scores:
    """The score of each board, as an int64 array.

    Args:
        boards: An array of shape (count, rows, columns), or an iterable of boards.
        words, rules, fold, workers, timeout: As for `solve`.
        progress: Called as `progress(done, total)`, in boards.

    >>> gw.score_many(["ca/st", "do/gs", "xx/xx"], ["cat", "cats", "dog"]).tolist()
    [2, 1, 0]
    """
    with Deadline(timeout):
        job = checked_job(words, rules, fold, workers, progress)
        parts = _in_parts(boards, job)
        return np.concatenate([part["score"] for part in parts])


@public
def stats_many(
    boards: NDArray[Any] | Iterable[Source],
    words: Words = None,
    rules: Rules | Preset = "boggle",
    *,
    fold: Fold | None = None,
    workers: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> Stats:
    """Each board's `score`, number of `words` and letters of the `longest`, as a structured array.

    Args:
        boards, words, rules, fold, workers, timeout, progress: As for `score_many`.

    >>> stats = gw.stats_many(["ca/st", "do/gs"], ["cat", "cats", "dog"])
    >>> stats.tolist(), stats["words"].tolist()
    ([(2, 2, 4), (1, 1, 3)], [2, 1])
    """
    with Deadline(timeout):
        job = checked_job(words, rules, fold, workers, progress)
        parts = _in_parts(boards, job)
        return np.concatenate(list(parts))


class _Scorer:
    """Scores boards for one job, and warns once if the first of them hold no word."""

    def __init__(self, job: Job) -> None:
        self._job = job.without_progress()
        self._is_first_batch = True

    def boards(self, boards: list[AnyCells]) -> Stats:
        """Boards of any shapes."""
        stats = np.empty(len(boards), STATS_DTYPE)
        by_shape: dict[tuple[int, ...], list[tuple[int, Cells]]] = {}
        for place, cells in enumerate(boards):
            if isinstance(cells, Cells) and cells.numbers.size <= _BATCHED_CELLS:
                by_shape.setdefault(cells.numbers.shape, []).append((place, cells))
            else:
                stats[place] = search(cells, self._job).stats()
        for alike in by_shape.values():
            places, batch = zip(*alike, strict=True)
            stats[list(places)] = self.batch(as_batch(batch))
        return stats

    def batch(self, batch: BoardBatch) -> Stats:
        job, stats = self._job.for_one_task(), np.empty(len(batch.numbers), STATS_DTYPE)
        by_word = _points_by_word(batch, job)
        batch_job = job if by_word is None else job.without_values()

        def score_part(part: slice) -> None:
            boards = BoardBatch(batch.numbers[part], batch.tiles)
            is_done = routes.scores(boards, batch_job, own := stats[part], by_word)
            for place in np.flatnonzero(~is_done):
                own[place] = search(Cells(boards.numbers[place], batch.tiles), job).stats()

        step = 1 if job.rules.swaps else max(1, _TASK_CELLS // batch.numbers[0].size)
        parts = [slice(at, at + step) for at in range(0, len(stats), step)]
        with Threads(self._job, len(parts)) as threads:
            list(threads.map(score_part, parts))
        if self._is_first_batch and not stats["score"].any():
            warn_if_unrelated(batch.side_by_side(), job.lexicon)
        self._is_first_batch = False
        return stats


def _points_by_word(batch: BoardBatch, job: Job) -> Scores | None:
    """Under letter values, the points of every word in the list, where such a table helps."""
    if job.rules.values is None or job.rules.swaps:
        return None
    check_bonuses(job.rules, batch.shape)
    special = points.special_tiles(batch.side_by_side().used_tiles(), job)
    if special or job.rules.bonuses or _WORDS_PER_CELL * batch.numbers.size < len(job.lexicon):
        return None
    table = points.word_points(None, job)
    # A word over the limit is refused only where it is found, which scoring by path sees to.
    return None if table.max(initial=0) > limits.POINTS else table


def _in_parts(boards: NDArray[Any] | Iterable[Source], job: Job) -> Iterator[Stats]:
    if isinstance(boards, str | bytes | Board) or not isinstance(boards, Iterable):
        raise InputError("this call takes many boards; put a single one in a list, or use solve")
    if is_frame(boards):
        boards = rows_in(boards)
    if job.progress is not ignore_progress and not isinstance(boards, Sized):
        boards = list(polled(boards))
    done, total = 0, len(boards) if isinstance(boards, Sized) else 0
    job.progress(0, total)
    yield np.empty(0, STATS_DTYPE)
    for stats in _score_in_parts(boards, _Scorer(job)):
        yield stats
        job.progress(done := done + len(stats), total)


def _score_in_parts(boards: NDArray[Any] | Iterable[Source], scorer: _Scorer) -> Iterator[Stats]:
    if isinstance(boards, np.ndarray) and boards.dtype != object:
        if boards.ndim == 3 and 0 < boards.shape[1] * boards.shape[2] <= _BATCHED_CELLS:
            return _score_array(boards, scorer)
        if boards.ndim != 3 and not (boards.ndim == 1 and boards.dtype.kind in "UT"):
            raise InputError(f"an array of boards has shape (n, rows, columns), not {boards.shape}")
    return map(scorer.boards, _in_lists(itertools.starmap(_numbered_board, enumerate(boards))))


def _score_array(boards: NDArray[Any], scorer: _Scorer) -> Iterator[Stats]:
    check_dtype(boards)
    count, rows, columns = boards.shape
    step = _BATCH_CELLS // (rows * columns)
    for start in range(0, count, step):
        part = boards[start : start + step]
        try:
            numbers, tiles = from_array(part.reshape(-1, columns))
        except InputError:
            for index, board in enumerate(part, start):  # only to name the board at fault
                _numbered_board(index, board)
            raise
        yield scorer.batch(BoardBatch(numbers.reshape(part.shape), tiles))


def _in_lists(boards: Iterable[AnyCells]) -> Iterator[list[AnyCells]]:
    """As many boards at a time as is quick to score and light to hold."""
    some: list[AnyCells] = []
    cells = 0
    for board in boards:
        some.append(board)
        cells += board.shape[0] * board.shape[1]
        if len(some) == _BATCH_BOARDS or cells >= _BATCH_CELLS:
            yield some
            some, cells = [], 0
    if some:
        yield some


def _numbered_board(index: int, source: Source) -> AnyCells:
    poll()
    try:
        return cells_of(source)
    except InputError as error:
        raise InputError(f"boards[{index}]: {error}") from None
