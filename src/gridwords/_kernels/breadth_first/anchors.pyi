import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.core.mask_trie import MaskTrie
from gridwords._kernels.core.moves import Moves

def may_turn(moves: Moves, joined_pairs: int) -> bool: ...

class Planner:
    def __init__(
        self,
        text: bytes,
        alphabet: bytes,
        counts: list[int],
        joined_pairs: int,
        moves: Moves,
    ) -> None: ...
    def learn(
        self, sample: NDArray[np.void], ways: NDArray[np.uint8] | None, weight: int
    ) -> None: ...
    def choose(self, keys: NDArray[np.void]) -> NDArray[np.uint8]: ...
    def trie_of(
        self, keys: NDArray[np.void], ways: NDArray[np.uint8], places: NDArray[np.uint32]
    ) -> MaskTrie: ...
