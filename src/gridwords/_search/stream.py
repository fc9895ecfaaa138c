"""The one stream of every path on a board, in bounded memory."""

import functools
import itertools
import math
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

import numpy as np

from gridwords._cells import AnyCells, Window, whole
from gridwords._matches import Matches
from gridwords._search import routes
from gridwords._search.chunks import area, cut, middle
from gridwords._search.job import Job
from gridwords._search.scheduler import map_chunks, task_side

Batch = TypeVar("Batch")

_SAMPLE_SIDE = 24
_USUAL_PATH_CELLS = 4
_KEPT_BYTES = 16 << 20


class Held(NamedTuple):
    """The start of a stream."""

    parts: list[Matches]
    is_all: bool


def all_paths(convert: Callable[[Matches], Batch], cells: AnyCells, job: Job) -> Iterator[Batch]:
    """Chunk by chunk, in batches that are never empty. A chunk's task converts as many paths as
    may be held. In the rare case that there are more, the reader's own thread lists them."""
    own_job = job.for_one_task()
    if area(whole(cells)) <= job.tuning.small_cells:
        found = routes.all_paths(cells.read(whole(cells)), whole(cells), own_job)
        yield from map(convert, _in_growing_batches(found, job))
        return
    # Once glibc has freed so large a block, it keeps a chunk's pages for the next chunk.
    np.empty(_KEPT_BYTES, np.uint8)
    to_search, chunks = itertools.tee(cut(whole(cells), _chunk_side(cells, own_job)))
    search = functools.partial(_first_batch, convert)
    for (batch, parts), chunk in zip(
        map_chunks(search, cells, to_search, job), chunks, strict=True
    ):
        if batch is not None:
            yield batch
        if parts:
            rest = itertools.islice(routes.all_paths(cells, chunk, own_job), parts, None)
            yield from map(convert, _in_growing_batches(rest, job))


def hold(found: Iterator[Matches], most_paths: int) -> Held:
    """Takes paths until they fill the room that so many of a usual length would."""
    parts, room = [], _USUAL_PATH_CELLS * most_paths
    for matches in found:
        parts.append(matches)
        if (room := room - len(matches.moves)) < 0:
            return Held(parts, is_all=False)
    return Held(parts, is_all=True)


def _first_batch(
    convert: Callable[[Matches], Batch],
    cells: AnyCells,
    chunk: Window,
    job: Job,
) -> tuple[Batch | None, int]:
    """A chunk's first paths; and if it may have more, how many of its parts those were."""
    parts, is_all = hold(routes.all_paths(cells, chunk, job), job.tuning.held_paths)
    return convert(Matches.joined(parts)) if parts else None, 0 if is_all else len(parts)


def _in_growing_batches(found: Iterator[Matches], job: Job) -> Iterator[Matches]:
    """The first are small, since the tracer may be slow to find each path."""
    most = 0
    while parts := hold(found, most).parts:
        yield Matches.joined(parts)
        most = min(8 * most + 8, job.tuning.held_paths // 4)


def _chunk_side(cells: AnyCells, job: Job) -> int:
    """So that a chunk's paths fill a third of what may be held, to judge by the board's middle."""
    tuning, part = job.tuning, middle(cells.shape, _SAMPLE_SIDE)
    most = routes.chunk_side(routes.Goal.ALL_PATHS, cells.shape, job)
    sample = hold(routes.all_paths(cells, part, job), tuning.held_paths)
    path_cells = sum(len(matches.moves) for matches in sample.parts)
    fitting = area(part) * _USUAL_PATH_CELLS * tuning.held_paths // (3 * path_cells + 1)
    return min(max(math.isqrt(fitting), _SAMPLE_SIDE), task_side(cells, job, most))
