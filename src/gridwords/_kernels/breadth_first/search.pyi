from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.breadth_first.board import PaddedBoard
from gridwords._kernels.core.mask_trie import MaskTrie
from gridwords._kernels.core.moves import Moves
from gridwords._kernels.core.scoring import Scoring

_Bytes = NDArray[np.uint8]
_Left = NDArray[np.uint32] | None
_Logged = tuple[tuple[NDArray[np.void], bytes, int], _Left]

class BreadthFirstSearch:
    @property
    def work(self) -> int: ...
    def prepare(
        self, moves: Moves, scoring: Scoring, spare_paths: int, check: Callable[[], object]
    ) -> None: ...
    def first_paths(self, board: PaddedBoard, tries: Sequence[MaskTrie]) -> _Logged: ...
    def best_paths(self, board: PaddedBoard, trie: MaskTrie, bonuses: _Bytes) -> _Logged | None: ...
    def all_paths(
        self, board: PaddedBoard, trie: MaskTrie, bonuses: _Bytes | None, most: int
    ) -> _Logged | None: ...
    def counts(
        self, board: PaddedBoard, trie: MaskTrie
    ) -> tuple[tuple[NDArray[np.uint32], NDArray[np.int64]], _Left] | None: ...
    def scores_of(
        self,
        boards: PaddedBoard,
        trie: MaskTrie,
        by_word: NDArray[np.int64] | None,
        bonuses: _Bytes | None,
        stats: NDArray[np.void],
        has_marks: bool,
        done: _Bytes,
    ) -> None: ...
