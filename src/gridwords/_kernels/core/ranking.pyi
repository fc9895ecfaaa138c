import numpy as np
from numpy.typing import NDArray

def longest_first(entries: NDArray[np.void]) -> NDArray[np.void]: ...
