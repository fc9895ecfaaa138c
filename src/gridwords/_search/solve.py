"""`solve`: chooses the route for a board, and wraps what it finds."""

from gridwords._board import Board, Source, as_board
from gridwords._cells import Cells, MappedCells
from gridwords._lexicon import Lexicon
from gridwords._readers.board_array import is_dask
from gridwords._rules import Rules, as_rules
from gridwords._search.crew import Deadline, Progress, as_progress, crew_size, ignore_progress
from gridwords._search.hunt import hunt
from gridwords._search.small import solve_small
from gridwords._search.tileset import warn_if_unrelated
from gridwords._solution import Solution
from gridwords._trie import Words, as_lexicon

_THREADED_WORK = 10**8  # cells times words; about a millisecond's search


def solve(
    board: Source,
    words: Words = None,
    rules: Rules | str = "boggle",
    *,
    fold: str | None = None,
    workers: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> Solution:
    """Find every word on a board, once.

    `words` is a Trie, an iterable of strings, a file, or None for the bundled English list.
    `rules` is a Rules or a preset's name. `workers=None` uses all cores when that pays.
    `timeout` is in seconds and raises TimeoutError. `progress(done, total)` counts cells.
    """
    deadline, progress, rules = Deadline(timeout), as_progress(progress), as_rules(rules)
    board, lexicon = as_board(board), as_lexicon(words, fold)
    solution = solve_checked(board, lexicon, rules, workers, deadline, progress)
    if solution._is_empty():
        warn_if_unrelated(board._cells, lexicon)
    return solution


def solve_checked(
    board: Board,
    lexicon: Lexicon,
    rules: Rules,
    workers: int | None,
    deadline: Deadline,
    progress: Progress = ignore_progress,
) -> Solution:
    cells = board._cells
    rows, columns = cells.shape
    threads = crew_size(workers, rows * columns * len(lexicon) >= _THREADED_WORK)
    deadline.check()
    if isinstance(cells, Cells) and (scored := solve_small(cells, lexicon, rules)):
        progress(0, rows * columns)
        progress(rows * columns, rows * columns)
        return Solution(board, lexicon, rules, scored)
    if isinstance(cells, MappedCells) and is_dask(cells.array):
        from gridwords._search.dask import hunt_on_scheduler

        return Solution(
            board, lexicon, rules, hunt_on_scheduler(cells, lexicon, rules, deadline, progress)
        )
    return Solution(board, lexicon, rules, hunt(cells, lexicon, rules, deadline, threads, progress))
