"""Runs the tracer, one word at a time. It never gives up."""

from collections.abc import Iterator

import numpy as np

from gridwords._base.deadline import poll
from gridwords._cells import AnyCells, Window, in_memory
from gridwords._kernels.core.grid import Grid
from gridwords._kernels.core.match_log import MatchLog
from gridwords._kernels.core.runtime import StopCheck
from gridwords._kernels.trace.best import BestTracer
from gridwords._kernels.trace.listing import PathLister
from gridwords._kernels.trace.tracer import Tracer
from gridwords._matches import Counts, Matches
from gridwords._rules.rules import moves_of, scoring_of
from gridwords._rules.values import bonuses_in
from gridwords._search import solve
from gridwords._search.chunks import inside, with_halo
from gridwords._search.job import Job
from gridwords._search.patterns import Loaded, load, patterns_for
from gridwords._search.routes import Leftover
from gridwords._words.lexicon import Indices

_CELLS_AT_ONCE = 1 << 14  # of paths traced ahead of their reader


def one_path(cells: AnyCells, job: Job) -> Matches:
    (numbers, tiles), lexicon, rules = in_memory(cells), job.lexicon, job.rules
    grid = Grid(numbers, patterns_for(tiles, job).classes, moves_of(rules))
    log = MatchLog(scoring_of(rules), lexicon.lengths)
    Tracer(grid, lexicon.keys.longest, StopCheck(poll)).find(lexicon.keys, log)
    return Matches(*log.take())


def best_paths(cells: AnyCells, work: Leftover, job: Job) -> Iterator[Matches]:
    window, loaded, words = _prepare(cells, work, job)
    tracer = BestTracer(loaded.grid, job.lexicon.keys.longest, bonuses_in(job.rules, window), poll)
    log = MatchLog(scoring_of(job.rules), job.lexicon.lengths)
    for word in words.tolist():
        poll()
        tracer.find(job.lexicon.keys[word], log, word)
    yield Matches(*log.take()).best()


def counts(cells: AnyCells, work: Leftover, job: Job) -> Iterator[Counts]:
    lister, words = _lister(cells, work, job)
    paths = np.empty(len(words), np.int64)
    for place, word in enumerate(words.tolist()):
        poll()
        lister.start(job.lexicon.keys[word])
        paths[place] = lister.count()
    yield Counts(words[paths > 0], paths[paths > 0])


def all_paths(cells: AnyCells, work: Leftover, job: Job) -> Iterator[Matches]:
    lister, words = _lister(cells, work, job)
    log = MatchLog(scoring_of(job.rules), job.lexicon.lengths)
    for word in words.tolist():
        lister.start(key := job.lexicon.keys[word])
        wanted, is_done = 1, False
        while not is_done:
            poll()
            is_done = lister.log(log, word, wanted) < wanted
            yield Matches(*log.take())
            wanted = min(8 * wanted, _CELLS_AT_ONCE // len(key) + 1)


def _prepare(cells: AnyCells, work: Leftover, job: Job) -> tuple[Window, Loaded, Indices]:
    """A window in which the paths lie whole, and the words in it that may have enough tiles."""
    window = with_halo(work.chunk, job.lexicon.keys.longest, cells.shape)
    loaded, plain = load(cells, window, job), job.without_values()
    if work.fewest_tiles == 1:
        return window, loaded, solve.one_path(loaded.cells, plain).entries["word"]
    long = np.flatnonzero(job.lexicon.keys.sizes() >= work.fewest_tiles).astype(np.uint32)
    return window, loaded, long[solve.one_path(loaded.cells, plain.for_words(long)).entries["word"]]


def _lister(cells: AnyCells, work: Leftover, job: Job) -> tuple[PathLister, Indices]:
    window, (own, grid, patterns), words = _prepare(cells, work, job)
    bonuses = None if job.rules.values is None else bonuses_in(job.rules, window)
    longest, starts = job.lexicon.keys.longest, inside(window, work.chunk)
    is_ambiguous = patterns.is_ambiguous(own)
    return PathLister(grid, longest, starts, work.fewest_tiles, is_ambiguous, bonuses, poll), words
