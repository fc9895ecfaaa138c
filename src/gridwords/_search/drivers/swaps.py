"""Runs the search in which a few cells of a path may be read as other letters."""

import functools
import itertools
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from gridwords._base import limits
from gridwords._base.deadline import poll
from gridwords._base.errors import InputError, quote
from gridwords._cells import AnyCells, Cells, MappedCells, Window, whole
from gridwords._kernels.core.match_log import MatchLog
from gridwords._kernels.swaps.bitboard import Bitboard
from gridwords._kernels.swaps.readings import ReadingTable
from gridwords._kernels.swaps.search import LONGEST_WORD, SwapSearch
from gridwords._matches import FirstMatches, Matches, Swaps
from gridwords._rules.rules import Rules, directions_of, scoring_of, without_values
from gridwords._rules.values import Values, bonuses_in, check_bonuses, values_of
from gridwords._search import points
from gridwords._search.chunks import area, bounds, cut, with_halo
from gridwords._search.job import Job, Work
from gridwords._search.patterns import Patterns, patterns_for
from gridwords._search.threads import Threads, worker_count
from gridwords._words.tiles import HOLE, wildcard_pattern

THREADED_WORK = 10**7  # cells times words times swaps; about ten milliseconds
TASKS_PER_WORKER = 4
WINDOWS_PER_SIDE = 8  # of a chunk; the sets of a larger window would not stay in cache


def one_path(cells: AnyCells, work: Work, job: Job, found: FirstMatches) -> list[Work]:
    """Each task takes some first letters over the whole board, so no two share a word."""
    board = _checked(cells, job)
    if area(whole(cells)) * len(job.lexicon) * job.rules.swaps < THREADED_WORK:
        job = job._replace(workers=job.workers or 1)
    count = 1 if worker_count(job) == 1 else TASKS_PER_WORKER * worker_count(job)
    table = _table(
        patterns_for(board.tiles, job),
        board.tiles,
        tuple(job.lexicon.letters),
        values_of(job.rules, job.lexicon.fold),
    )
    search_part = functools.partial(_search_branches, board, table, job)
    parts: list[tuple[Matches, NDArray[np.void]]] = []
    with Threads(job, count) as threads:
        for part in threads.map(search_part, [slice(at, None, count) for at in range(count)]):
            if parts:
                job.progress(board.numbers.size * len(parts) // count, board.numbers.size)
            parts.append(part)
    matches = points.check_points(Matches.joined(own for own, _ in parts), job)
    records = np.concatenate([own for _, own in parts])
    found.add(matches._replace(swaps=Swaps(matches.entries["word"], records)))
    return []


def _checked(cells: AnyCells, job: Job) -> Cells:
    if job.lexicon.keys.longest > LONGEST_WORD:
        (word,) = job.lexicon.shown(np.array([job.lexicon.keys.sizes().argmax()], np.uint32))
        raise InputError(
            f"{quote(word)} is over the limit of {LONGEST_WORD} bytes for a word with swaps; "
            "remove it"
        )
    if isinstance(cells, MappedCells):
        if area(whole(cells)) > limits.SWAPPED_CELLS:
            raise InputError(
                f"swaps need the board in memory, and this one has over {limits.SWAPPED_CELLS:,} "
                "cells; search a part of it, or set swaps to 0"
            )
        cells = cells.read(whole(cells))
    check_bonuses(job.rules, cells.shape)
    if values := values_of(job.rules, job.lexicon.fold):
        values.check_tiles(cells.used_tiles())
    return cells


@functools.lru_cache(maxsize=16)
def _table(
    patterns: Patterns, tiles: tuple[str, ...], letters: tuple[str, ...], values: Values | None
) -> ReadingTable:
    pairs = zip(tiles, patterns.by_tile, strict=True)
    by_tile = [None if tile == HOLE else pattern for tile, pattern in pairs]
    swapped_in = wildcard_pattern(letters)
    if values:
        values.check_tiles(map(bytes.decode, swapped_in.strings), ", which a swap may bring")
    return ReadingTable(by_tile, values.by_letters(swapped_in) if values else swapped_in)


def _search_branches(
    board: Cells, table: ReadingTable, job: Job, branches: slice
) -> tuple[Matches, NDArray[np.void]]:
    lexicon, rules = job.lexicon, job.rules
    log, reuse = MatchLog(scoring_of(rules), lexicon.lengths), rules.reuse and not rules.straight
    kernel = SwapSearch(lexicon.trie, lexicon.keys, branches, table, rules.swaps, reuse, log, poll)
    directions, columns = directions_of(rules), board.shape[1]
    ways = [[move] for move in directions] if rules.straight else [directions]

    def bitboards(windows: Iterable[Window], rules: Rules) -> Iterator[Bitboard]:
        for window, moves in itertools.product(windows, ways):
            poll()
            numbers, bonuses = board.numbers[window].astype(np.uint32), bonuses_in(rules, window)
            first_cell = window[0].start * columns + window[1].start
            yield Bitboard(numbers, bonuses, table, moves, reuse, first_cell, columns)

    # A large board is first searched as if it had no bonuses, which lets found words be skipped.
    plain, with_bonuses = _windows(board.shape, job)
    for bitboard in bitboards(plain, without_values(rules)) if plain else ():
        if not kernel.search(bitboard):
            break
    for bitboard in bitboards(with_bonuses, rules):
        kernel.search(bitboard)
    fields, swaps = kernel.take()
    return Matches(*fields), swaps


def _windows(shape: tuple[int, int], job: Job) -> tuple[list[Window], list[Window]]:
    """Some in which every path lies whole, and some in which every path over a bonus does."""
    longest, side = job.lexicon.keys.longest, job.tuning.chunk_side // WINDOWS_PER_SIDE + 1
    board = slice(0, shape[0]), slice(0, shape[1])
    if len(chunks := list(cut(board, side, longest // 2))) == 1:
        return [], chunks
    bonuses = (bounds(bonuses_in(job.rules, one) != 0, one) for one in chunks if job.rules.bonuses)
    near = [with_halo(around, longest, shape) for around in bonuses if around]
    return [with_halo(chunk, longest // 2, shape) for chunk in chunks], near
