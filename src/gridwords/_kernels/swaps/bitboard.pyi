from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.swaps.readings import ReadingTable

class Bitboard:
    def __init__(
        self,
        numbers: NDArray[np.uint32],
        bonuses: NDArray[np.uint8],
        table: ReadingTable,
        directions: Iterable[tuple[int, int]],
        reuse: bool,
        first_cell: int,
        board_columns: int,
    ) -> None: ...
