from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

BONUSES: dict[str, int]

class Scoring:
    def __init__(
        self,
        by_length: Sequence[int],
        extra: int,
        min_length: int,
        factors: Sequence[tuple[int, int]],
        most: int,
    ) -> None: ...
    def points(
        self, length: int, values: Iterable[int] = (), bonuses: Iterable[int] = ()
    ) -> int: ...
    def table(
        self, lengths: NDArray[np.uint32], worths: NDArray[np.int64]
    ) -> NDArray[np.int64]: ...
