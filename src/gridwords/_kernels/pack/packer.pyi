from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

class Packer:
    def __init__(
        self,
        is_open: NDArray[np.bool_],
        words: Sequence[Sequence[int]],
        moves: Sequence[Sequence[tuple[int, int]]],
        is_straight: bool,
        seed: int,
        check: Callable[[], object],
    ) -> None: ...
    def pack(self, most_moves: int, most_covered: int) -> bool: ...
    def path(self, word: int) -> tuple[tuple[int, int], ...]: ...
    def draws(self, count: int, limit: int) -> NDArray[np.int64]: ...
    def below(self, limit: int) -> int: ...
    def evict(self, word: int) -> None: ...
