"""What proof-reading a puzzle found, as the layers above read it. `Puzzle` is its public face."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from gridwords._cells import AnyCells, Cells, as_strings, bands, whole
from gridwords._finds import Path
from gridwords._folding import in_capitals
from gridwords._rules import Rules
from gridwords._tiles import HOLE


class Proof(NamedTuple):
    cells: AnyCells
    clues: list[str]
    key: dict[str, Path]
    repeated: dict[str, list[Path]]
    unwanted: dict[str, Path]
    fold: str
    rules: Rules
    title: str | None = None
    hints: Mapping[str, str] = {}

    @property
    def missing(self) -> list[str]:
        return [clue for clue in self.clues if clue not in self.key]

    @property
    def ok(self) -> bool:
        return not (self.missing or self.repeated or self.unwanted)

    def leftover(self) -> str:
        used = np.array([cell for path in self.key.values() for cell in path], int).reshape(-1, 2)
        texts, top = [], 0
        for tiles in map(as_strings, bands(self.cells)):
            rows, columns = used[(used[:, 0] >= top) & (used[:, 0] < top + len(tiles))].T
            tiles[rows - top, columns] = HOLE
            texts.append("".join(tiles[tiles != HOLE].tolist()))
            top += len(tiles)
        return "".join(texts)

    def capitals(self) -> Cells:
        """The board as it is printed."""
        numbers, tiles = self.cells.read(whole(self.cells))
        return Cells(numbers, tuple(in_capitals(tile, self.fold) for tile in tiles))
