"""`occurrences` and `coverage`: every path, as arrays."""

import functools
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridwords._base.deadline import Deadline
from gridwords._base.errors import InputError
from gridwords._base.public import public
from gridwords._board import Source
from gridwords._cells import AnyCells, Window, dask_array_of, whole
from gridwords._kernels.core.path_cells import add_steps
from gridwords._matches import Counts, Matches, OccurrenceBatch
from gridwords._rules.rules import Preset, Rules
from gridwords._search.chunks import area, inside, shape_of, with_halo
from gridwords._search.job import Job, Progress, checked_job, warn_if_unrelated
from gridwords._search.paths import checked_cells
from gridwords._search.stream import Batch, all_paths
from gridwords._trie import Words
from gridwords._words.folding import Fold

Steps = NDArray[np.int64]


@public
class Occurrences:
    """Every word with each of its paths, as `OccurrenceBatch`es. Each iteration searches anew.

    `occurrences` makes it; it takes no arguments of yours.

    >>> gw.occurrences("tacat/", ["cat", "dog"])
    <Occurrences of 2 words on 1x5>
    """

    def __init__(self, cells: Any, job: Any, timeout: float | None) -> None:
        self._cells: AnyCells = cells
        self._job: Job = job
        self._timeout = timeout

    @functools.cached_property
    def words(self) -> Sequence[str]:
        """The whole list, which the `word_ids` of a batch index."""
        return tuple(self._job.lexicon.shown(np.arange(len(self._job.lexicon), dtype=np.uint32)))

    def __iter__(self) -> Iterator[OccurrenceBatch]:
        as_arrays = functools.partial(Matches.arrays, shape=self._cells.shape)
        return Deadline(self._timeout).cover(_reported(as_arrays, self._cells, self._job))

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        from gridwords._render.tables import occurrences_reader

        reader = occurrences_reader(self, self.words, self._cells.shape)
        return reader.__arrow_c_stream__(requested_schema)

    def __repr__(self) -> str:
        rows, columns = self._cells.shape
        return f"<Occurrences of {len(self._job.lexicon):,} words on {rows}x{columns}>"


@public
def occurrences(
    board: Source,
    words: Words = None,
    rules: Rules | Preset = "boggle",
    *,
    fold: Fold | None = None,
    workers: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> Occurrences:
    """Every word with each of its paths, as a stream of numpy batches in bounded memory.

    Occurrence `i` of a batch is the word `found.words[batch.word_ids[i]]`. Its cells stand in
    `batch.rows` and `batch.columns`, from `batch.offsets[i]` to `batch.offsets[i + 1]`. With the
    extra `data`, the result is also a table for pyarrow, polars, pandas and DuckDB.

    Args:
        board, words, rules, fold, workers, progress: As for `solve`.
        timeout: Seconds from the start of an iteration, each of which searches anew.

    >>> found = gw.occurrences("tacat/", ["cat"], gw.Rules(directions="e"))
    >>> [(found.words[batch.word_ids[0]], batch.columns.tolist()) for batch in found]
    [('cat', [2, 3, 4])]
    """
    with Deadline(timeout):
        job = checked_job(words, rules, fold, workers, progress)
        return Occurrences(checked_cells(board, job, "occurrences"), job.without_values(), timeout)


@public
def coverage(
    board: Source,
    words: Words = None,
    rules: Rules | Preset = "boggle",
    *,
    out: NDArray[np.int64] | None = None,
    fold: Fold | None = None,
    workers: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> NDArray[np.int64]:
    """How many steps of all occurrences stand on each cell, as an int64 array of the board's shape.

    Args:
        board, words, rules, fold, workers, timeout, progress: As for `solve`.
        out: Such an array to fill and return, perhaps memory-mapped. Without it, a Dask board
            gives a lazy Dask array, which reports no progress.

    >>> gw.coverage("tacat/", ["cat"]).tolist()
    [[1, 1, 2, 1, 1]]
    """
    with Deadline(timeout):
        job = checked_job(words, rules, fold, workers, progress)
        cells, job = checked_cells(board, job, "coverage"), job.without_values()
        if out is None and dask_array_of(cells) is not None:
            from gridwords._search.dask import lazy_array

            lazy: Steps = lazy_array(_coverage_of, cells, job)
            return lazy
        steps = np.zeros(cells.shape, np.int64) if out is None else _emptied(out, cells.shape)
        for window, own in _reported(functools.partial(_steps, cells.shape), cells, job):
            steps[window] += own
        return steps


def _coverage_of(cells: AnyCells, chunk: Window, job: Job) -> Steps:
    """Of one part of a board. A path that crosses it lies whole within its halo."""
    window = with_halo(chunk, job.lexicon.keys.longest, cells.shape)
    part, steps = cells.read(window), np.zeros(shape_of(window), np.int64)
    for near, own in all_paths(functools.partial(_steps, part.shape), part, job):
        steps[near] += own
    return steps[inside(window, chunk)]


def counts_and_steps(cells: AnyCells, job: Job) -> Iterator[tuple[Counts, tuple[Window, Steps]]]:
    """Parts of a board's counts and of its coverage, from one search. Their windows may overlap."""
    return _reported(functools.partial(_counts_and_steps, cells.shape), cells, job)


def _counts_and_steps(
    shape: tuple[int, int], matches: Matches
) -> tuple[Counts, tuple[Window, Steps]]:
    words, paths = np.unique(matches.entries["word"], return_counts=True)
    return Counts(words, paths), _steps(shape, matches)


def _emptied(out: Steps, shape: tuple[int, int]) -> Steps:
    is_suited = isinstance(out, np.ndarray) and out.shape == shape and out.dtype == np.int64
    if not (is_suited and out.flags.writeable):
        raise InputError(f"out must be a writable numpy array of int64, with the shape {shape}")
    out.fill(0)
    return out


def _steps(shape: tuple[int, int], matches: Matches) -> tuple[Window, Steps]:
    """The window that some paths lie in, and their steps on each of its cells."""
    _, _, rows, columns = matches.arrays(shape)
    top, left = int(rows.min()), int(columns.min())
    window = slice(top, int(rows.max()) + 1), slice(left, int(columns.max()) + 1)
    add_steps(rows, columns, top, left, steps := np.zeros(shape_of(window), np.int64))
    return window, steps


def _reported(convert: Callable[[Matches], Batch], cells: AnyCells, job: Job) -> Iterator[Batch]:
    """The stream of paths, with the first and the last report, and the warning if it is empty."""
    is_empty, total = True, area(whole(cells))
    job.progress(0, total)
    for batch in all_paths(convert, cells, job):
        is_empty = False
        yield batch
    job.progress(total, total)
    if is_empty:
        warn_if_unrelated(cells, job.lexicon)
