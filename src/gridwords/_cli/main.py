"""Runs a command, and turns whatever ends it into one line and an exit status."""

import errno
import gc
import io
import os
import sys
import warnings
from collections.abc import Sequence

from gridwords._cli.parser import parse
from gridwords._cli.streams import tell
from gridwords._errors import InputError

BAD_INPUT, TIMED_OUT, INTERRUPTED = 2, 124, 130
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


def start() -> int:
    """The program's entry point."""
    gc.freeze()  # collecting what the imports made would take a tenth of a short run
    for name in "stdout", "stderr":
        if getattr(sys, name) is None:  # closed by the caller
            setattr(sys, name, io.StringIO())
    return main(sys.argv[1:])


def main(arguments: Sequence[str]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Other programs get UTF-8 whatever the locale, and in blocks even where Python would not.
        encoding = None if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="replace", write_through=False)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("always", UserWarning)
            warnings.showwarning = lambda message, *_, **__: tell(f"warning: {message}")
            options = parse(arguments)
            status: int = options.run(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except TimeoutError as error:
        return _fail(f"{error}; --timeout sets the limit", TIMED_OUT)
    except InputError as error:
        return _fail(str(error), BAD_INPUT)
    except OSError as error:
        if error.errno in _CLOSED_PIPE and not error.filename:
            _drop_unwritten_output()
            return 0
        place = f"{error.filename!r}: " if error.filename else ""
        return _fail(place + (error.strerror or str(error)), BAD_INPUT)
    except MemoryError:
        return _fail(
            "out of memory; give a large board as a .npy file, or a shorter list", BAD_INPUT
        )
    return status


def _fail(message: str, status: int) -> int:
    try:
        sys.stdout.flush()
    except OSError:
        _drop_unwritten_output()
    tell(f"gridwords: {message}")
    return status


def _drop_unwritten_output() -> None:
    """Python would try to write it again on exit, and report the failure."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
