"""Find every dictionary word in a grid of letters.

>>> import gridwords as gw
>>> gw.solve(["oaan", "etae", "ihkr", "iflv"], ["oath", "pea", "eat", "rain"], "snake").words
['oath', 'eat']
"""

import typing as _typing

__version__ = "0.2.0"

if _typing.TYPE_CHECKING:
    from gridwords._exports import *  # noqa: F403
    from gridwords._games.exports import *  # noqa: F403
else:

    def _halves():
        """Each is imported when it is first needed, so solving never loads the games."""
        from gridwords import _exports

        yield _exports
        from gridwords._games import exports

        yield exports

    def __getattr__(name):
        if name == "__all__":
            return sorted(export for half in _halves() for export in half.__all__)
        for half in () if name.startswith("_") else _halves():
            if name in half.__all__:
                return globals().setdefault(name, getattr(half, name))
        raise AttributeError(f"module 'gridwords' has no attribute {name!r}")

    def __dir__():
        return list({*globals(), "__all__", *__getattr__("__all__")})
