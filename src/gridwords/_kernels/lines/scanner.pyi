import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.lines.found import FoundLines
from gridwords._kernels.lines.sieve import Sieve

def scan(sieve: Sieve, numbers: NDArray[np.uint8], found: FoundLines) -> bool: ...
