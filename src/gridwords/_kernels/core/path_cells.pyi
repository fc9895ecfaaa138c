from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

def path_cells(
    entries: NDArray[np.void], moves: bytes, board_columns: int, dtype: DTypeLike
) -> tuple[NDArray[np.int32], NDArray[np.int64], NDArray[Any], NDArray[Any]]: ...
def add_steps(
    rows: NDArray[Any], columns: NDArray[Any], top: int, left: int, steps: NDArray[np.int64]
) -> None: ...
