from collections.abc import Iterable

from gridwords._kernels.core.tile_classes import Meaning

class EncodedTile:
    def __init__(self, meaning: Meaning) -> None: ...

class EncodedTiles:
    def __init__(self, tiles: Iterable[EncodedTile]) -> None: ...
