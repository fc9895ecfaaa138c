from collections.abc import Callable

INSTRUCTION_SET: str

class Watch:
    def __init__(self, check: Callable[[], object]) -> None: ...
