from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

BONUSES: dict[str, int]
LETTER_MULTIPLIERS: dict[str, int]
WORD_MULTIPLIERS: dict[str, int]

class Scoring:
    def __init__(
        self,
        by_length: Sequence[int],
        extra: int,
        min_length: int,
        factors: Sequence[tuple[int, int]],
        most: int,
    ) -> None: ...
    def points(self, length: int, letters: float = 0, multiplier: float = 1) -> int: ...
    def table(
        self, lengths: NDArray[np.uint32], worths: NDArray[np.int64]
    ) -> NDArray[np.int64]: ...
