"""Runs the tracer, one word at a time. It never gives up."""

from collections.abc import Iterator

import numpy as np

from gridwords._base.deadline import poll
from gridwords._cells import AnyCells, Cells, Window, in_memory
from gridwords._kernels.core.grid import Grid
from gridwords._kernels.core.match_log import MatchLog
from gridwords._kernels.core.runtime import StopCheck
from gridwords._kernels.trace.best import BestTracer
from gridwords._kernels.trace.listing import PathLister
from gridwords._kernels.trace.tracer import Tracer
from gridwords._matches import Counts, FirstMatches, Matches
from gridwords._rules.rules import moves_of, scoring_of
from gridwords._rules.values import bonuses_in
from gridwords._search.chunks import inside, with_halo
from gridwords._search.job import Job, Work
from gridwords._search.patterns import patterns_for
from gridwords._search.threads import Threads
from gridwords._words.lexicon import Indices

_CELLS_AT_ONCE = 1 << 14  # of paths traced ahead of their reader
_WORDS_PER_TASK = 2048


def one_path(cells: AnyCells, work: Work, job: Job, found: FirstMatches) -> list[Work]:
    """Without `work.words`, it takes all words on the whole board."""
    if work.words is None:
        numbers, tiles = in_memory(cells)
        grid = Grid(numbers, patterns_for(tiles, job).classes, moves_of(job.rules))
        found.add(_first_paths(grid, None, job))
    elif len(words := work.words[found.is_missing[work.words]]):
        grid = _load(cells, work.chunk, job)[2]
        parts = [words[at : at + _WORDS_PER_TASK] for at in range(0, len(words), _WORDS_PER_TASK)]
        with Threads(job, len(parts)) as threads:
            found.add(*threads.map(lambda some: _first_paths(grid, some, job), parts))
    return []


def best_paths(cells: AnyCells, work: Work, job: Job) -> Iterator[Matches]:
    window, _, grid = _load(cells, work.chunk, job)
    tracer = BestTracer(grid, job.lexicon.keys.longest, bonuses_in(job.rules, window), poll)
    log = MatchLog(scoring_of(job.rules), job.lexicon.lengths)
    for word in _words(work, job).tolist():
        poll()
        tracer.find(job.lexicon.keys[word], log, word)
    yield Matches(*log.take()).best()


def counts(cells: AnyCells, work: Work, job: Job) -> Iterator[Counts]:
    lister, words = _lister(cells, work.chunk, job), _words(work, job)
    paths = np.empty(len(words), np.int64)
    for place, word in enumerate(words.tolist()):
        poll()
        lister.start(job.lexicon.keys[word])
        paths[place] = lister.count()
    yield Counts(words[paths > 0], paths[paths > 0])


def all_paths(cells: AnyCells, work: Work, job: Job) -> Iterator[Matches]:
    lister = _lister(cells, work.chunk, job)
    log = MatchLog(scoring_of(job.rules), job.lexicon.lengths)
    for word in _words(work, job).tolist():
        lister.start(key := job.lexicon.keys[word])
        wanted, is_done = 1, False
        while not is_done:
            poll()
            is_done = lister.log(log, word, wanted) < wanted
            yield Matches(*log.take())
            wanted = min(8 * wanted, _CELLS_AT_ONCE // len(key) + 1)


def _first_paths(grid: Grid, words: Indices | None, job: Job) -> Matches:
    keys, log = job.lexicon.keys, MatchLog(scoring_of(job.rules), job.lexicon.lengths)
    Tracer(grid, keys.longest, StopCheck(poll)).find(keys, words, log)
    return Matches(*log.take())


def _words(work: Work, job: Job) -> Indices:
    assert work.words is not None
    return work.words[job.lexicon.lengths[work.words] >= job.rules.min_length]


def _load(cells: AnyCells, chunk: Window, job: Job) -> tuple[Window, Cells, Grid]:
    """A window in which the chunk's paths lie whole. Its matches are placed on the whole board."""
    part = cells.read(window := with_halo(chunk, job.lexicon.keys.longest, cells.shape))
    classes, corner = patterns_for(part.tiles, job).classes, (window[0].start, window[1].start)
    return window, part, Grid(part.numbers, classes, moves_of(job.rules), *corner, cells.shape[1])


def _lister(cells: AnyCells, chunk: Window, job: Job) -> PathLister:
    window, part, grid = _load(cells, chunk, job)
    bonuses = None if job.rules.values is None else bonuses_in(job.rules, window)
    is_ambiguous, starts = patterns_for(part.tiles, job).is_ambiguous(part), inside(window, chunk)
    return PathLister(grid, job.lexicon.keys.longest, starts, is_ambiguous, bonuses, poll)
