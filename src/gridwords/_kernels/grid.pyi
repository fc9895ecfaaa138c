from typing import Any

from numpy.typing import NDArray

from gridwords._kernels.tiles import Tiles

MOVES: tuple[tuple[int, int], ...]

class Grid:
    def __init__(
        self, rows: int, columns: int, tiles: Tiles, moves: tuple[int, bool, bool]
    ) -> None: ...
    def place(self, numbers: NDArray[Any], top: int, left: int, board_columns: int) -> None: ...
