"""Runs the kernel for straight lines, on one chunk of a board at a time.

It leaves a chunk that has a tile of several letters or readings, or too many paths to hold.
"""

import functools
import itertools
import math
import sys
import weakref
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from gridwords._base.caching import cached_property
from gridwords._base.deadline import poll
from gridwords._cells import AnyCells, Cells, Window
from gridwords._kernels.core.mask_trie import MaskTrie, plain_keys
from gridwords._kernels.core.match_log import MatchLog
from gridwords._kernels.core.moves import Moves
from gridwords._kernels.core.tile_numbers import present_numbers
from gridwords._kernels.lines.found import FoundLines
from gridwords._kernels.lines.scanner import scan
from gridwords._kernels.lines.sieve import Sieve
from gridwords._kernels.lines.table import LABELS, Table
from gridwords._matches import Counts, FirstMatches, Matches
from gridwords._rules.rules import directions_of, moves_of, scoring_of
from gridwords._search.chunks import cut, with_halo
from gridwords._search.job import Job, Work
from gridwords._search.patterns import patterns_for
from gridwords._search.scheduler import map_chunks
from gridwords._words.folding import is_mark
from gridwords._words.lexicon import Lexicon

_MOST_SIFTED_WORDS = 1000
_MOST_TABLE_BITS = 21


def one_path(cells: AnyCells, work: Work, job: Job, found: FirstMatches) -> Iterator[Work]:
    chunks = cut(with_halo(work.chunk, 0, cells.shape), job.tuning.chunk_side)
    for answer in map_chunks(_first_paths, cells, chunks, job):
        if isinstance(answer, Work):
            yield answer
        else:
            found.add(answer)
        if not found.is_missing.any():
            return


def counts(cells: AnyCells, work: Work, job: Job) -> Iterator[Counts | Work]:
    if found := _search(cells, work.chunk, job, most_each=0):
        words = np.flatnonzero(found.counts != 0)
        yield Counts(words.astype(np.uint32), found.counts[words])
    else:
        yield work


def all_paths(cells: AnyCells, work: Work, job: Job) -> Iterator[Matches | Work]:
    is_plain = job.rules.values is None
    found = is_plain and _search(cells, work.chunk, job, sys.maxsize, job.tuning.held_paths)
    yield Matches(*fields) if found and (fields := found.take()) else work


def best_paths(cells: AnyCells, work: Work, job: Job) -> Iterator[Work]:
    """It knows nothing of letter values."""
    yield work


def _first_paths(cells: AnyCells, chunk: Window, job: Job) -> Matches | Work:
    found = _search(cells, chunk, job, most_each=1)
    return Matches(*fields) if found and (fields := found.take()) else Work(chunk)


def _search(
    cells: AnyCells, chunk: Window, job: Job, most_each: int, most: int = sys.maxsize
) -> FoundLines | None:
    """By the filter if few lines would pass that, and else by the table."""
    lexicon, rules, size = job.lexicon, job.rules, cells.shape[0] * cells.shape[1]
    part = cells.read(window := with_halo(chunk, lexicon.keys.longest, cells.shape))
    words, directions = _compiled(job), len(directions_of(rules))
    letters = words.letters_of(part, job)
    if letters is None:
        return None

    def nothing_found() -> FoundLines:
        log, columns = MatchLog(scoring_of(rules), lexicon.lengths), cells.shape[1]
        return FoundLines(words.sizes, log, window, chunk, columns, most_each, most, poll)

    few = min(_MOST_SIFTED_WORDS, size // job.tuning.cells_per_sifted_word)
    if len(lexicon) <= few and len(words.characters) < 256:
        numbers, by_number = part.numbers, letters.astype(np.uint8)
        if not part.is_ascii:  # each board would need a filter of its own
            numbers, by_number = by_number.take(numbers), np.arange(256, dtype=np.uint8)
        sieve = words.sieve(by_number.tobytes().ljust(256, b"\0"), moves_of(rules))
        is_cheaper = sieve.cost < job.tuning.table_cost * max(directions, 4)
        if is_cheaper and scan(sieve, numbers, found := nothing_found()):
            return found
    if not words.trie.fits:
        return None
    table = words.table(min((size * directions).bit_length() - 2, _MOST_TABLE_BITS))
    table.search(
        part.numbers, words.symbols.take(letters, 1), moves_of(rules), found := nothing_found()
    )
    return found


class _Words:
    """Those of a list that are long enough, for either front end. Its characters are the letters,
    numbered from 1."""

    def __init__(self, lexicon: Lexicon, min_length: int) -> None:
        self.min_length, self._keys, self._lengths = min_length, lexicon.keys, lexicon.lengths
        self.characters = sorted(lexicon.characters)
        has_marks = any(map(is_mark, self.characters))
        self.sizes = lexicon.sums(lambda _: 1).astype(np.uint32) if has_marks else lexicon.lengths
        self._points = np.array([0, *map(ord, self.characters)], np.int32)
        weak_self = weakref.proxy(self)  # a cycle would keep the tables after the list is gone
        self.sieve = functools.lru_cache(4)(functools.partial(_Words._sieve, weak_self))
        self.table = functools.lru_cache(4)(functools.partial(_Words._table, weak_self))
        count, most = len(self.characters), len(LABELS) - 1
        self._width = next(width for width in itertools.count(1) if most**width >= count)
        self._base = next(base for base in itertools.count(1) if base**self._width >= count)

    def letters_of(self, cells: Cells, job: Job) -> NDArray[np.intp] | None:
        """By tile number; 0 for none. None if some tile there is not one plain character."""
        points = patterns_for(cells.tiles, job).code_points
        if points.min() < 0 and points.take(present_numbers(cells.numbers, len(points))).min() < 0:
            return None
        letters = self._points.searchsorted(points).clip(max=len(self.characters))
        return np.where(self._points[letters] == points, letters, 0)

    @cached_property
    def symbols(self) -> NDArray[np.uint8]:
        """Of each letter, as a column."""
        digits = np.unravel_index(np.arange(len(self.characters)), [self._base] * self._width)
        return np.pad(np.array(digits, np.uint8) + np.uint8(1), [(0, 0), (1, 0)])

    @cached_property
    def trie(self) -> MaskTrie:
        labels = np.frombuffer(LABELS, np.uint8)[self.symbols.T[1:]]
        words = self._keys.recoded(dict(zip(self.characters, map(bytes, labels), strict=True)))
        trie = MaskTrie(words.text, LABELS, plain_keys(words, self._lengths), False)
        is_wanted = self._lengths >= self.min_length
        return trie if is_wanted.all() else trie.pruned(is_wanted)

    def _table(self, most_bits: int) -> Table:
        base = self._base + 1
        prefix = min(int(most_bits / math.log2(base)), self._width * int(self.sizes.max(initial=0)))
        return Table(self.trie, self._width, base, max(prefix, 2))

    def _sieve(self, letters: bytes, moves: Moves) -> Sieve:
        numbers = {character: number for number, character in enumerate(self.characters, 1)}
        spelt = {
            word: bytes(map(numbers.__getitem__, self._keys[word].decode()))
            for word in np.flatnonzero(self._lengths >= self.min_length).tolist()
        }
        return Sieve(spelt, letters, moves)


def _compiled(job: Job) -> _Words:
    words: _Words | None = job.lexicon.compiled_for_lines
    if words is None or words.min_length != job.rules.min_length:
        words = job.lexicon.compiled_for_lines = _Words(job.lexicon, job.rules.min_length)
    return words
