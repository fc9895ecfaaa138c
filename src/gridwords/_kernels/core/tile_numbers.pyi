from typing import Any

import numpy as np
from numpy.typing import NDArray

def present_numbers(numbers: NDArray[Any], limit: int) -> list[int]: ...
def number_rows(rows: NDArray[Any]) -> tuple[NDArray[Any], NDArray[np.int64]]: ...
