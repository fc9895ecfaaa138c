import numpy as np
from numpy.typing import NDArray

from gridwords._games.accidents import AccidentFinder

class Tiler:
    def __init__(
        self,
        is_open: NDArray[np.bool_],
        words: list[list[int]],
        span: int,
        accidents: AccidentFinder,
        seed: int,
    ) -> None: ...
    def lay(self) -> list[tuple[tuple[int, int], ...]] | None: ...
