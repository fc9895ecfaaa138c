from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.core.moves import Moves
from gridwords._kernels.core.scoring import Scoring
from gridwords._kernels.small.faces import Faces
from gridwords._kernels.small.mask_trie import MaskTrie

class SmallSearch:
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
        scores: NDArray[np.int64],
        done: NDArray[np.uint8],
    ) -> None: ...
    def count(
        self, numbers: NDArray[Any], faces: Faces, core: tuple[slice, slice], most_tiles: int
    ) -> int: ...
    def take_counts(self) -> tuple[NDArray[np.uint32], NDArray[np.int64]]: ...
    def list_paths(
        self,
        numbers: NDArray[Any],
        faces: Faces,
        core: tuple[slice, slice],
        most_tiles: int,
        most: int,
    ) -> tuple[NDArray[np.void], bytes, int] | None: ...
