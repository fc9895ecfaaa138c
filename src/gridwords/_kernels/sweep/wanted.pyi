import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.core.strings import Strings
from gridwords._kernels.core.trie import FlatTrie

ANCHOR_DTYPE: np.dtype[np.void]

class AnchoredTrie:
    def __init__(
        self, words: Strings, every: NDArray[np.void], places: NDArray[np.uint32]
    ) -> None: ...

class WantedWords:
    def __init__(
        self, words: Strings, trie: FlatTrie | AnchoredTrie, is_missing: NDArray[np.bool_]
    ) -> None: ...
    @property
    def branches(self) -> int: ...
