from gridwords._kernels.core.moves import Moves

class Sieve:
    cost: float
    def __init__(self, words: dict[int, bytes], letters: bytes, moves: Moves) -> None: ...
