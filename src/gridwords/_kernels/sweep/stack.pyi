from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.core.find_log import FindLog
from gridwords._kernels.core.grid import Grid
from gridwords._kernels.sweep.sweeper import Sweeper
from gridwords._kernels.sweep.wanted import WantedWords

def score_stack(
    sweeper: Sweeper,
    grid: Grid,
    wanted_words: WantedWords,
    log: FindLog,
    check: Callable[[], object],
    boards: NDArray[Any],
    by_word: NDArray[np.int64] | None,
    stats: NDArray[np.void],
) -> None: ...
