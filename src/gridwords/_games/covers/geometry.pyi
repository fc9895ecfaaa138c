from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

COVERED_CELLS: int

class Geometry:
    all_cells: int
    def __init__(
        self, cells: Sequence[tuple[int, int]], directions: list[tuple[int, int]]
    ) -> None: ...
    def spans(self, cells: int) -> bool: ...
    def places(self, paths: list[tuple[tuple[int, int], ...]]) -> NDArray[np.void]: ...
