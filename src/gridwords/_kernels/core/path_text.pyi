import numpy as np
from numpy.typing import NDArray

def path_texts(
    entries: NDArray[np.void], moves: bytes, columns: int, inside: bytes, between: bytes
) -> list[str]: ...
