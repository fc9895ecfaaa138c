"""Runs a search's tasks: on threads that stop together, or on the scheduler of a Dask board.

The caller takes the results in an order of its own, so none depends on the number of workers or on
their timing.
"""

import itertools
from collections.abc import Iterator
from typing import TypeVar

from gridwords._cells import AnyCells, Window, dask_array_of
from gridwords._search.chunks import in_rounds
from gridwords._search.job import ChunkSearch, Job
from gridwords._search.progress import Searched
from gridwords._search.threads import Threads

Result = TypeVar("Result")

_DASK_ROUNDS = (8, 64)  # tasks; the result of each may name every word


def task_side(cells: AnyCells, job: Job, on_threads: int) -> int:
    """Of the chunks to search. A task costs Dask too much for small ones."""
    return on_threads if dask_array_of(cells) is None else job.tuning.chunk_side


def map_chunks(
    search: ChunkSearch[Result], cells: AnyCells, chunks: Iterator[Window], job: Job
) -> Iterator[Result]:
    """Each chunk's result, in order, with reports of progress. Dropping them ends the tasks."""
    own_job, first_two = job.for_one_task(), list(itertools.islice(chunks, 2))
    to_search, to_report = itertools.tee(itertools.chain(first_two, chunks))
    searched = Searched(cells, job)
    with Threads(job if len(first_two) > 1 else own_job) as threads:
        if dask_array_of(cells) is None:
            results = threads.map(lambda chunk: search(cells, chunk, own_job), to_search)
        else:
            from gridwords._search.dask import map_with_dask

            rounds = (
                map_with_dask(search, cells, some, job)
                for some in in_rounds(to_search, _DASK_ROUNDS)
            )
            results = itertools.chain.from_iterable(rounds)
        for chunk, result in zip(to_report, results, strict=True):
            yield result
            searched.add(chunk)
