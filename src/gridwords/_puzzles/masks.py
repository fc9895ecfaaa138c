"""The shapes that a puzzle's words may fill."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridwords._board import Source, cells_of
from gridwords._cells import as_strings, whole
from gridwords._errors import one_of
from gridwords._tiles import HOLE

Mask = NDArray[np.bool_]  # true for each open cell

# Whether a point is inside. Both x, to the right, and y, upwards, run from -1 to 1. They use
# only operations that every processor rounds alike.
SHAPES: dict[str, Callable[[Any, Any], Any]] = {
    "circle": lambda x, y: x * x + y * y <= 1,
    "donut": lambda x, y: (x * x + y * y <= 1) & (x * x + y * y > 0.17),
    "horseshoe": lambda x, y: (x * x + y * y <= 1) & (x * x + np.minimum(y, 0) * y > 0.17),
    "frame": lambda x, y: np.maximum(abs(x), abs(y)) > 0.5,
    "diamond": lambda x, y: abs(x) + abs(y) <= 1.05,
    "heart": lambda x, y: (
        ((abs(x) - 0.48) * (abs(x) - 0.48) + (y - 0.42) * (y - 0.42) <= 0.3)
        | ((y <= 0.42) & (abs(x) <= 0.9 * (y + 1.05)) & (abs(x) <= 0.93))
    ),
}


def drawn_mask(mask: Source | None) -> Mask | None:
    """A mask that is a board, and so has a size of its own; None for a name, or for no mask."""
    if mask is None or (isinstance(mask, str) and mask.isalpha() and one_of(mask, "mask", SHAPES)):
        return None
    cells = cells_of(mask)
    is_open: Mask = as_strings(cells.read(whole(cells))) != HOLE
    return is_open


def named_mask(name: str | None, rows: int, columns: int) -> Mask:
    if name is None:
        return np.ones((rows, columns), bool)
    x, y = ((2 * np.arange(side) + 1 - side) / side for side in (columns, rows))
    is_open: Mask = SHAPES[name](x[None, :], -y[:, None])
    return is_open
