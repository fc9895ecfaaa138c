import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.scan.sieve import Sieve

def scan(
    sieve: Sieve, numbers: NDArray[np.uint8], interior: tuple[slice, slice], most_lines: int
) -> tuple[NDArray[np.int64], NDArray[np.void]] | None: ...
