"""Runs the tracer, one word at a time."""

from collections.abc import Iterator

import numpy as np

from gridwords._cells import Cells, whole
from gridwords._finds import Counts, Finds
from gridwords._kernels.core.find_log import FindLog
from gridwords._kernels.core.runtime import StopCheck
from gridwords._kernels.trace.best import BestTracer
from gridwords._kernels.trace.listing import PathLister
from gridwords._kernels.trace.tracer import Tracer
from gridwords._rules.rules import scoring_of
from gridwords._rules.values import bonuses_in
from gridwords._search.job import Job
from gridwords._search.pieces import Piece
from gridwords._search.readings import load
from gridwords._words.lexicon import Indices

_CELLS_AT_ONCE = 1 << 14  # of paths traced ahead of their reader


def search(cells: Cells, job: Job) -> Finds:
    lexicon, grid = job.lexicon, load(cells, whole(cells), job).grid
    tracer = Tracer(grid, lexicon.keys.longest, StopCheck(job.deadline.check))
    log = FindLog(scoring_of(job.rules), lexicon.lengths)
    for word in np.flatnonzero(lexicon.lengths >= job.rules.min_length).tolist():
        tracer.find(lexicon.keys[word], log, word)
    return Finds(*log.take())


# These take the cells of a piece's window.


def best(cells: Cells, piece: Piece, words: Indices, job: Job) -> Finds:
    """Each word's best path in the window."""
    lexicon, grid = job.lexicon, load(cells, whole(cells), job).grid
    bonuses = bonuses_in(job.rules, piece.window)
    tracer = BestTracer(grid, lexicon.keys.longest, bonuses, job.deadline.check)
    log = FindLog(scoring_of(job.rules), lexicon.lengths)
    for word in job.deadline.each(words.tolist()):
        tracer.find(lexicon.keys[word], log, word)
    return Finds(*log.take()).best()


def count(cells: Cells, piece: Piece, words: Indices, fewest_tiles: int, job: Job) -> Counts:
    """The words' paths that start in the core."""
    lister, paths = _lister(cells, piece, fewest_tiles, job), np.empty(len(words), np.int64)
    for place, word in job.deadline.each(enumerate(words.tolist())):
        lister.start(job.lexicon.keys[word])
        paths[place] = lister.count()
    return Counts(words[paths > 0], paths[paths > 0])


def list_paths(cells: Cells, piece: Piece, words: Indices, job: Job) -> Iterator[Finds]:
    """Likewise the paths themselves, in the words' order, a few at a time."""
    lister = _lister(cells, piece, 1, job)
    log = FindLog(scoring_of(job.rules), job.lexicon.lengths)
    for word in words.tolist():
        lister.start(key := job.lexicon.keys[word])
        wanted, is_done = 1, False
        while not is_done:
            job.deadline.check()
            is_done = lister.log(log, word, wanted) < wanted
            yield Finds(*log.take())
            wanted = min(8 * wanted, _CELLS_AT_ONCE // len(key) + 1)


def _lister(cells: Cells, piece: Piece, fewest_tiles: int, job: Job) -> PathLister:
    _, grid, readings = load(cells, whole(cells), job)
    bonuses = None if job.rules.values is None else bonuses_in(job.rules, piece.window)
    longest, is_ambiguous = job.lexicon.keys.longest, readings.is_ambiguous(cells)
    check = job.deadline.check
    return PathLister(grid, longest, piece.inner, fewest_tiles, is_ambiguous, bonuses, check)
