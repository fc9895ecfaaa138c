from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.grid import Grid
from gridwords._kernels.small import SmallScorer
from gridwords._kernels.sweep import Sweeper
from gridwords._kernels.targets import Targets

class StackScorer:
    def __init__(
        self,
        sweeper: Sweeper,
        grid: Grid,
        targets: Targets,
        points: NDArray[np.int64],
        quick: SmallScorer | None,
        symbols: bytes | None,
    ) -> None: ...
    def score(self, boards: NDArray[Any], scores: NDArray[np.int64]) -> None: ...
