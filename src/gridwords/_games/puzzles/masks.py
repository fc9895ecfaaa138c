"""The shapes that a puzzle's words may fill."""

import contextlib
import math
import os
from collections.abc import Callable
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from gridwords._base import limits
from gridwords._base.arguments import check_shape, one_of
from gridwords._base.errors import InputError
from gridwords._board import Source, cells_of
from gridwords._cells import as_strings, whole
from gridwords._words.tiles import HOLE

Mask = NDArray[np.bool_]  # true for each open cell

_PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff")
_HALF_STAR = [(-0.01, 1.1), (0.33, 0.38), (1.1, 0.29), (0.53, -0.25), (0.68, -1.05), (-0.01, -0.62)]

# Whether a point is inside. Both x, to the right, and y, upwards, run from -1 to 1. They use
# only operations that every processor rounds alike.
SHAPES: dict[str, Callable[[Any, Any], Any]] = {
    "circle": lambda x, y: x * x + y * y <= 1,
    "donut": lambda x, y: (x * x + y * y <= 1) & (x * x + y * y > 0.17),
    "horseshoe": lambda x, y: (x * x + y * y <= 1) & (x * x + np.minimum(y, 0) * y > 0.17),
    "frame": lambda x, y: np.maximum(abs(x), abs(y)) > 0.5,
    "diamond": lambda x, y: abs(x) + abs(y) <= 1.05,
    "star": lambda x, y: _is_in_polygon(abs(x), y, _HALF_STAR),
    "heart": lambda x, y: (
        ((abs(x) - 0.48) * (abs(x) - 0.48) + (y - 0.42) * (y - 0.42) <= 0.3)
        | ((y <= 0.42) & (abs(x) <= 0.9 * (y + 1.05)) & (abs(x) <= 0.93))
    ),
}


def _is_in_polygon(x: Any, y: Any, corners: list[tuple[float, float]]) -> Any:
    """A ray to the right crosses an odd number of its edges."""
    is_inside = False
    for (x0, y0), (x1, y1) in zip(corners, [*corners[1:], corners[0]], strict=True):
        is_inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
    return is_inside


def is_picture(name: object) -> bool:
    is_name = isinstance(name, str | os.PathLike)
    return is_name and os.fsdecode(cast(str, name)).lower().endswith(_PICTURE_ENDINGS)


class Outline:
    """The size and the mask that were asked for. `shape` is None if the words are to decide."""

    def __init__(self, rows: int | None, columns: int | None, mask: Source | None) -> None:
        sides = [side for side in (rows, columns) if side is not None]
        self.shape = check_shape(sides[0], sides[-1]) if sides else None
        self.has_mask = mask is not None
        self._name: str | None = None
        self._drawn: Mask | None = None
        if is_picture(mask):
            from gridwords._io.picture import dark_part

            self._drawn = dark_part(cast(str, mask))
        elif isinstance(mask, str) and mask.isalpha():
            self._name = one_of(mask, "mask", SHAPES)
        elif mask is not None:
            self._drawn = _drawn_mask(mask)
            self.shape = self.shape or self._drawn.shape

    def shape_for(self, side: int) -> tuple[int, int]:
        """A square; or for a picture, a rectangle of its proportions and about that area."""
        stretch = 1 if self._drawn is None else math.sqrt(len(self._drawn) / self._drawn.shape[1])
        return max(1, round(side * stretch)), max(1, round(side / stretch))

    def cells(self, shape: tuple[int, int]) -> Mask:
        rows, columns = shape
        if rows * columns > limits.PUZZLE_CELLS:
            raise InputError(
                f"{rows}x{columns} is over the limit of {limits.PUZZLE_CELLS:,} cells for a "
                "puzzle; make a smaller one, of fewer words"
            )
        return (
            _named_mask(self._name, rows, columns)
            if self._drawn is None
            else _scaled(self._drawn, shape)
        )


def _drawn_mask(mask: Source) -> Mask:
    cells = cells_of(_digits_as_text(mask))
    cells = cells.read(whole(cells))
    tiles = cells.used_tiles()
    if tiles == {HOLE} and cells.is_ascii:  # whose numbers still tell one hole from another
        is_open: Mask = cells.numbers == ord("#")
    else:
        is_open = as_strings(cells) == "1" if tiles <= {"0", "1"} else as_strings(cells) != HOLE
    if len(tiles) == 2 and is_open.all():
        raise InputError("either tile of the mask may be the open one; draw closed cells as '.'")
    if not is_open.any():
        raise InputError("the mask has no open cell; draw those as '#', and the others as '.'")
    return is_open


def _digits_as_text(mask: Any) -> Any:
    """For a mask of truth values, or of the numbers 0 and 1."""
    if isinstance(mask, np.ndarray | list | tuple):
        with contextlib.suppress(ValueError):  # ragged rows get the board reader's message
            array = np.asarray(mask)
            if array.dtype.kind in "biuf" and np.isin(array, (0, 1)).all():
                return np.where(array, "1", "0")
    return mask


def _named_mask(name: str | None, rows: int, columns: int) -> Mask:
    if name is None:
        return np.ones((rows, columns), bool)
    x, y = ((2 * np.arange(side) + 1 - side) / side for side in (columns, rows))
    is_open: Mask = SHAPES[name](x[None, :], -y[:, None])
    return is_open


def _scaled(mask: Mask, shape: tuple[int, int]) -> Mask:
    """A cell is open if at least half of its part of the mask is."""
    if mask.shape == shape:
        return mask
    # The open area up to each new cell's edges, along one axis and then along the other.
    area = mask.astype(np.int64)
    for new in shape:
        whole_cells, part = np.divmod(np.arange(new + 1) * len(area), new)
        padded = np.pad(area, [(0, 1), (0, 0)])
        sums = (np.cumsum(padded, axis=0) - padded)[whole_cells] * new
        area = np.diff(sums + padded[whole_cells] * part[:, None], axis=0).T
    is_open: Mask = 2 * area >= mask.size
    return is_open
