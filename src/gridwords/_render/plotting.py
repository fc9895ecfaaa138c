"""Figures that look the same whatever the user's settings for matplotlib are."""

import contextlib
import os
from collections.abc import Iterator
from typing import BinaryIO

from gridwords._base.errors import needing_extra

# Only the command draws, and only to files. A notebook passes on a backend that may be missing.
os.environ.pop("MPLBACKEND", None)
with needing_extra("data", "a picture"):
    import matplotlib.style
    from matplotlib.figure import Figure


@contextlib.contextmanager
def figure_saved_to(file: BinaryIO, kind: str, inches: tuple[float, float]) -> Iterator[Figure]:
    with matplotlib.style.context("default"):
        figure = Figure(figsize=inches, dpi=160, layout="compressed")
        yield figure
        figure.savefig(file, format=kind, bbox_inches="tight")
