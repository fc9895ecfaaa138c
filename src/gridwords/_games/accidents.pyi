from collections.abc import Callable, Sequence

from gridwords._kernels.core.moves import Moves

LONGEST_ACCIDENT: int

class AccidentFinder:
    def __init__(
        self, words: Sequence[list[int]], moves: Moves, check: Callable[[], object]
    ) -> None: ...
