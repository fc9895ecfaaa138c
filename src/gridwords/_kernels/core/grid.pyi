from typing import Any

from numpy.typing import NDArray

from gridwords._kernels.core.moves import Moves
from gridwords._kernels.core.tile_classes import TileClasses

class Grid:
    varied_cells: int
    def __init__(self, rows: int, columns: int, classes: TileClasses, moves: Moves) -> None: ...
    def place(self, numbers: NDArray[Any], top: int, left: int, board_columns: int) -> None: ...
