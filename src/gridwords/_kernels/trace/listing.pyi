from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.core.grid import Grid
from gridwords._kernels.core.match_log import MatchLog

class PathLister:
    def __init__(
        self,
        grid: Grid,
        longest: int,
        interior: tuple[slice, slice],
        is_ambiguous: bool,
        bonuses: NDArray[np.uint8] | None,
        check: Callable[[], object],
    ) -> None: ...
    def start(self, word: bytes) -> None: ...
    def log(self, log: MatchLog, word: int, most: int) -> int: ...
    def count(self) -> int: ...
