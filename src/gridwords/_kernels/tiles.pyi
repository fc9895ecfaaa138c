from collections.abc import Sequence

class Tiles:
    def __init__(self, readings: Sequence[frozenset[bytes]]) -> None: ...
