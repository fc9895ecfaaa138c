"""The sizes at which a search changes its method. They affect its speed, and never its answer."""

from typing import NamedTuple


class Tuning(NamedTuple):
    first_kernel: str | None = None  # goes first wherever it can do the job: the tests' switch
    spare_paths: int = 1 << 13  # in every budget of the breadth-first kernel

    small_cells: int = 15_000  # such a board is not worth dividing among threads
    large_cells: int = 100_000  # beyond here, it pays to sample the board

    chunk_side: int = 1000  # where a cell takes little work, or a task is Dask's
    breadth_first_side: int = 500  # the kernel's layout of such a chunk fits in a core's own cache
    released_cells: int = 32_000_000  # of a mapped board; sooner, the same pages would fault again
    held_paths: int = 1 << 18  # by one task, or to be sorted

    cells_per_sifted_word: int = 3000  # on fewer, building the filter for lines would not pay
    table_cost: float = 3  # for each direction, where a group of that filter's buckets costs 1

    sample_side: int = 160
    paths_per_anchor: int = 100  # anchors pay if the paths to come are more for each missing word


TUNING = Tuning()
