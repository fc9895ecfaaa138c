import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.core.grid import Grid
from gridwords._kernels.core.match_log import MatchLog
from gridwords._kernels.core.runtime import StopCheck
from gridwords._kernels.core.strings import Strings

class Tracer:
    def __init__(self, grid: Grid, longest: int, stop_check: StopCheck) -> None: ...
    def find(self, words: Strings, chosen: NDArray[np.uint32] | None, log: MatchLog) -> None: ...
