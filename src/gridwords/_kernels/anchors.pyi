import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.grid import Grid
from gridwords._kernels.lines import Lines

class Planner:
    def __init__(self, words: Lines, grid: Grid, sample: NDArray[np.uint32]) -> None: ...
    def choose(
        self, words: NDArray[np.uint32], anchors: NDArray[np.uint32], stretches: NDArray[np.uint32]
    ) -> None: ...
