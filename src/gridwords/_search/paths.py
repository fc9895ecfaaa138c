"""`count` and `paths`: every path of every word."""

import math
from collections import Counter
from collections.abc import Iterator

import numpy as np

from gridwords._base.deadline import Deadline
from gridwords._base.public import public
from gridwords._board import Source, cells_of
from gridwords._cells import AnyCells, whole
from gridwords._matches import CellPath, Counts, Matches
from gridwords._rules.rules import Preset, Rules, refuse_swaps
from gridwords._rules.values import check_bonuses
from gridwords._search import points, routes
from gridwords._search.chunks import area, cut
from gridwords._search.job import Job, Progress, checked_job, warn_if_unrelated
from gridwords._search.routes import Goal
from gridwords._search.scheduler import map_chunks, task_side
from gridwords._search.stream import all_paths, hold
from gridwords._search.threads import worker_count
from gridwords._solution import Solution, matches_of
from gridwords._trie import Trie, Words
from gridwords._words.folding import Fold
from gridwords._words.lexicon import Indices, Lexicon

_SMALLEST_COUNTED_SIDE = 64  # below this, loading a chunk's halo costs too much
_TASKS_PER_WORKER = 4


@public
def count(
    board: Source,
    words: Words = None,
    rules: Rules | Preset = "boggle",
    *,
    fold: Fold | None = None,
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
    with Deadline(timeout):
        job = checked_job(words, rules, fold, workers, progress)
        cells, job = checked_cells(board, job, "count"), job.without_values()
        job.progress(0, total := area(whole(cells)))
        counts = _counts(cells, job)
        job.progress(total, total)
    if not len(counts.words):
        warn_if_unrelated(cells, job.lexicon)
    return as_counter(counts, job.lexicon)


def as_counter(counts: Counts, lexicon: Lexicon) -> Counter[str]:
    """Longest word first."""
    (numbers, paths), counter = counts.ranked(lexicon.lengths), Counter[str]()
    # Counter's own `update` would count the pairs.
    dict.update(counter, zip(lexicon.shown(numbers), paths.tolist(), strict=True))
    return counter


@public
def paths(
    board: Source,
    words: Words = None,
    rules: Rules | Preset = "boggle",
    *,
    fold: Fold | None = None,
    workers: int | None = None,
    timeout: float | None = None,
) -> Iterator[tuple[str, CellPath]]:
    """Every distinct (word, path), lazily and longest word first.

    Args:
        board, words, rules, fold, workers: As for `solve`.
        timeout: Seconds from this call, however late the paths are read.

    >>> sorted(gw.paths("tacat/", ["cat"]))
    [('cat', ((0, 2), (0, 1), (0, 0))), ('cat', ((0, 2), (0, 3), (0, 4)))]
    """
    with Deadline(timeout) as deadline:
        job = checked_job(words, rules, fold, workers)
        cells, job = checked_cells(board, job, "paths"), job.without_values()

    def pairs() -> Iterator[tuple[str, CellPath]]:
        is_empty = True
        for some, matches in deadline.cover(_with_words(_longest_first(cells, job), job)):
            is_empty = is_empty and not some
            yield from deadline.checking(zip(some, matches.paths(cells.shape[1]), strict=True))
        if is_empty:
            warn_if_unrelated(cells, job.lexicon)

    return pairs()


def path_batches(
    solution: Solution, trie: Trie, rules: Rules, workers: int | None = 1
) -> Iterator[tuple[list[str], Matches]]:
    """Every path of a solution's words, given the trie and the rules that found them. They come
    many at a time: their words, and the paths, each with its own points."""
    job, found = checked_job(trie, rules, None, workers), matches_of(solution).entries["word"]
    return _with_words(_longest_first(cells_of(solution.board), job, found), job)


def checked_cells(board: Source, job: Job, call: str) -> AnyCells:
    refuse_swaps(job.rules, call)
    check_bonuses(job.rules, (cells := cells_of(board)).shape)
    return cells


def _counts(cells: AnyCells, job: Job) -> Counts:
    side, size = routes.chunk_side(Goal.COUNTS, cells.shape, job), area(whole(cells))
    if side < job.tuning.chunk_side and size > job.tuning.small_cells and worker_count(job) > 1:
        # Counts do not depend on the cut, so chunks may shrink until each worker has a few.
        share = math.isqrt(size // (_TASKS_PER_WORKER * worker_count(job))) + 1
        side = min(side, max(share, _SMALLEST_COUNTED_SIDE))
    chunks = cut(whole(cells), task_side(cells, job, side))
    return Counts.summed(map_chunks(routes.counts, cells, chunks, job), len(job.lexicon))


def _longest_first(cells: AnyCells, job: Job, found: Indices | None = None) -> Iterator[Matches]:
    """Every path. If they are too many to sort, the board is searched once for each length of
    word. `found` has the words on the board, if those are known."""
    lengths = job.lexicon.lengths
    if len(lengths) and lengths.min() < lengths.max():
        held, is_all = hold(all_paths(Matches.ranked, cells, job), job.tuning.held_paths)
        if is_all:
            yield Matches.joined(held).ranked()
            return
        found = routes.one_path(cells, job).entries["word"] if found is None else found
    found = np.arange(len(lengths), dtype=np.uint32) if found is None else np.sort(found)
    for length in np.unique(lengths[found])[::-1]:
        words = found[lengths[found] == length]
        for matches in all_paths(Matches.ranked, cells, job.for_words(words)):
            yield matches.changed(word=words[matches.entries["word"]])


def _with_words(found: Iterator[Matches], job: Job) -> Iterator[tuple[list[str], Matches]]:
    for matches in found:
        if job.rules.values is not None:
            points.check_points(matches, job)
        yield job.lexicon.shown(matches.entries["word"]), matches
