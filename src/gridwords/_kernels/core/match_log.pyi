import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.core.scoring import Scoring

MATCH_DTYPE: np.dtype[np.void]
STATS_DTYPE: np.dtype[np.void]

class MatchLog:
    def __init__(self, scoring: Scoring, lengths: NDArray[np.uint32]) -> None: ...
    def take(self) -> tuple[NDArray[np.void], bytes, int]: ...

def paths_of(
    entries: NDArray[np.void], moves: bytes, columns: int
) -> list[tuple[tuple[int, int], ...]]: ...
def move_starts(
    entries: NDArray[np.void], columns: int, corner: int, board_columns: int
) -> None: ...
