"""Find every dictionary word in a grid of letters.

>>> import gridwords as gw
>>> gw.solve(["oaan", "etae", "ihkr", "iflv"], ["oath", "pea", "eat", "rain"], "snake").words
['oath', 'eat']
"""

import typing as _typing

__version__ = "0.2.0"

if _typing.TYPE_CHECKING:
    from gridwords._exports import *  # noqa: F403
else:

    def __getattr__(name):
        if name == "__all__" or not name.startswith("_"):
            from gridwords import _exports

            globals().update({n: getattr(_exports, n) for n in ["__all__", *_exports.__all__]})
        if name not in globals():
            raise AttributeError(f"module 'gridwords' has no attribute {name!r}")
        return globals()[name]

    def __dir__():
        __getattr__("__all__")
        return list(globals())
