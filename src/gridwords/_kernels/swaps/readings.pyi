from collections.abc import Sequence

from gridwords._letters.tiles import Meaning

class ReadingTable:
    def __init__(self, by_tile: Sequence[Meaning | None], letters: Meaning) -> None: ...
