from collections.abc import Callable

from gridwords._kernels.core.grid import Grid
from gridwords._kernels.core.match_log import MatchLog
from gridwords._kernels.sweep.wanted import WantedWords

class Sweeper:
    def sweep(
        self,
        grid: Grid,
        words: WantedWords,
        branches: range,
        log: MatchLog,
        check: Callable[[], object],
    ) -> int: ...
