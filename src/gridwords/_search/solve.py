"""`solve`: every word on one board."""

from gridwords._board import Source, as_board, cells_of
from gridwords._cells import AnyCells
from gridwords._result import Result
from gridwords._rules import Rules
from gridwords._search import route
from gridwords._search.doubts import warn_if_unrelated
from gridwords._search.job import Job, Progress, checked_job
from gridwords._solution import Solution, solution_of
from gridwords._trie import Words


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

    Args:
        board: A `Board`, or anything that makes one.
        words: A `Trie`, an iterable of strings, a file, or None for the bundled English list.
            To search many times, make a `Trie` once.
        rules: A `Rules`, or the name of a preset such as `word-search`.
        fold: Which letters count as the same. None is the `Trie`'s own, else `case`.
        workers: Threads. None uses all cores when that pays.
        timeout: Seconds after which TimeoutError is raised.
        progress: Called as `progress(done, total)`, in cells.

    >>> found = gw.solve("arm/bes/nim", ["bear", "rabies", "cat"])
    >>> found.words, found.score
    (['rabies', 'bear'], 4)
    """
    job = checked_job(words, rules, fold, workers, timeout, progress)
    board = as_board(board) if timeout is None else job.deadline.during(as_board, board)
    return solution_of(board, search_or_warn(cells_of(board), job))


def search_or_warn(cells: AnyCells, job: Job) -> Result:
    result = route.search(cells, job)
    if not result:
        warn_if_unrelated(cells, job.lexicon)
    return result
