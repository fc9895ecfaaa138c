from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.core.grid import Grid
from gridwords._kernels.core.match_log import MatchLog

class BestTracer:
    def __init__(
        self, grid: Grid, longest: int, bonuses: NDArray[np.uint8], check: Callable[[], object]
    ) -> None: ...
    def find(self, key: bytes, log: MatchLog, word: int) -> None: ...
