from gridwords._kernels.core.grid import Grid
from gridwords._kernels.core.match_log import MatchLog
from gridwords._kernels.core.runtime import StopCheck

class Tracer:
    def __init__(self, grid: Grid, longest: int, stop_check: StopCheck) -> None: ...
    def find(self, key: bytes, log: MatchLog, word: int) -> None: ...
