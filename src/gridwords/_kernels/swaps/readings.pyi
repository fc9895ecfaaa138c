from collections.abc import Sequence

from gridwords._words.tiles import TilePattern

class ReadingTable:
    def __init__(self, by_tile: Sequence[TilePattern | None], letters: TilePattern) -> None: ...
