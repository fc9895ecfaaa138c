"""The tables and columns of pandas, polars, pyarrow and the like, read through `__array__`."""

import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridwords._base.errors import InputError, quote


def is_frame(source: object) -> bool:
    """Iterating over one may give its labels, its columns, or objects that wrap its values."""
    is_array = isinstance(source, np.ndarray) or hasattr(source, "dask")
    return hasattr(source, "__array__") and (hasattr(source, "columns") or not is_array)


def values_in(frame: Any, missing: str | None = None) -> NDArray[np.object_]:
    if hasattr(frame, "to_pylist"):  # numpy fills the nulls of an Arrow dictionary with a value
        is_table = hasattr(frame, "column_names")
        frame = [np.fromiter(c.to_pylist(), object) for c in getattr(frame, "columns", [frame])]
        frame = np.transpose(frame) if is_table else frame[0]
    values = np.asarray(frame).astype(object)
    values[np.fromiter(map(_is_missing, values.flat), bool).reshape(values.shape)] = missing
    return values


def with_index(frame: Any) -> Any:
    """pandas may keep the words as a table's index."""
    name = getattr(getattr(frame, "index", None), "name", None)
    return frame.reset_index() if str(name).lower() in ("word", "words") else frame


def names_in(frame: Any) -> list[str]:
    return list(map(str, getattr(frame, "column_names", getattr(frame, "columns", ()))))


def rows_in(frame: Any) -> list[Any]:
    """An empty cell is a hole. One column may hold a whole row in each cell."""
    values = values_in(frame, missing=".")
    rows: list[Any] = (values.ravel() if values.shape[1:] == (1,) else values).tolist()
    return rows


def entries_in(frame: Any) -> list[Any]:
    from gridwords._io.lists.table import WORD_HEADER

    if (values := values_in(frame := with_index(frame))).ndim == 2:
        names = names_in(frame)
        texts = [at for at, column in enumerate(values.T) if str in map(type, column)]
        places = [at for at, name in enumerate(names) if re.fullmatch(WORD_HEADER, name)] or texts
        if len(places) != 1 and len(values):
            raise InputError(f"no one of the columns {quote(names)} holds the words; pass just one")
        values = values[:, places].ravel()
    if missing := (entries := list(values.ravel())).count(None):
        raise InputError(
            f"{missing:,} of the words are missing values, which is how pandas reads 'null' and "
            "'nan'; read the file with keep_default_na=False, or drop them with dropna()"
        )
    return entries


def _is_missing(cell: object) -> bool:
    is_nan = isinstance(cell, float) and cell != cell
    return cell is None or is_nan or type(cell).__name__ in ("NAType", "NaTType")
