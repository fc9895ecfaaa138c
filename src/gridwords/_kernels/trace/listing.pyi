from collections.abc import Callable

from gridwords._kernels.core.find_log import FindLog
from gridwords._kernels.core.grid import Grid

class PathLister:
    def __init__(
        self,
        grid: Grid,
        longest: int,
        core: tuple[slice, slice],
        is_ambiguous: bool,
        check: Callable[[], object],
    ) -> None: ...
    def start(self, word: bytes) -> None: ...
    def log(self, log: FindLog, word: int, most: int) -> int: ...
    def count(self) -> int: ...
