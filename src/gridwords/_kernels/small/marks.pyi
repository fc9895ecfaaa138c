import numpy as np
from numpy.typing import NDArray

class Marks:
    def take_counts(self) -> tuple[NDArray[np.uint32], NDArray[np.int64]]: ...
