"""A cached property that takes no lock."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar, cast

Value = TypeVar("Value")


class cached_property(Generic[Value]):
    """Python 3.11's own holds a lock, which a forked child may inherit and wait on for ever."""

    def __init__(self, compute: Callable[[Any], Value]) -> None:
        self._compute = compute

    def __get__(self, instance: Any, owner: type | None = None) -> Value:
        if instance is None:  # as when `help` looks at the class
            return cast(Value, self)
        value: Value = vars(instance).setdefault(self._compute.__name__, self._compute(instance))
        return value
