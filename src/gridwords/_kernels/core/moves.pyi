from collections.abc import Iterable

MOVES: tuple[tuple[int, int], ...]
END_OF_PATH: int

class Moves:
    def __init__(
        self, directions: Iterable[tuple[int, int]], straight: bool, reuse: bool
    ) -> None: ...
