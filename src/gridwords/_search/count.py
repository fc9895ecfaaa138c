"""`count`: how many paths each word has."""

from collections import Counter

from gridwords._board import Source, cells_of
from gridwords._cells import AnyCells
from gridwords._rules import Rules
from gridwords._search import route
from gridwords._search.doubts import warn_if_unrelated
from gridwords._search.job import Job, Progress, checked_job
from gridwords._trie import Words


def count(
    board: Source,
    words: Words = None,
    rules: Rules | str = "boggle",
    *,
    fold: str | None = None,
    workers: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> Counter[str]:
    """How many paths each found word has, longest word first: what counting `paths` would give.

    Args:
        board, words, rules, fold, workers, timeout, progress: As for `solve`.

    >>> gw.count("tacat/", ["cat", "tacat", "dog"])
    Counter({'tacat': 2, 'cat': 2})
    """
    job = checked_job(words, rules, fold, workers, timeout, progress)
    return count_or_warn(job.deadline.during(cells_of, board), job)


def count_or_warn(cells: AnyCells, job: Job) -> Counter[str]:
    words, paths = route.count(cells, job).ranked(job.lexicon.lengths)
    if not len(words):
        warn_if_unrelated(cells, job.lexicon)
    counter = Counter[str]()
    # Counter's own `update` would count the pairs.
    dict.update(counter, zip(job.lexicon.shown(words), paths.tolist(), strict=True))
    return counter
