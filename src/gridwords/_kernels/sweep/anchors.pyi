from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.core.grid import Grid
from gridwords._kernels.core.strings import Strings

class Planner:
    def __init__(
        self,
        words: Strings,
        grid: Grid,
        mirroring: bool,
        sample: NDArray[np.uint32],
        check: Callable[[], object],
    ) -> None: ...
    def choose(
        self,
        words: NDArray[np.uint32],
        anchors: NDArray[np.void],
        openings: NDArray[np.uint32],
        check: Callable[[], object],
    ) -> None: ...
