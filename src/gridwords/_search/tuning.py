"""The sizes at which a search changes its method. They affect its speed, and never its answer."""

from typing import NamedTuple

WINDOW_STEP = 8  # the breadth-first kernel's windows are rounded up to multiples of this


class Tuning(NamedTuple):
    first_kernel: str | None = None  # goes first wherever it can do the job: the tests' switch

    small_cells: int = 15_000  # up to here, going breadth first beats the sweep
    large_cells: int = 100_000  # beyond here, it pays to sample the board, or to build a sieve

    chunk_side: int = 1000  # a chunk's cells then fit in a core's own cache
    breadth_first_side: int = 180  # with its halo, such a chunk's cells have 16-bit numbers
    breadth_first_halo: int = 30  # the tracer takes longer paths
    released_cells: int = 32_000_000  # of a mapped board; sooner, the same pages would fault again
    held_paths: int = 1 << 18  # by one task, or to be sorted

    sample_side: int = 128
    steps_per_anchor: int = 800  # anchors pay if, at the sample's rate, a word would take more
    shard_words: int = 256  # at least, since each shard repeats its first steps
    rounds: tuple[int, ...] = (8, 64, 512, 1024)  # the chunks in each; the last repeats


TUNING = Tuning()
