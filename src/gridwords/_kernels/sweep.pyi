from collections.abc import Callable

from gridwords._kernels.grid import Grid
from gridwords._kernels.targets import Targets
from gridwords._kernels.trails import Trails

class Sweeper:
    trails: Trails
    steps: int
    def __init__(self, longest: int, board_cells: int, check: Callable[[], object]) -> None: ...
    def sweep(self, grid: Grid, targets: Targets, first: int, end: int) -> None: ...
