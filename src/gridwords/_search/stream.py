"""The one stream of every path on a board, in bounded memory."""

import functools
import itertools
import math
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from gridwords._cells import AnyCells, Window, whole
from gridwords._matches import Matches
from gridwords._search.chunks import area, cut, samples
from gridwords._search.job import Job
from gridwords._search.routes import SCAN, Goal, Leftover, answers, kernels_for
from gridwords._search.scheduler import map_chunks, task_side

Batch = TypeVar("Batch")

_SAMPLE_SIDE = 24
_USUAL_PATH_CELLS = 4


class Held(NamedTuple):
    """The start of a stream."""

    parts: list[Matches]
    is_all: bool


def all_paths(convert: Callable[[Matches], Batch], cells: AnyCells, job: Job) -> Iterator[Batch]:
    """Chunk by chunk, in batches that are never empty. A chunk's task converts as many paths as
    may be held. In the rare case that there are more, the reader's own thread lists them."""
    kernels, own_job = kernels_for(Goal.ALL_PATHS, cells.shape, job), job.for_one_task()
    if area(whole(cells)) <= job.tuning.small_cells:
        found = _paths_from(kernels, cells.read(whole(cells)), whole(cells), own_job)
        yield from map(convert, _in_growing_batches(found, job))
        return
    to_search, chunks = itertools.tee(cut(whole(cells), _chunk_side(kernels, cells, own_job)))
    search = functools.partial(_first_batch, convert, kernels)
    for (batch, parts), chunk in zip(
        map_chunks(search, cells, to_search, job), chunks, strict=True
    ):
        if batch is not None:
            yield batch
        if parts:
            rest = itertools.islice(_paths_from(kernels, cells, chunk, own_job), parts, None)
            yield from map(convert, _in_growing_batches(rest, job))


def hold(found: Iterator[Matches], most_paths: int) -> Held:
    """Takes paths until they fill the room that so many of a usual length would."""
    parts, room = [], _USUAL_PATH_CELLS * most_paths
    for matches in found:
        parts.append(matches)
        if (room := room - len(matches.moves)) < 0:
            return Held(parts, is_all=False)
    return Held(parts, is_all=True)


def _paths_from(
    kernels: tuple[str, ...], cells: AnyCells, chunk: Window, job: Job
) -> Iterator[Matches]:
    found: Iterator[Matches] = answers(Goal.ALL_PATHS, kernels, cells, Leftover(chunk), job)
    return (matches for matches in found if len(matches.entries))


def _first_batch(
    convert: Callable[[Matches], Batch],
    kernels: tuple[str, ...],
    cells: AnyCells,
    chunk: Window,
    job: Job,
) -> tuple[Batch | None, int]:
    """A chunk's first paths; and if it may have more, how many of its parts those were."""
    parts, is_all = hold(_paths_from(kernels, cells, chunk, job), job.tuning.held_paths)
    return convert(Matches.joined(parts)) if parts else None, 0 if is_all else len(parts)


def _in_growing_batches(found: Iterator[Matches], job: Job) -> Iterator[Matches]:
    """The first are small, since the tracer may be slow to find each path."""
    most = 0
    while parts := hold(found, most).parts:
        yield Matches.joined(parts)
        most = min(8 * most + 8, job.tuning.held_paths // 4)


def _chunk_side(kernels: tuple[str, ...], cells: AnyCells, job: Job) -> int:
    """So that a chunk's paths fill a third of what may be held, to judge by the board's middle."""
    tuning, middle = job.tuning, list(samples(cells.shape, _SAMPLE_SIDE))[4]
    most = tuning.chunk_side if kernels[0] == SCAN else tuning.breadth_first_side
    sample = hold(_paths_from(kernels, cells, middle, job), tuning.held_paths)
    path_cells = sum(len(matches.moves) for matches in sample.parts)
    fitting = area(middle) * _USUAL_PATH_CELLS * tuning.held_paths // (3 * path_cells + 1)
    return min(max(math.isqrt(fitting), _SAMPLE_SIDE), task_side(cells, job, most))
