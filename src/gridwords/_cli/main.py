"""Runs a command, and turns whatever ends it into one line and an exit status."""

import functools
import gc
import io
import signal
import sys
import warnings
from collections.abc import Sequence

from gridwords._base.deadline import Deadline
from gridwords._base.errors import InputError
from gridwords._cli.inputs import refuse_input_as_output
from gridwords._cli.parser import parse
from gridwords._cli.streams import drop_unwritten_output, forgiving, is_closed_pipe, tell

BAD_INPUT, TIMED_OUT, INTERRUPTED = 2, 124, 130
_ENDING_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


def start() -> int:
    """The program's entry point."""
    gc.freeze()  # collecting what the imports made would take a tenth of a short run
    gc.set_threshold(50_000)  # and the commands make many objects, but hardly a cycle
    for name in "stdout", "stderr":
        if getattr(sys, name) is None:  # closed by the caller
            setattr(sys, name, io.StringIO())
    if isinstance(sys.stderr, io.TextIOWrapper) and not sys.stderr.isatty():
        sys.stderr = forgiving(sys.stderr)
    for number in _ENDING_SIGNALS:
        if signal.getsignal(number) is signal.SIG_DFL:
            signal.signal(number, _unwind)
    try:
        return main(sys.argv[1:])
    except _Ended as ended:  # unfinished files are gone by now
        signal.signal(ended.args[0], signal.SIG_DFL)
        signal.raise_signal(ended.args[0])
        raise


class _Ended(BaseException):
    """By a signal, whose number it holds."""


def _unwind(number: int, _: object) -> None:
    raise _Ended(number)


def main(arguments: Sequence[str]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Other programs get what a file would, and in blocks even where Python would not.
        sys.stdout.reconfigure(errors="replace", write_through=False)
        if not sys.stdout.isatty():
            sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("always", UserWarning)
            tell_once = functools.cache(tell)
            warnings.showwarning = lambda message, *_, **__: tell_once(f"warning: {message}")
            options = parse(arguments)
            refuse_input_as_output(options)
            with Deadline(getattr(options, "timeout", None)) as options.deadline:
                status: int = options.run(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except TimeoutError as error:
        return _fail(f"{error}; --timeout sets the limit", TIMED_OUT)
    except InputError as error:
        return _fail(str(error), BAD_INPUT)
    except OSError as error:
        if is_closed_pipe(error):
            drop_unwritten_output()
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
        drop_unwritten_output()
    tell(f"gridwords: {message}")
    return status
