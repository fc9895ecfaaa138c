import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.core.strings import Strings

MOST_KEYS: int
MOST_PATH_TILES: int
MOST_SYMBOLS: int

def plain_keys(words: Strings, lengths: NDArray[np.uint32]) -> NDArray[np.void]: ...

class MaskTrie:
    text: bytes
    alphabet: bytes
    keys: NDArray[np.void]
    def __init__(
        self, text: bytes, alphabet: bytes, keys: NDArray[np.void], is_anchored: bool
    ) -> None: ...
    @property
    def fits(self) -> bool: ...
    def pruned(self, is_kept: NDArray[np.bool_]) -> MaskTrie: ...
