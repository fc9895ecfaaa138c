from typing import Any

from numpy.typing import NDArray

def present_numbers(numbers: NDArray[Any], limit: int) -> list[int]: ...
