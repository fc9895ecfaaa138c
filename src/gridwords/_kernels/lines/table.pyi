from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.core.mask_trie import MaskTrie
from gridwords._kernels.core.moves import Moves
from gridwords._kernels.lines.found import FoundLines

LABELS: bytes

class Table:
    def __init__(self, trie: MaskTrie, width: int, base: int, prefix: int) -> None: ...
    def search(
        self, numbers: NDArray[Any], symbols: NDArray[np.uint8], moves: Moves, found: FoundLines
    ) -> None: ...
