from collections.abc import Sequence

class Kinds:
    def __init__(self, readings: Sequence[frozenset[bytes]]) -> None: ...
