"""Runs the scan for short lists in straight lines, on one chunk of a board.

It gives up if a tile there is not one plain letter, or if too many lines pass its filter.
"""

import functools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridwords._cells import AnyCells, Cells, Window
from gridwords._kernels.core.moves import END_OF_PATH, Moves
from gridwords._kernels.core.tile_numbers import present_numbers
from gridwords._kernels.scan.scanner import scan
from gridwords._kernels.scan.sieve import Sieve
from gridwords._matches import Counts, FirstMatches, Matches
from gridwords._rules.rules import moves_of, scoring_of
from gridwords._search.chunks import cut, inside, with_halo
from gridwords._search.job import Job, Work
from gridwords._search.patterns import Patterns, patterns_for
from gridwords._search.scheduler import map_chunks
from gridwords._words.lexicon import Indices
from gridwords._words.tiles import Position


class _Compiled(NamedTuple):
    sieve: Sieve
    words: Indices  # the number in the list of each of the sieve's words
    sizes: NDArray[np.intp]  # their cells
    unsuited_tiles: frozenset[int]  # the numbers of those that are no plain letter


class _Scanned(NamedTuple):
    compiled: _Compiled
    paths: NDArray[np.int64]  # of each of the sieve's words
    lines: NDArray[np.void]

    def matches(self, job: Job) -> Matches:
        places = self.lines["word"]
        sizes, words = self.compiled.sizes[places], self.compiled.words[places]
        moves = np.repeat(self.lines["move"].astype(np.uint8), sizes)
        moves[sizes.cumsum() - 1] = END_OF_PATH
        lengths, starts = job.lexicon.lengths[words], self.lines["start"]
        by_length = map(scoring_of(job.rules).points, range(lengths.max(initial=0) + 1))
        points = np.fromiter(by_length, np.int64)[lengths]
        return Matches.of(moves.tobytes(), word=words, length=lengths, points=points, start=starts)


def one_path(cells: AnyCells, work: Work, job: Job, found: FirstMatches) -> Iterator[Work]:
    chunks = cut(with_halo(work.chunk, 0, cells.shape), job.tuning.chunk_side)
    for answer in map_chunks(_first_lines, cells, chunks, job):
        if isinstance(answer, Work):
            yield answer
        else:
            found.add(answer)
        if not found.is_missing.any():
            return


def _first_lines(cells: AnyCells, chunk: Window, job: Job) -> Matches | Work:
    window = with_halo(chunk, job.lexicon.keys.longest, cells.shape)
    scanned = _scan(cells.read(window), inside(window, chunk), job)
    return scanned.matches(job).placed(window, cells.shape[1]) if scanned else Work(chunk)


def best_paths(cells: AnyCells, work: Work, job: Job) -> Iterator[Work]:
    yield work


def counts(cells: AnyCells, work: Work, job: Job) -> Iterator[Counts | Work]:
    window = with_halo(work.chunk, job.lexicon.keys.longest, cells.shape)
    if scanned := _scan(cells.read(window), inside(window, work.chunk), job):
        is_found = scanned.paths > 0
        yield Counts(scanned.compiled.words[is_found], scanned.paths[is_found])
    else:
        yield work


def all_paths(cells: AnyCells, work: Work, job: Job) -> Iterator[Matches | Work]:
    """It knows nothing of letter values."""
    window = with_halo(work.chunk, job.lexicon.keys.longest, cells.shape)
    starts, most = inside(window, work.chunk), job.tuning.held_paths
    if job.rules.values is None and (scanned := _scan(cells.read(window), starts, job, most)):
        yield scanned.matches(job).placed(window, cells.shape[1])
    else:
        yield work


def _scan(cells: Cells, starts: Window, job: Job, most_lines: int = 0) -> _Scanned | None:
    if cells.numbers.dtype != np.uint8 or cells.numbers.size >> 32:
        return None
    is_wanted = (job.lexicon.lengths >= job.rules.min_length).tobytes()
    patterns = patterns_for(cells.tiles, job)
    compiled = _compile(job.lexicon.keys.text, is_wanted, patterns, moves_of(job.rules))
    unsuited = compiled.unsuited_tiles
    if unsuited and not unsuited.isdisjoint(present_numbers(cells.numbers, 256)):
        return None
    found = scan(compiled.sieve, cells.numbers, starts, most_lines)
    return found and _Scanned(compiled, *found)


@functools.lru_cache(maxsize=4)
def _compile(keys: bytes, is_wanted: bytes, patterns: Patterns, moves: Moves) -> _Compiled:
    letter_of: dict[str, int] = {}  # numbered from 1
    letters, unsuited = bytearray(256), set()
    for number, (strings, _, position) in enumerate(patterns.by_tile[:256]):
        text = b"".join(strings).decode()
        if len(text) > 1 or position is not Position.ANYWHERE or number == 255:
            unsuited.add(number)
        elif text:
            letters[number] = letter_of.setdefault(text, len(letter_of) + 1)
    spelt = {
        number: bytes(map(letter_of.__getitem__, word))
        for number, word in enumerate(keys.decode().split("\n")[:-1])
        if is_wanted[number] and letter_of.keys() >= set(word)
    }
    sieve = Sieve(list(spelt.values()), bytes(letters), moves)
    sizes = np.fromiter(map(len, spelt.values()), np.intp)
    return _Compiled(sieve, np.array(list(spelt), np.uint32), sizes, frozenset(unsuited))
