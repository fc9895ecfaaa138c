from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.breadth_first.mask_trie import MaskTrie
from gridwords._kernels.breadth_first.tiles import EncodedTiles
from gridwords._kernels.core.moves import Moves
from gridwords._kernels.core.scoring import Scoring

_Fields = tuple[NDArray[np.void], bytes, int]

MOST_PATH_TILES: int

class BreadthFirstSearch:
    @property
    def was_cut(self) -> bool: ...
    def prepare(
        self,
        trie: MaskTrie,
        shape: tuple[int, ...],
        moves: Moves,
        scoring: Scoring,
        check: Callable[[], object],
    ) -> None: ...
    def solve(self, numbers: NDArray[Any], tiles: EncodedTiles) -> _Fields | None: ...
    def best(
        self,
        numbers: NDArray[Any],
        tiles: EncodedTiles,
        interior: tuple[slice, slice],
        most_tiles: int,
        bonuses: NDArray[np.uint8] | None,
    ) -> _Fields | None: ...
    def list_paths(
        self,
        numbers: NDArray[Any],
        tiles: EncodedTiles,
        interior: tuple[slice, slice],
        most_tiles: int,
        bonuses: NDArray[np.uint8] | None,
        most: int,
    ) -> _Fields | None: ...
    def count(
        self,
        numbers: NDArray[Any],
        tiles: EncodedTiles,
        interior: tuple[slice, slice],
        most_tiles: int,
    ) -> tuple[NDArray[np.uint32], NDArray[np.int64]] | None: ...
    def score_batch(
        self,
        boards: NDArray[Any],
        tiles: EncodedTiles,
        by_word: NDArray[np.int64] | None,
        bonuses: NDArray[np.uint8] | None,
        stats: NDArray[np.void],
        is_score_enough: bool,
        done: NDArray[np.uint8],
    ) -> None: ...
