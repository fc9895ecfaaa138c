from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.core.moves import Moves
from gridwords._kernels.core.scoring import Scoring
from gridwords._kernels.small.faces import Faces
from gridwords._kernels.small.marks import Marks
from gridwords._kernels.small.mask_trie import MaskTrie

class SmallSearch:
    marks: Marks
    def __init__(self, trie: MaskTrie, lengths: NDArray[np.uint32]) -> None: ...
    def prepare(
        self, rows: int, columns: int, moves: Moves, scoring: Scoring, check: Callable[[], object]
    ) -> None: ...
    def solve(
        self, numbers: NDArray[Any], faces: Faces
    ) -> tuple[NDArray[np.void], bytes, int] | None: ...
    def score_stack(
        self,
        boards: NDArray[Any],
        faces: Faces,
        by_word: NDArray[np.int64] | None,
        bonuses: NDArray[np.uint8] | None,
        stats: NDArray[np.void],
        is_score_enough: bool,
        done: NDArray[np.uint8],
    ) -> None: ...
    def count(
        self, numbers: NDArray[Any], faces: Faces, core: tuple[slice, slice], most_tiles: int
    ) -> int: ...
    def best(
        self,
        numbers: NDArray[Any],
        faces: Faces,
        core: tuple[slice, slice],
        most_tiles: int,
        bonuses: NDArray[np.uint8],
    ) -> tuple[NDArray[np.void], bytes, int] | None: ...
    def list_paths(
        self,
        numbers: NDArray[Any],
        faces: Faces,
        core: tuple[slice, slice],
        most_tiles: int,
        most: int,
    ) -> tuple[NDArray[np.void], bytes, int] | None: ...
