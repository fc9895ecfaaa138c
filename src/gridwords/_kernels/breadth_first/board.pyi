from typing import Any

from numpy.typing import NDArray

from gridwords._kernels.breadth_first.tiles import EncodedTiles

class PaddedBoard:
    def __init__(
        self,
        numbers: NDArray[Any],
        tiles: EncodedTiles,
        window: tuple[slice, slice] | None = None,
        interior: tuple[slice, slice] | None = None,
        board_columns: int = 0,
    ) -> None: ...
    def symbol_counts(self) -> list[int]: ...
