import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.core.strings import Strings

class FlatTrie:
    size: int
    @property
    def table(self) -> NDArray[np.void]: ...

def flatten(keys: Strings) -> FlatTrie: ...
