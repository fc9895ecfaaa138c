from collections.abc import Callable

INSTRUCTION_SET: str

class StopCheck:
    def __init__(self, check: Callable[[], object]) -> None: ...

class StopFlag:
    def cover_this_thread(self) -> None: ...
    def set(self) -> None: ...
