import numpy as np
from numpy.typing import NDArray

END_OF_PATH: int

class Trails:
    def arrays(self) -> tuple[NDArray[np.uint32], NDArray[np.int64], NDArray[np.uint8]]: ...
    def clear(self) -> None: ...
