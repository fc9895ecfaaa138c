from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.core.match_log import MatchLog

class FoundLines:
    counts: NDArray[np.int64]
    def __init__(
        self,
        sizes: NDArray[np.uint32],
        log: MatchLog,
        window: tuple[slice, slice],
        interior: tuple[slice, slice],
        board_columns: int,
        most_each: int,
        most: int,
        check: Callable[[], object],
    ) -> None: ...
    def take(self) -> tuple[NDArray[np.void], bytes, int] | None: ...
