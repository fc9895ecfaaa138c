from collections.abc import Iterable

from gridwords._kernels.core.tile_classes import TilePattern

class EncodedTile:
    def __init__(self, pattern: TilePattern) -> None: ...

class EncodedTiles:
    def __init__(self, tiles: Iterable[EncodedTile]) -> None: ...
    @property
    def joined_pairs(self) -> int: ...
