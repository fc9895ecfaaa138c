from typing import Any

from numpy.typing import NDArray

from gridwords._kernels.core.moves import Moves
from gridwords._kernels.core.tile_classes import TileClasses

class Grid:
    def __init__(
        self,
        numbers: NDArray[Any],
        classes: TileClasses,
        moves: Moves,
        top: int = 0,
        left: int = 0,
        board_columns: int = 0,
    ) -> None: ...
