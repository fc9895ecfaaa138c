from typing import Any

from numpy.typing import NDArray

from gridwords._kernels.core.kinds import Kinds
from gridwords._kernels.core.moves import Moves

class Grid:
    varied_cells: int
    def __init__(self, rows: int, columns: int, kinds: Kinds, moves: Moves) -> None: ...
    def place(self, numbers: NDArray[Any], top: int, left: int, board_columns: int) -> None: ...
