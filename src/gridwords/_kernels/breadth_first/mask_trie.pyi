import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.core.strings import Strings

MOST_SYMBOLS: int

class MaskTrie:
    def __init__(self, keys: Strings, lengths: NDArray[np.uint32], alphabet: bytes) -> None: ...
    @property
    def fits(self) -> bool: ...
