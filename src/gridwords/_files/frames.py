"""A pandas DataFrame or Series, read by its values; iterating over the first gives its labels."""

import sys
from typing import Any

from gridwords._base.errors import InputError, quote
from gridwords._files.word_table import is_word_header


def is_frame(source: object) -> bool:
    pandas = sys.modules.get("pandas")
    return pandas is not None and isinstance(source, pandas.DataFrame | pandas.Series)


def rows_in(frame: Any) -> list[Any]:
    """An empty cell is a hole. One column may hold a whole row in each cell."""
    values = frame.astype(object).where(frame.notna(), ".").to_numpy()
    rows: list[Any] = (values.ravel() if values.shape[1:] == (1,) else values).tolist()
    return rows


def entries_in(frame: Any) -> list[Any]:
    if frame.ndim == 2:
        names = list(map(str, frame.columns))
        texts = [at for at, dtype in enumerate(frame.dtypes) if dtype.kind in "OUT"]
        places = [at for at, name in enumerate(names) if is_word_header(name)] or texts
        if len(places) != 1:
            raise InputError(f"no one of the columns {quote(names)} holds the words; pass just one")
        frame = frame.iloc[:, places[0]]
    if missing := int(frame.isna().sum()):
        raise InputError(
            f"{missing:,} of the words are missing values, which is how pandas reads 'null' and "
            "'nan'; read the file with keep_default_na=False, or drop them with dropna()"
        )
    return list(frame)
