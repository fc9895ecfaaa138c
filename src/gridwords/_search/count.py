"""`count`: how many paths each word has."""

from collections import Counter

from gridwords._board import Source, cells_of
from gridwords._rules.rules import Rules, refuse_swaps
from gridwords._rules.values import check_bonuses
from gridwords._search import every_path
from gridwords._search.input_warnings import warn_if_unrelated
from gridwords._search.job import Progress, checked_job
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
    refuse_swaps(job.rules, "count")
    cells = job.deadline.during(cells_of, board)
    check_bonuses(job.rules, cells.shape)
    job.progress(0, total := cells.shape[0] * cells.shape[1])
    words, paths = every_path.count(cells, job.without_values()).ranked(job.lexicon.lengths)
    job.progress(total, total)
    if not len(words):
        warn_if_unrelated(cells, job.lexicon)
    counter = Counter[str]()
    # Counter's own `update` would count the pairs.
    dict.update(counter, zip(job.lexicon.shown(words), paths.tolist(), strict=True))
    return counter
