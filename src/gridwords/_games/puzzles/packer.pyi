from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from gridwords._games.accidents import AccidentFinder

class Packer:
    def __init__(
        self,
        is_open: NDArray[np.bool_],
        words: Sequence[Sequence[int]],
        moves: Sequence[Sequence[tuple[int, int]]],
        accidents: AccidentFinder,
        seed: int,
        check: Callable[[], object],
    ) -> None: ...
    def pack(self, most_moves: int, most_covered: int) -> bool: ...
    def path(self, word: int) -> tuple[tuple[int, int], ...]: ...
    def letter_grid(self) -> NDArray[np.int32]: ...
    def filled(
        self,
        grid: NDArray[np.int32],
        is_filler: NDArray[np.bool_],
        weights: NDArray[np.int64],
        spare_weights: NDArray[np.int64],
    ) -> NDArray[np.int32] | None: ...
    def add_false_starts(
        self,
        grid: NDArray[np.int32],
        is_filler: NDArray[np.bool_],
        words: list[int],
        length: int,
        wanted: int,
    ) -> int: ...
    def below(self, limit: int) -> int: ...
    def evict(self, word: int) -> None: ...
