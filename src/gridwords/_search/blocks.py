"""Searches the parts of a board one by one, on threads or on Dask's workers."""

import functools
import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from gridwords._cells import AnyCells, MappedCells, Window, dask_array_of, whole
from gridwords._search import pieces
from gridwords._search.job import Job
from gridwords._search.pieces import Piece
from gridwords._search.progress import Searched
from gridwords._search.runner import Runner

Answer = TypeVar("Answer")
Cut = Callable[[tuple[int, int], Window, Job], list[Piece]]  # a window of a board of some shape
Search = Callable[[AnyCells, Piece, Job], Answer]  # it may read as far as a word reaches
Combine = Callable[[Iterable[Answer], int], Answer]  # it is also told the size of the list

DASK_WAVES = (1, 8, 64)  # pieces; the answer for each may name every word


def search_blocks(
    cut: Cut, search: Search[Answer], combine: Combine[Answer], cells: AnyCells, job: Job
) -> Answer:
    """Answers are combined in the blocks' order. If `combine` stops reading, the search stops."""
    searched = Searched(cells, job)

    def reported(answers: Iterable[Answer], parts: Iterable[Piece]) -> Iterator[Answer]:
        for answer, part in zip(answers, parts, strict=True):
            yield answer
            searched.add(part.core)

    if isinstance(cells, MappedCells) and dask_array_of(cells) is not None:
        from gridwords._search.dask import Chunks

        chunks, work = Chunks(cells), functools.partial(_search_pieces, cut, search, combine)
        waiting = pieces.cut_around(cells.shape, job.lexicon.keys.longest + 1)
        waves = (
            reported(chunks.map(work, ([piece] for piece in wave), job), wave)
            for wave in pieces.in_waves(waiting, DASK_WAVES)
        )
        return combine(itertools.chain.from_iterable(waves), len(job.lexicon))
    blocks, own_job = cut(cells.shape, whole(cells), job), job.for_one_task()
    with Runner(job, len(blocks)) as runner:
        answers = runner.map(lambda block: search(cells, block, own_job), blocks)
        return combine(reported(answers, blocks), len(job.lexicon))


def cut_into_pieces(shape: tuple[int, int], core: Window, job: Job) -> list[Piece]:
    """A `Cut` whose blocks are as large as pieces, and reach as far as any word."""
    reach = job.lexicon.keys.longest
    most = pieces.block_shape(shape, pieces.PIECE_SIDE)
    return list(pieces.blocks(pieces.around(shape, core, reach).window, core, most, reach))


def _search_pieces(
    cut: Cut,
    search: Search[Answer],
    combine: Combine[Answer],
    cells: AnyCells,
    task: list[Piece],
    job: Job,
) -> Answer:
    blocks = [block for piece in task for block in cut(cells.shape, piece.core, job)]
    answers = (search(cells, block, job) for block in job.deadline.each(blocks))
    return combine(answers, len(job.lexicon))
