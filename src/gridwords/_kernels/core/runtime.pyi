from collections.abc import Callable

FORMS: tuple[str, ...]
WIDEST_FORM: str
INSTRUCTION_SET: str

def use_form(name: str) -> str: ...

class StopCheck:
    def __init__(self, check: Callable[[], object]) -> None: ...

class StopFlag:
    def cover_this_thread(self) -> None: ...
    def set(self) -> None: ...
