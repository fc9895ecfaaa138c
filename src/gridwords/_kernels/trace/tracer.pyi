from gridwords._kernels.core.find_log import FindLog
from gridwords._kernels.core.grid import Grid
from gridwords._kernels.core.runtime import Watch

class Tracer:
    def __init__(self, grid: Grid, longest: int, watch: Watch) -> None: ...
    def find(self, key: bytes, log: FindLog, word: int) -> None: ...
