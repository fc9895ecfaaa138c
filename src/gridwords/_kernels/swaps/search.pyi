from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.core.match_log import MatchLog
from gridwords._kernels.core.strings import Strings
from gridwords._kernels.core.trie import FlatTrie
from gridwords._kernels.swaps.bitboard import Bitboard
from gridwords._kernels.swaps.readings import ReadingTable

LONGEST_WORD: int

class SwapSearch:
    def __init__(
        self,
        trie: FlatTrie,
        keys: Strings,
        branches: slice,
        table: ReadingTable,
        swaps: int,
        reuse: bool,
        log: MatchLog,
        check: Callable[[], None],
    ) -> None: ...
    def search(self, board: Bitboard) -> bool: ...
    def take(self) -> tuple[tuple[NDArray[np.void], bytes, int], NDArray[np.void]]: ...
