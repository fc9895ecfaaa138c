"""Boards from numpy arrays, Dask arrays and .npy files."""

import io
import math
import tokenize
from typing import IO, Any

import numpy as np

from gridwords._base.errors import InputError
from gridwords._cells import AnyCells, MappedCells, check_unicode, from_array, is_dask, mapping_of
from gridwords._io.boards.sequences import read_lists
from gridwords._io.boards.tiles import Shape

NPY_MAGIC = b"\x93NUMPY"
_COPIED_BYTES = 1 << 20  # a smaller file is read at once, so that it is not kept open
_UNREADABLE = ValueError, TypeError, EOFError, OverflowError, SyntaxError, tokenize.TokenError


def check_dtype(array: Any) -> None:
    if array.dtype != np.uint8 and array.dtype.kind not in "SUT":
        raise InputError(
            f"a board array holds strings or uint8 ASCII codes, not {array.dtype}; convert it"
        )


def read_array(array: Any, shape: Shape | None) -> AnyCells:
    check_dtype(array)
    if math.isnan(array.size):
        raise InputError("the Dask array's shape is unknown; call its compute_chunk_sizes()")
    if array.ndim == 1 and array.dtype.kind in "UT" and not is_dask(array):
        check_unicode(array)
        return read_lists(array.tolist(), shape)
    if array.ndim == 1 and shape and array.size == shape[0] * shape[1]:
        array = array.reshape(shape)
    if array.ndim != 2:
        raise InputError(f"a board array has rows and columns, not shape {array.shape}; reshape it")
    if array.size == 0:
        raise InputError("the board is empty; give at least one tile")
    if is_dask(array) or mapping_of(array) is not None:
        return MappedCells(array)
    return from_array(array)


def read_npy(file: IO[bytes], shape: Shape | None) -> AnyCells:
    """Read a file whose magic has been taken already; a large one on disk is only mapped."""
    name = getattr(file, "name", None)
    try:
        if isinstance(name, str) and name != "<stdin>" and file.seekable():
            array = np.load(name, mmap_mode="r", allow_pickle=False)
            array = np.array(array) if array.nbytes < _COPIED_BYTES else array
        else:
            array = np.load(io.BytesIO(NPY_MAGIC + file.read()), allow_pickle=False)
    except _UNREADABLE as error:
        if "object" in str(error).lower():  # as StringDType is saved too
            raise InputError(
                "this .npy file holds Python objects or StringDType, which are unsafe to load; "
                "save np.array(board.tolist()) instead"
            ) from None
        reason = " ".join(str(error).split())[:80]
        raise InputError(f"this .npy file cannot be read ({reason!r}); save it again") from None
    return read_array(array, shape)
