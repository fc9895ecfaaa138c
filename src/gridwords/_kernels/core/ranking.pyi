import numpy as np
from numpy.typing import NDArray

def longest_first(words: NDArray[np.uint32], lengths: NDArray[np.uint32]) -> NDArray[np.uint32]: ...
