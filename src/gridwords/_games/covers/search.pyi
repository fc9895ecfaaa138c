from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from gridwords._games.covers.geometry import Geometry

NO_LIMIT: int

class CoverSearch:
    phrases_tried: int
    has_costlier: bool
    def __init__(
        self,
        board: Geometry,
        answers: NDArray[np.void],
        parts: NDArray[np.void],
        phrase_costs: Sequence[int],
        words: int,
        min_length: int,
        most_answers: int,
        report: Callable[[list[int], int, int], int],
        check: Callable[[], None],
    ) -> None: ...
    def without_span(self, cells: int, squares: int, count: int, cost: int) -> None: ...
    def with_one_word(
        self, cells: int, squares: int, count: int, words: NDArray[np.void]
    ) -> None: ...
    def with_phrase(self, cells: int, squares: int, count: int, above: int, up_to: int) -> None: ...
