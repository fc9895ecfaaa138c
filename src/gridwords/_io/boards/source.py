"""Tells what kind of source a board comes from, and hands it to that kind's reader."""

import io
import os
from collections.abc import Iterable, Mapping, Set
from typing import IO, Any

import numpy as np

from gridwords._base import limits
from gridwords._base.arguments import check_shape, name_or_number
from gridwords._base.errors import InputError, quote
from gridwords._cells import AnyCells, is_dask, plain_cells
from gridwords._io import files
from gridwords._io.boards.arrays import NPY_MAGIC, read_array, read_npy
from gridwords._io.boards.sequences import read_lists
from gridwords._io.boards.squares import read_square
from gridwords._io.boards.text import read_text
from gridwords._io.boards.tiles import Shape
from gridwords._io.decoding import text_of, tidy
from gridwords._io.frames import is_frame, rows_in, values_in
from gridwords._kernels.core.tile_numbers import ascii_letters_in

BULK_BYTES = 1 << 20  # a smaller file gains little by being read in bulk


def read_board(source: Any, shape: Shape | None, sheet: str | int | None = None) -> AnyCells:
    if shape is None:
        return _read(source, None, sheet)
    if not isinstance(shape, tuple | list) or len(shape) != 2:
        raise InputError(f"shape must be (rows, columns), not {quote(shape)}")
    shape = check_shape(*shape)
    cells = _read(source, shape, sheet)
    if cells.shape != shape:
        rows, columns = cells.shape
        raise InputError(
            f"the board is {rows}x{columns}, not the {shape[0]}x{shape[1]} of its shape; "
            "correct one of them"
        )
    return cells


def read_stream(file: IO[bytes], shape: Shape | None, sheet: str | int | None = None) -> AnyCells:
    head = file.read(len(NPY_MAGIC))
    if head == NPY_MAGIC:
        return read_npy(file, shape)
    size, data = files.size_of(file), None
    if not size or head.startswith(files.GZIP_MAGIC) or file.tell() != len(head):
        data = files.read_bytes(file, limits.BOARD_FILE_BYTES, head)
        file, size = io.BytesIO(data), len(data)
        if file.read(len(NPY_MAGIC)) == NPY_MAGIC:
            return read_npy(file, shape)
    files.check_size(size, limits.BOARD_FILE_BYTES)
    if size >= BULK_BYTES and (cells := _read_in_bulk(file, size, shape)):
        return cells
    if data is None:
        file.seek(0)
        data = files.read_bytes(file, limits.BOARD_FILE_BYTES)
    return read_text(text_of(data, None, sheet), shape)


def _read_in_bulk(file: IO[bytes], size: int, shape: Shape | None) -> AnyCells | None:
    from gridwords._io.boards.bulk import read_regular

    return read_regular(file, size, shape)


def _read(source: Any, shape: Shape | None, sheet: str | int | None) -> AnyCells:
    if isinstance(source, str):
        if shape is None and (square := read_square(source)):
            return square
        files.refuse_file_name(source)
        if len(source) >= BULK_BYTES:
            data = source.encode(errors="backslashreplace")
            if cells := _read_in_bulk(io.BytesIO(data), len(data), shape):
                return cells
        return read_text(tidy(source), shape)
    if type(source) is list and (letters := ascii_letters_in(source)):
        return plain_cells(letters, len(source), len(source[0]))
    if isinstance(source, AnyCells):
        return source
    if isinstance(source, os.PathLike):
        with files.opened(source, "board") as file:
            return read_stream(file, shape, name_or_number(sheet, "sheet"))
    if (isinstance(source, np.ndarray) and source.dtype != object) or is_dask(source):
        return read_array(source, shape)
    if isinstance(source, np.ndarray) and source.ndim == 2:
        return read_lists(values_in(source, missing=".").tolist(), shape)
    if is_frame(source):
        array = np.asarray(source)
        is_codes = array.dtype == np.uint8
        return read_array(array, shape) if is_codes else read_lists(rows_in(source), shape)
    if isinstance(source, Iterable) and not isinstance(source, bytes | bytearray | Mapping | Set):
        return read_lists(source, shape)
    raise InputError(
        f"a board is text, a list of rows, an array or a Path, not {type(source).__name__}"
    )
