import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.core.strings import Strings
from gridwords._kernels.core.trie import FlatTrie

ANCHOR_DTYPE: np.dtype[np.void]

class Targets:
    @property
    def branches(self) -> int: ...
    def missing(self) -> NDArray[np.uint32]: ...
    def all_found(self) -> bool: ...

def whole_list(
    words: Strings, trie: FlatTrie, lengths: NDArray[np.uint32], min_length: int
) -> Targets: ...
def anchored(words: Strings, every: NDArray[np.void], places: NDArray[np.uint32]) -> Targets: ...
