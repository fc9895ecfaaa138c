import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.core.trie import FlatTrie

MOST_SYMBOLS: int

class MaskTrie:
    def __init__(self, flat: FlatTrie, lengths: NDArray[np.uint32]) -> None: ...
    @property
    def fits(self) -> bool: ...
