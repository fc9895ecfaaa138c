"""Found words with their paths, as the kernels log them."""

import functools
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.grid import MOVES
from gridwords._kernels.trails import END_OF_PATH
from gridwords._lexicon import Indices

Path = tuple[tuple[int, int], ...]


class Scored(NamedTuple):
    """What the kernel for small boards tells. It keeps no paths; `search` finds them."""

    score: int
    words: bytes  # uint32 numbers, those below the least length too
    search: Callable[[], "Finds"]


class Finds:
    """Word numbers, the cells that their paths start on, and each path's moves with an end mark."""

    def __init__(self, words: Indices, starts: NDArray[np.int64], moves: NDArray[np.uint8]) -> None:
        self.words, self.starts, self.moves = words, starts, moves

    @classmethod
    def joined(cls, parts: Iterable["Finds"]) -> "Finds":
        parts = list(parts)
        if len(parts) == 1:
            return parts[0]
        return cls(
            np.concatenate([np.empty(0, np.uint32), *(part.words for part in parts)]),
            np.concatenate([np.empty(0, np.int64), *(part.starts for part in parts)]),
            np.concatenate([np.empty(0, np.uint8), *(part.moves for part in parts)]),
        )

    def where(self, kept: NDArray[np.bool_]) -> "Finds":
        lengths = np.diff(self._bounds)
        return Finds(self.words[kept], self.starts[kept], self.moves[np.repeat(kept, lengths)])

    def path(self, place: int, columns: int) -> Path:
        row, column = divmod(int(self.starts[place]), columns)
        cells = [(row, column)]
        for move in self.moves[self._bounds[place] : self._bounds[place + 1] - 1].tobytes():
            down, right = MOVES[move]
            row, column = row + down, column + right
            cells.append((row, column))
        return tuple(cells)

    @functools.cached_property
    def _bounds(self) -> NDArray[np.intp]:
        return np.concatenate([[0], np.flatnonzero(self.moves == END_OF_PATH) + 1])
