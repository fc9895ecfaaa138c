"""Goes over every path on a board: to count them, to list them, or to keep each word's best.

The board is cut into blocks. The breadth-first kernel takes the paths that start in a block, and
the tracer takes what it leaves: the paths that run too far, or the whole block if it gives up.
"""

import functools
import itertools
import math
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

import numpy as np

from gridwords._cells import AnyCells, Cells, MappedCells, Window, whole
from gridwords._finds import Counts, Finds
from gridwords._kernels.breadth_first.board import fits
from gridwords._kernels.breadth_first.search import MOST_PATH_TILES
from gridwords._rules.values import bonuses_in
from gridwords._search import breadth_first, one_path, pieces, points, route, scan, trace
from gridwords._search.blocks import cut_into_pieces, search_blocks
from gridwords._search.job import Job
from gridwords._search.pieces import Piece
from gridwords._search.route import Goal, Kernel
from gridwords._search.runner import worker_count
from gridwords._words.lexicon import Indices

Answer = TypeVar("Answer")

BLOCK_SIDE = 180  # of a block's core
FARTHEST = 30  # cells around a core
LISTED_AT_ONCE = 1 << 18  # paths
SMALLEST_SIDE = 100  # below this, loading what lies around a core costs too much


def count(cells: AnyCells, job: Job) -> Counts:
    if route.choose(Goal.COUNTS, cells.shape, job) is Kernel.SCAN:
        return search_blocks(cut_into_pieces, _count_piece, Counts.summed, cells, job)
    return search_blocks(_blocks_to_count, _count_block, Counts.summed, cells, job)


def best(cells: AnyCells, odd_tiles: frozenset[str], job: Job) -> Finds:
    """`odd_tiles` are those that are not worth just their letters. A path that has neither one of
    those nor a bonus scores its word's usual points, so only the others need scoring."""
    if pieces.area(whole(cells)) <= route.SMALL_CELLS:
        return search_blocks(_blocks, _best_in_block, Finds.best_of, cells, job)
    usual = points.with_word_points(
        one_path.search(cells.without(odd_tiles), job.without_values()), job
    )
    search = functools.partial(_best_near_odd_cells, odd_tiles)
    unusual = search_blocks(_blocks, search, Finds.best_of, cells, job.without_progress())
    # A usual path may cross a bonus. Then the second search has met it too, with its full points.
    return Finds.best_of([unusual, usual], len(job.lexicon))


def used_tiles(cells: AnyCells, job: Job) -> set[str]:
    if isinstance(cells, Cells):
        return cells.used_tiles()
    return search_blocks(cut_into_pieces, _tiles_in_block, _union, cells, job.without_progress())


def list_paths(cells: AnyCells, words: Indices, job: Job) -> Iterator[Finds]:
    """The paths of some words, which stand longest first; lazily, and in that order."""
    cut = list(pieces.cut_around(cells.shape, job.lexicon.keys.longest))
    # A board of several pieces is read once for each length of word.
    lengths = job.lexicon.lengths[words]
    changes = np.flatnonzero(np.diff(lengths if len(cut) > 1 else lengths > FARTHEST)) + 1
    for some, piece in itertools.product(filter(len, np.split(words, changes)), cut):
        if isinstance(cells, MappedCells):
            cells.release()
        for finds in _list_piece(cells.read(piece.window), piece, some, job):
            yield finds.placed(piece.window, cells.shape[1])


def _blocks(shape: tuple[int, int], core: Window, job: Job, side: int | None = None) -> list[Piece]:
    """A part of a board, as blocks that the breadth-first kernel can hold."""
    reach, side = min(job.lexicon.keys.longest, FARTHEST), side or BLOCK_SIDE
    reached = pieces.around(shape, core, reach).window
    while True:
        blocks = pieces.blocks(reached, core, pieces.block_shape(shape, side), reach)
        if fits(*pieces.shape_of((first := next(blocks)).window)):
            return [first, *blocks]
        side = side * 3 // 4


