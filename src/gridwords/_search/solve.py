"""`solve`: every word on one board."""

from gridwords._board import Source, as_board, cells_of
from gridwords._cells import AnyCells
from gridwords._finds import Finds, Swaps
from gridwords._rules.rules import Rules
from gridwords._rules.values import check_bonuses
from gridwords._search import every_path, one_path, points
from gridwords._search.input_warnings import warn_if_unrelated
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
    finds, swaps = search_with_swaps(cells := cells_of(board), job)
    if not len(finds.entries):
        warn_if_unrelated(cells, job.lexicon)
    return solution_of(board, job.lexicon, job.rules, finds, swaps)


def search(cells: AnyCells, job: Job) -> Finds:
    """Each word on a board, with one path: under letter values, its best."""
    return search_with_swaps(cells, job)[0]


def search_with_swaps(cells: AnyCells, job: Job) -> tuple[Finds, Swaps | None]:
    job.deadline.check()
    rows, columns = cells.shape
    job.progress(0, total := rows * columns)
    swaps = None
    if job.rules.swaps:
        from gridwords._search.swaps import search_swapped

        finds, swaps = search_swapped(cells, job)
    elif job.rules.values is None:
        finds = one_path.search(cells, job)
    else:
        finds = _best_paths(cells, job)
    job.progress(total, total)
    return finds, swaps


def _best_paths(cells: AnyCells, job: Job) -> Finds:
    check_bonuses(job.rules, cells.shape)
    odd_tiles = points.odd_tiles(every_path.used_tiles(cells, job), job)
    if odd_tiles or job.rules.bonuses:
        finds = every_path.best(cells, odd_tiles, job)
    else:
        finds = points.with_word_points(one_path.search(cells, job.without_values()), job)
    return points.check_points(finds, job)
