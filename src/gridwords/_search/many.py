"""`score_many` and `stats_many`: gather boards into stacks of one shape."""

import itertools
from collections.abc import Iterable, Iterator, Sized
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridwords._base.deadline import poll, polled
from gridwords._base.errors import InputError
from gridwords._board import Board, Source, cells_of
from gridwords._cells import AnyCells, Cells, Stack, from_array, stacked
from gridwords._files.frames import is_frame, rows_in
from gridwords._finds import Scores, Stats
from gridwords._formats.board_array import check_dtype
from gridwords._kernels.core.find_log import STATS_DTYPE
from gridwords._rules.rules import Rules
from gridwords._search import stacks
from gridwords._search.input_warnings import warn_if_unrelated
from gridwords._search.job import Job, Progress, checked_job, ignore_progress
from gridwords._search.solve import search
from gridwords._trie import Words

_STACKED_CELLS = 100_000  # a larger board is searched by itself
_STACK_CELLS = 1 << 20  # scored between two reports of progress
_STACK_BOARDS = 4096  # Python objects held at once


def score_many(
    boards: NDArray[Any] | Iterable[Source],
    words: Words = None,
    rules: Rules | str = "boggle",
    *,
    fold: str | None = None,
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
    job = checked_job(words, rules, fold, workers, timeout, progress)
    parts = _in_parts(boards, job, _Scorer(job, is_score_enough=True))
    return np.concatenate(job.deadline.during(lambda: [part["score"] for part in parts]))


def stats_many(
    boards: NDArray[Any] | Iterable[Source],
    words: Words = None,
    rules: Rules | str = "boggle",
    *,
    fold: str | None = None,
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
    job = checked_job(words, rules, fold, workers, timeout, progress)
    parts = _in_parts(boards, job, _Scorer(job, is_score_enough=False))
    return np.concatenate(job.deadline.during(lambda: list(parts)))


class _Scorer:
    """Scores boards for one job, and warns once if the first of them hold no word."""

    def __init__(self, job: Job, is_score_enough: bool) -> None:
        self._job, self._is_score_enough = job.without_progress(), is_score_enough
        self._is_first_stack = True

    def boards(self, boards: list[AnyCells]) -> Stats:
        """Boards of any shapes."""
        stats = np.empty(len(boards), STATS_DTYPE)
        by_shape: dict[tuple[int, ...], list[tuple[int, Cells]]] = {}
        for place, cells in enumerate(boards):
            if isinstance(cells, Cells) and cells.numbers.size <= _STACKED_CELLS:
                by_shape.setdefault(cells.numbers.shape, []).append((place, cells))
            else:
                stats[place] = search(cells, self._job).stats()
        for alike in by_shape.values():
            places, stack = zip(*alike, strict=True)
            stats[list(places)] = self.stack(stacked(stack))
        return stats

    def stack(self, stack: Stack) -> Stats:
        stats = stacks.score(stack, self._job, self._is_score_enough)
        if self._is_first_stack and not stats["score"].any():
            warn_if_unrelated(stack.side_by_side(), self._job.lexicon)
        self._is_first_stack = False
        return stats


def _in_parts(
    boards: NDArray[Any] | Iterable[Source], job: Job, scorer: _Scorer
) -> Iterator[Stats]:
    if isinstance(boards, str | bytes | Board) or not isinstance(boards, Iterable):
        raise InputError("this call takes many boards; put a single one in a list, or use solve")
    if is_frame(boards):
        boards = rows_in(boards)
    if job.progress is not ignore_progress and not isinstance(boards, Sized):
        boards = list(polled(boards))
    done, total = 0, len(boards) if isinstance(boards, Sized) else 0
    job.progress(0, total)
    yield np.empty(0, STATS_DTYPE)
    for stats in _score_in_parts(boards, scorer):
        yield stats
        job.progress(done := done + len(stats), total)


def _score_in_parts(boards: NDArray[Any] | Iterable[Source], scorer: _Scorer) -> Iterator[Stats]:
    if isinstance(boards, np.ndarray) and boards.dtype != object:
        if boards.ndim == 3 and 0 < boards.shape[1] * boards.shape[2] <= _STACKED_CELLS:
            return _score_array(boards, scorer)
        if boards.ndim != 3 and not (boards.ndim == 1 and boards.dtype.kind in "UT"):
            raise InputError(f"an array of boards has shape (n, rows, columns), not {boards.shape}")
    return map(scorer.boards, _in_lists(itertools.starmap(_numbered_board, enumerate(boards))))


def _score_array(boards: NDArray[Any], scorer: _Scorer) -> Iterator[Stats]:
    check_dtype(boards)
    count, rows, columns = boards.shape
    step = _STACK_CELLS // (rows * columns)
    for start in range(0, count, step):
        part = boards[start : start + step]
        try:
            numbers, tiles = from_array(part.reshape(-1, columns))
        except InputError:
            for index, board in enumerate(part, start):  # only to name the board at fault
                _numbered_board(index, board)
            raise
        yield scorer.stack(Stack(numbers.reshape(part.shape), tiles))


def _in_lists(boards: Iterable[AnyCells]) -> Iterator[list[AnyCells]]:
    """As many boards at a time as is quick to score and light to hold."""
    some: list[AnyCells] = []
    cells = 0
    for board in boards:
        some.append(board)
        cells += board.shape[0] * board.shape[1]
        if len(some) == _STACK_BOARDS or cells >= _STACK_CELLS:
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
