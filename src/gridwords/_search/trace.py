"""Runs the tracer, one word at a time."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from gridwords._cells import Cells, Window, whole
from gridwords._finds import Counts, Finds
from gridwords._kernels.core.find_log import FindLog
from gridwords._kernels.core.runtime import Watch
from gridwords._kernels.trace.best import BestTracer
from gridwords._kernels.trace.listing import PathLister
from gridwords._kernels.trace.tracer import Tracer
from gridwords._lexicon import Indices
from gridwords._rules import scoring_of
from gridwords._search import pieces
from gridwords._search.job import Job
from gridwords._search.threads import Threads

_CELLS_AT_ONCE = 1 << 14  # of paths traced ahead of their reader


def search(cells: Cells, job: Job) -> Finds:
    lexicon, grid = job.lexicon, pieces.load(cells, whole(cells), job).grid
    tracer = Tracer(grid, lexicon.keys.longest, Watch(job.deadline.check))
    log = FindLog(scoring_of(job.rules), lexicon.lengths)
    for word in np.flatnonzero(lexicon.lengths >= job.rules.min_length).tolist():
        tracer.find(lexicon.keys[word], log, word)
    return Finds(*log.take())


def best(
    cells: Cells, words: Indices, bonuses: NDArray[np.uint8], job: Job, threads: Threads
) -> Finds:
    """Each of some words' best path."""
    grid, lexicon = pieces.load(cells, whole(cells), job).grid, job.lexicon
    scratch: dict[int, tuple[BestTracer, FindLog]] = {}

    def search_word(worker: int, word: int) -> None:
        if worker not in scratch:
            tracer = BestTracer(grid, lexicon.keys.longest, bonuses, job.deadline.check)
            scratch[worker] = tracer, FindLog(scoring_of(job.rules), lexicon.lengths)
        tracer, log = scratch[worker]
        tracer.find(lexicon.keys[word], log, word)

    threads.map(search_word, words.tolist())
    return Finds.joined(Finds(*log.take()) for _, log in scratch.values()).best()


def count(cells: Cells, core: Window, words: Indices, job: Job, threads: Threads) -> Counts:
    """Of some words' paths that start in `core`."""
    loaded, listers = pieces.load(cells, whole(cells), job), dict[int, PathLister]()

    def count_word(worker: int, word: int) -> int:
        if worker not in listers:
            listers[worker] = _lister(loaded, core, job)
        listers[worker].start(job.lexicon.keys[word])
        return listers[worker].count()

    paths = np.array(threads.map(count_word, words.tolist()), np.int64)
    return Counts(words[paths > 0], paths[paths > 0])


def list_paths(cells: Cells, core: Window, words: Indices, job: Job) -> Iterator[Finds]:
    """Likewise the paths themselves, in the words' order, a few at a time."""
    lister = _lister(pieces.load(cells, whole(cells), job), core, job)
    log = FindLog(scoring_of(job.rules), job.lexicon.lengths)
    for word in words.tolist():
        lister.start(key := job.lexicon.keys[word])
        wanted, is_done = 1, False
        while not is_done:
            job.deadline.check()
            is_done = lister.log(log, word, wanted) < wanted
            yield Finds(*log.take())
            wanted = min(8 * wanted, _CELLS_AT_ONCE // len(key) + 1)


def _lister(loaded: pieces.Loaded, core: Window, job: Job) -> PathLister:
    longest, is_ambiguous = job.lexicon.keys.longest, loaded.readings.is_ambiguous
    return PathLister(loaded.grid, longest, core, is_ambiguous, job.deadline.check)
