"""Goes over every path on a board: to count them, to list them, or to keep each word's best.

The board is cut into blocks. The breadth-first kernel takes the paths that start in a block, and
the tracer takes what it leaves: the paths that run too far, or the whole block if it gives up.
"""

import functools
import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

import numpy as np

from gridwords._cells import AnyCells, Cells, MappedCells, Window, dask_array_of, whole
from gridwords._finds import Counts, Finds
from gridwords._kernels.breadth_first.board import fits
from gridwords._kernels.breadth_first.search import MOST_PATH_TILES
from gridwords._rules.values import bonuses_in
from gridwords._search import breadth_first, one_path, pieces, route, trace
from gridwords._search.job import Job
from gridwords._search.pieces import Piece
from gridwords._search.progress import Searched
from gridwords._search.route import Goal, Kernel
from gridwords._search.runner import Runner
from gridwords._words.lexicon import Indices

Answer = TypeVar("Answer")

BLOCK_SIDE = 180  # of a block's core
FARTHEST = 30  # cells around a core
LISTED_AT_ONCE = 1 << 18  # paths
DASK_WAVES = (1, 8, 64)  # pieces; the answer for each may name every word


def count(cells: AnyCells, job: Job) -> Counts:
    return _over_board(_count_block, Counts.summed, cells, job)


def best(cells: AnyCells, job: Job) -> Finds:
    return _over_board(_best_in_block, Finds.best_of, cells, job)


def used_tiles(cells: AnyCells, job: Job) -> set[str]:
    if isinstance(cells, Cells):
        return cells.used_tiles()
    return _over_board(_tiles_in_block, _union, cells, job.without_progress())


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


def _over_board(
    search: Callable[[AnyCells, Piece, Job], Answer],
    combine: Callable[[Iterable[Answer], int], Answer],
    cells: AnyCells,
    job: Job,
) -> Answer:
    """Search each block, and combine the answers in the blocks' order, given the list's size."""
    searched = Searched(cells, job)

    def reported(answers: Iterable[Answer], parts: Iterable[Piece]) -> Iterator[Answer]:
        for answer, part in zip(answers, parts, strict=True):
            yield answer
            searched.add(part.core)

    if (array := dask_array_of(cells)) is not None:
        from gridwords._search.dask import Chunks

        chunks, work = Chunks(array), functools.partial(_over_piece, search, combine)
        cut = pieces.cut_around(cells.shape, job.lexicon.keys.longest + 1)
        waves = (
            reported(chunks.map(work, ([piece] for piece in wave), job), wave)
            for wave in pieces.in_waves(cut, DASK_WAVES)
        )
        return combine(itertools.chain.from_iterable(waves), len(job.lexicon))
    blocks, own_job = _blocks(cells.shape, whole(cells), job), job.for_one_task()
    with Runner(job, len(blocks)) as runner:
        answers = runner.map(lambda block: search(cells, block, own_job), blocks)
        return combine(reported(answers, blocks), len(job.lexicon))


def _over_piece(
    search: Callable[[AnyCells, Piece, Job], Answer],
    combine: Callable[[Iterable[Answer], int], Answer],
    cells: AnyCells,
    task: list[Piece],
    job: Job,
) -> Answer:
    blocks = [block for piece in task for block in _blocks(cells.shape, piece.core, job)]
    answers = (search(cells, block, job) for block in job.deadline.each(blocks))
    return combine(answers, len(job.lexicon))


def _blocks(shape: tuple[int, int], core: Window, job: Job) -> list[Piece]:
    """A part of a board, as blocks that the breadth-first kernel can hold."""
    reach, side = min(job.lexicon.keys.longest, FARTHEST), BLOCK_SIDE
    reached = pieces.around(shape, core, reach).window
    while True:
        blocks = pieces.blocks(reached, core, pieces.block_shape(shape, side), reach)
        if fits(*pieces.shape_of((first := next(blocks)).window)):
            return [first, *blocks]
        side = side * 3 // 4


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
