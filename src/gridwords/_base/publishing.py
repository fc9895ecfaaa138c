"""Gives the public names their public module."""

from typing import Any


def publish(*exports: Any) -> None:
    """Pickles and `help` then say `gridwords.Board`, which outlives the name of any file."""
    for export in exports:
        if not isinstance(export, type):  # or from Python 3.14, `help` shows our aliases' names
            export.__annotations__ = export.__annotations__
        for member in export, *vars(export).values():
            member = getattr(member, "__func__", getattr(member, "fget", member))
            if callable(member) and str(getattr(member, "__module__", "")).startswith("gridwords."):
                member.__module__ = "gridwords"