def _blocks_to_count(shape: tuple[int, int], core: Window, job: Job) -> list[Piece]:
    """Counts do not depend on the cut, so blocks may shrink until each worker has one."""
    if pieces.area(core) <= route.SMALL_CELLS:
        return _blocks(shape, core, job)
    side = math.isqrt(pieces.area(core) // worker_count(job)) + 1
    return _blocks(shape, core, job, min(max(side, SMALLEST_SIDE), BLOCK_SIDE))


def _count_piece(cells: AnyCells, piece: Piece, job: Job) -> Counts:
    if (counts := scan.count(cells.read(piece.window), piece, job)) is not None:
        return counts
    blocks = job.deadline.each(_blocks(cells.shape, piece.core, job))
    return Counts.summed((_count_block(cells, block, job) for block in blocks), len(job.lexicon))


def _count_block(cells: AnyCells, block: Piece, job: Job) -> Counts:
    found = _breadth_first(breadth_first.count, cells, block, job)
    if found and not found[1]:
        return found[0]
    fewest_tiles = _most_tiles(cells, block, job) + 1 if found else 1
    own, piece, words = _left_to_trace(cells, block, fewest_tiles, job)
    traced = trace.count(own, piece, words, fewest_tiles, job)
    return Counts.summed([found[0], traced], len(job.lexicon)) if found else traced


def _best_in_block(cells: AnyCells, block: Piece, job: Job) -> Finds:
    found = _breadth_first(breadth_first.best, cells, block, job)
    parts = [found[0].placed(block.window, cells.shape[1])] if found else []
    if not found or found[1]:
        fewest_tiles = _most_tiles(cells, block, job) + 1 if found else 1
        own, piece, words = _left_to_trace(cells, block, fewest_tiles, job)
        parts.append(trace.best(own, piece, words, job).placed(piece.window, cells.shape[1]))
    return Finds.best_of(parts, len(job.lexicon))


def _best_near_odd_cells(
    odd_tiles: frozenset[str], cells: AnyCells, block: Piece, job: Job
) -> Finds:
    """Of a block's paths, at least those that have a bonus or an odd tile."""
    longest = job.lexicon.keys.longest
    window = pieces.around(cells.shape, block.core, longest).window
    is_odd = bonuses_in(job.rules, window) != 0
    if odd_tiles:
        numbers, tiles = cells.read(window)
        is_odd |= np.array([tile in odd_tiles for tile in tiles]).take(numbers)
    if (odd := pieces.bounds(is_odd, window)) is None:
        return Finds.joined([])
    core = pieces.overlap(block.core, pieces.around(cells.shape, odd, longest).window)
    return _best_in_block(cells, pieces.around(cells.shape, core, min(longest, FARTHEST)), job)


def _tiles_in_block(cells: AnyCells, block: Piece, job: Job) -> set[str]:
    return cells.read(block.core).used_tiles()


def _union(parts: Iterable[set[str]], list_size: int) -> set[str]:
    return set(itertools.chain.from_iterable(parts))


def _breadth_first(
    search: Callable[..., tuple[Answer, bool] | None], cells: AnyCells, block: Piece, job: Job
) -> tuple[Answer, bool] | None:
    """The kernel's answer, and whether it left out longer paths. None if it has no answer."""
    shape = pieces.shape_of(block.window)
    if route.choose(Goal.EVERY_PATH, shape, job) is not Kernel.BREADTH_FIRST:
        return None
    return search(cells.read(block.window), block, _most_tiles(cells, block, job), job)


def _most_tiles(cells: AnyCells, block: Piece, job: Job) -> int:
    """Of the paths that the breadth-first kernel is sure to see whole."""
    most = MOST_PATH_TILES if block.window == whole(cells) else FARTHEST
    return max(1, min(job.lexicon.keys.longest, most))


def _left_to_trace(
    cells: AnyCells, block: Piece, fewest_tiles: int, job: Job
) -> tuple[Cells, Piece, Indices]:
    """A window in which the block's paths lie whole, and its words that may take so many tiles."""
    piece = pieces.around(cells.shape, block.core, job.lexicon.keys.longest)
    own, job = cells.read(piece.window), job.without_values()
    if fewest_tiles == 1:
        return own, piece, one_path.search(own, job).entries["word"]
    long = np.flatnonzero(job.lexicon.keys.sizes() >= fewest_tiles).astype(np.uint32)
    finds = one_path.search(own, job._replace(lexicon=job.lexicon.subset(long)))
    return own, piece, long[finds.entries["word"]]


def _list_piece(cells: Cells, piece: Piece, words: Indices, job: Job) -> Iterator[Finds]:
    """The words are listed together, or in halves if their paths are too many to hold."""
    size = len(words)
    while len(some := words[:size]):
        numbers = np.sort(some)
        finds = _list_blocks(cells, piece, job._replace(lexicon=job.lexicon.subset(numbers)))
        if finds is not None and len(finds.entries) <= LISTED_AT_ONCE:
            yield finds.changed(word=numbers[finds.entries["word"]]).ranked()
            size *= 2 if 4 * len(finds.entries) < LISTED_AT_ONCE else 1
        elif finds is None or len(some) == 1:
            yield from trace.list_paths(cells, piece, some, job)
        else:
            size = len(some) // 2
            continue
        words = words[len(some) :]


def _list_blocks(cells: Cells, piece: Piece, job: Job) -> Finds | None:
    """The paths that start in a piece's core, until they are too many; None to trace them."""
    parts, most = [], LISTED_AT_ONCE
    bonuses = None if job.rules.values is None else bonuses_in(job.rules, piece.window)
    for block in job.deadline.each(_blocks(cells.shape, piece.inner, job)):
        own = None if bonuses is None else np.ascontiguousarray(bonuses[block.window])
        search = functools.partial(breadth_first.list_paths, bonuses=own, most_paths=most)
        found = _breadth_first(search, cells, block, job)
        if not found or found[1]:
            return None
        parts.append(found[0].placed(block.window, cells.shape[1]))
        if (most := most - len(parts[-1].entries)) < 0:
            break
    return Finds.joined(parts)
