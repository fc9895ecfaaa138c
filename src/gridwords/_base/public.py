"""Marks the names that the package exports."""

from typing import Any, TypeVar

Export = TypeVar("Export")


def public(export: Export) -> Export:
    """Pickles and `help` then say `gridwords.Board`, which outlives the name of any file."""
    own: Any = export
    if not isinstance(own, type):  # or from Python 3.14, `help` shows our aliases' names
        own.__annotations__ = own.__annotations__
    for member in own, *vars(own).values():
        member = getattr(member, "__func__", getattr(member, "fget", member))
        if callable(member) and str(getattr(member, "__module__", "")).startswith("gridwords."):
            member.__module__ = "gridwords"
    return export
