"""Writes a file whole or not at all."""

import contextlib
import os
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from gridwords._errors import InputError


@contextlib.contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """A new file that takes the place of `path` once the block has ended well."""
    given = Path(path)
    if given.is_dir():
        raise InputError(f"{os.fspath(path)!r} is a folder; name a file in it")
    if given.exists() and not given.is_file():  # a device or a pipe cannot be replaced
        with given.open("wb") as stream:
            yield stream
        return
    target = given.resolve()
    temporary = target.with_name(f".gridwords-{os.urandom(8).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            if target.exists():
                temporary.chmod(stat.S_IMODE(target.stat().st_mode))
            yield file
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(target)
    except OSError as error:
        if error.filename == str(temporary):
            error.filename, error.filename2 = os.fspath(path), None
        raise
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()
