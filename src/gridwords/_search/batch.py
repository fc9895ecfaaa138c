"""`score_many`: stacks boards of one shape, and shares the stacks among threads."""

import itertools
from collections.abc import Iterable, Iterator, Sized
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridwords._board import Board, Source, as_board
from gridwords._cells import Cells, from_array, stacked
from gridwords._errors import InputError
from gridwords._kernels.batch import StackScorer
from gridwords._kernels.grid import Grid
from gridwords._kernels.sweep import Sweeper
from gridwords._kernels.targets import whole_list
from gridwords._lexicon import Lexicon
from gridwords._readers.board_array import check_dtype
from gridwords._rules import Rules, as_rules, moves_of, points_by_length
from gridwords._search.crew import Crew, Deadline, Progress, as_progress, crew_size
from gridwords._search.hunt import PLAIN_CELLS, hunt
from gridwords._search.small import view_for
from gridwords._search.tileset import tileset_for, warn_if_unrelated
from gridwords._solution import Solution
from gridwords._trie import Words, as_lexicon

Scores = NDArray[np.int64]

_STACK_CELLS = 1 << 20  # scored between two reports of progress
_STACK_BOARDS = 4096  # Python objects held at once
_TASK_CELLS = 1 << 12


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
    """The score of each board: of a uint8 array (n, rows, columns), or an iterable of boards.

    The other arguments are those of `solve`. `progress(done, total)` counts boards.
    """
    deadline, report, rules = Deadline(timeout), as_progress(progress), as_rules(rules)
    if isinstance(boards, str | bytes | Board) or not isinstance(boards, Iterable):
        raise InputError("score_many takes many boards; put a single one in a list, or use solve")
    lexicon = as_lexicon(words, fold)
    if progress is not None and not isinstance(boards, Sized):
        boards = list(boards)
    total = len(boards) if isinstance(boards, Sized) else 0
    parts, done = [np.empty(0, np.int64)], 0
    report(0, total)
    with Crew(crew_size(workers, worthwhile=True), deadline) as crew:
        for scores in _score_in_parts(boards, Scorer(lexicon, rules, crew)):
            parts.append(scores)
            done += len(scores)
            report(done, total)
    return np.concatenate(parts)


class Scorer:
    """Scores boards with one list and one set of rules."""

    def __init__(self, lexicon: Lexicon, rules: Rules, crew: Crew) -> None:
        self._lexicon, self._rules, self._crew = lexicon, rules, crew
        self._is_first_stack = True

    def boards(self, boards: list[Board]) -> Scores:
        """Boards of any shapes."""
        scores = np.empty(len(boards), np.int64)
        by_shape: dict[tuple[int, int], list[tuple[int, Cells]]] = {}
        for place, board in enumerate(boards):
            cells = board._cells
            if isinstance(cells, Cells) and cells.numbers.size <= PLAIN_CELLS:
                by_shape.setdefault(cells.shape, []).append((place, cells))
            else:
                finds = hunt(
                    cells, self._lexicon, self._rules, self._crew.deadline, self._crew.size
                )
                scores[place] = Solution(board, self._lexicon, self._rules, finds).score
        for shape, alike in by_shape.items():
            places, stack = zip(*alike, strict=True)
            scores[list(places)] = self.stack(stacked(stack), shape)
        return scores

    def stack(self, cells: Cells, shape: tuple[int, int]) -> Scores:
        """Boards of one shape, one below another."""
        boards = cells.numbers.reshape(-1, shape[0] * shape[1])
        scores = np.empty(len(boards), np.int64)
        lexicon, rules = self._lexicon, self._rules
        tiles = tileset_for(cells.tiles, lexicon, rules.q_is_qu).compiled
        view, symbols = view_for(lexicon, rules, shape, cells.tiles, len(boards)) or (None, None)
        points = points_by_length(rules, lexicon.keys.longest)
        trie, lengths = lexicon.trie, lexicon.lengths
        scorers: dict[int, StackScorer] = {}

        def score(worker: int, part: slice) -> None:
            if worker not in scorers:
                scorers[worker] = StackScorer(
                    Sweeper(lexicon.keys.longest, boards.shape[1], self._crew.deadline.check),
                    Grid(*shape, tiles, moves_of(rules)),
                    whole_list(lexicon.keys, trie, lengths, rules.min_length),
                    points,
                    view.scorer(shape, rules) if view else None,
                    symbols,
                )
            scorers[worker].score(boards[part], scores[part])

        step = max(1, _TASK_CELLS // boards.shape[1])
        self._crew.map(score, [slice(at, at + step) for at in range(0, len(boards), step)])
        if self._is_first_stack and not scores.any():
            warn_if_unrelated(cells, lexicon)
        self._is_first_stack = False
        return scores


def _score_in_parts(boards: NDArray[Any] | Iterable[Source], scorer: Scorer) -> Iterator[Scores]:
    if isinstance(boards, np.ndarray) and boards.dtype != object:
        if boards.ndim == 3 and 0 < boards.shape[1] * boards.shape[2] <= PLAIN_CELLS:
            return _score_array(boards, scorer)
        if boards.ndim != 3 and not (boards.ndim == 1 and boards.dtype.kind in "UT"):
            raise InputError(f"an array of boards has shape (n, rows, columns), not {boards.shape}")
    return map(scorer.boards, in_lists(itertools.starmap(_numbered_board, enumerate(boards))))


def _score_array(boards: NDArray[Any], scorer: Scorer) -> Iterator[Scores]:
    check_dtype(boards)
    count, rows, columns = boards.shape
    step = _STACK_CELLS // (rows * columns)
    for start in range(0, count, step):
        part = boards[start : start + step]
        try:
            cells = from_array(part.reshape(-1, columns))
        except InputError:
            for index, board in enumerate(part, start):  # only to name the board at fault
                _numbered_board(index, board)
            raise
        yield scorer.stack(cells, (rows, columns))


def in_lists(boards: Iterable[Board]) -> Iterator[list[Board]]:
    """As many boards at a time as is quick to score and light to hold."""
    some: list[Board] = []
    cells = 0
    for board in boards:
        some.append(board)
        cells += board.shape[0] * board.shape[1]
        if len(some) == _STACK_BOARDS or cells >= _STACK_CELLS:
            yield some
            some, cells = [], 0
    if some:
        yield some


def _numbered_board(index: int, source: Source) -> Board:
    try:
        return as_board(source)
    except InputError as error:
        raise InputError(f"boards[{index}]: {error}") from None
