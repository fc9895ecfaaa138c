import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.trie import FlatTrie

CELL_LIMIT: int
SYMBOL_LIMIT: int
LONG_WORD: int
BLANK_SYMBOL: int
UNFIT_SYMBOL: int

class MaskTrie:
    size: int
    def __init__(
        self, trie: FlatTrie, lengths: NDArray[np.uint32], symbols: list[bytes]
    ) -> None: ...

class SmallScorer:
    def __init__(
        self,
        trie: MaskTrie,
        rows: int,
        columns: int,
        moves: tuple[int, bool, bool],
        points: list[int],
    ) -> None: ...
    def solve_one(self, symbols: bytes) -> tuple[int, bytes] | None: ...
