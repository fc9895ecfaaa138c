"""A board as the plain data of a pickle. Every later release must read it."""

from typing import Any

import numpy as np

from gridwords._base.errors import InputError
from gridwords._cells import ASCII, AnyCells, MappedCells, checked
from gridwords._io.boards.arrays import read_array


def encode(cells: AnyCells) -> dict[str, Any]:
    if isinstance(cells, MappedCells):
        return {"array": cells.array}  # numpy stores its cells, and Dask how to make them
    return {
        "shape": cells.shape,
        "dtype": cells.numbers.dtype.str,
        "numbers": cells.numbers.tobytes(),
        "tiles": None if cells.is_ascii else cells.tiles,
    }


def decode(state: dict[str, Any]) -> AnyCells:
    if "array" in state:
        return read_array(state["array"], None)
    numbers = np.frombuffer(state["numbers"], state["dtype"]).reshape(state["shape"])
    tiles = state["tiles"] or ASCII
    if numbers.max() >= len(tiles):
        raise InputError("the pickled board is damaged: a cell has no tile; pickle it again")
    return checked(numbers, tiles)
