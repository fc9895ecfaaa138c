from collections.abc import Callable

from gridwords._kernels.core.find_log import FindLog
from gridwords._kernels.core.grid import Grid
from gridwords._kernels.sweep.targets import Targets

class Sweeper:
    log: FindLog
    steps: int
    def __init__(
        self, longest: int, board_cells: int, log: FindLog, check: Callable[[], object]
    ) -> None: ...
    def sweep(self, grid: Grid, targets: Targets, first: int, end: int) -> None: ...
