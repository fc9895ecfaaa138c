"""Found words with their points and paths, the same from every kernel."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.core.find_log import FIND_DTYPE, paths_of
from gridwords._kernels.core.moves import END_OF_PATH
from gridwords._kernels.core.ranking import longest_first

Path = tuple[tuple[int, int], ...]
Scores = NDArray[np.int64]


class Finds(NamedTuple):
    """An entry has a word's number, length and points, its first cell, and its place in `moves`."""

    entries: NDArray[np.void]
    moves: bytes
    score: int

    @classmethod
    def of(cls, moves: bytes, **fields: Iterable[int]) -> "Finds":
        """From the other fields, and moves that stand in the entries' order."""
        ends = np.flatnonzero(np.frombuffer(moves, np.uint8) == END_OF_PATH)
        entries = np.zeros(len(ends), FIND_DTYPE)
        entries["first_move"][1:] = ends[:-1] + 1
        return cls(entries, moves, 0).changed(**fields)

    @classmethod
    def joined(cls, parts: Iterable["Finds"]) -> "Finds":
        parts = list(parts)
        if len(parts) == 1:
            return parts[0]
        entries = np.concatenate([np.empty(0, FIND_DTYPE), *(part.entries for part in parts)])
        at = moves_before = 0
        for part in parts:
            entries["first_move"][at : at + len(part.entries)] += moves_before
            at, moves_before = at + len(part.entries), moves_before + len(part.moves)
        return cls(entries, b"".join(part.moves for part in parts), sum(p.score for p in parts))

    def changed(self, **fields: Iterable[int]) -> "Finds":
        entries = self.entries.copy()
        for name, values in fields.items():
            entries[name] = values
        return self._with(entries)

    def where(self, kept: NDArray[np.bool_]) -> "Finds":
        return self._with(self.entries[kept])

    def ranked(self) -> "Finds":
        """Longest word first, then by number."""
        order = longest_first(self.entries["word"].copy(), self.entries["length"].copy())
        return Finds(self.entries.take(order), self.moves, self.score)

    def paths(self, columns: int, places: slice = slice(None)) -> list[Path]:
        """On a board of that many columns."""
        return paths_of(self.entries[places], self.moves, columns)

    def moves_in_order(self) -> bytes:
        """As `of` takes them."""
        firsts, moves = self.entries["first_move"].tolist(), self.moves
        return b"".join([moves[at : moves.index(END_OF_PATH, at) + 1] for at in firsts])

    def _with(self, entries: NDArray[np.void]) -> "Finds":
        return Finds(entries, self.moves, int(entries["points"].sum()))
