from gridwords._kernels.core.moves import Moves

class Sieve:
    def __init__(self, words: list[bytes], letters: bytes, moves: Moves) -> None: ...
