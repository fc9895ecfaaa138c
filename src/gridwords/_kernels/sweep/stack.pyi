from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.core.grid import Grid
from gridwords._kernels.sweep.sweeper import Sweeper
from gridwords._kernels.sweep.targets import Targets

def score_stack(
    sweeper: Sweeper,
    grid: Grid,
    targets: Targets,
    boards: NDArray[Any],
    by_word: NDArray[np.int64] | None,
    stats: NDArray[np.void],
) -> None: ...
