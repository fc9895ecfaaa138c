"""A pandas DataFrame or Series, read by its values; iterating over the first gives its labels."""

import sys
from typing import Any

from gridwords._errors import InputError, quote, warn
from gridwords._formats.word_table import named_column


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
        if (place := named_column(names)) is None and len(texts) != 1:
            raise InputError(f"none of the columns {quote(names)} is named 'word'; pass just one")
        frame = frame.iloc[:, texts[0] if place is None else place]
    if missing := int(frame.isna().sum()):
        warn(
            f"{missing:,} of the words are missing values, and are skipped; "
            "pandas reads 'null' and 'nan' so unless it has keep_default_na=False"
        )
    return list(frame.dropna())
