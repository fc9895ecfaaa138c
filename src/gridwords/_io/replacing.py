"""Writes a file whole or not at all."""

import contextlib
import os
import re
import stat
from collections.abc import Iterator
from typing import BinaryIO, cast

from gridwords._base.arguments import check_file_name


@contextlib.contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """A new file that takes the place of `path` once the block has ended well. A name that ends
    in .gz gets gzip data."""
    check_file_name(path, "output")
    with _replacing(path) as file:
        if not os.fsdecode(path).lower().endswith(".gz"):
            yield file
            return
        import gzip

        with gzip.GzipFile("", "wb", 6, file, mtime=0) as packed:
            yield cast(BinaryIO, packed)


def ending_of(path: str | os.PathLike[str]) -> str:
    """The one that names a file's format, such as csv for words.CSV.gz."""
    return os.path.splitext(os.fsdecode(path).lower().removesuffix(".gz"))[1][1:]


@contextlib.contextmanager
def _replacing(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    # What is open already, a device and a pipe are written to, since they cannot be replaced.
    descriptor = _descriptor_of(os.fsdecode(path))
    if descriptor is not None or (os.path.exists(path) and not os.path.isfile(path)):
        with open(path if descriptor is None else os.dup(descriptor), "wb") as stream:
            yield stream
        return
    target = os.path.realpath(path)
    temporary = os.path.join(os.path.dirname(target), f".gridwords-{os.urandom(8).hex()}.tmp")
    try:
        with open(temporary, "xb") as file:
            if os.path.exists(target):
                os.chmod(temporary, stat.S_IMODE(os.stat(target).st_mode))
            yield file
            file.flush()
            os.fsync(file.fileno())
        os.replace(temporary, target)
    except OSError as error:
        if error.filename != temporary:
            raise
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        with contextlib.suppress(OSError):
            os.remove(temporary)


def _descriptor_of(path: str) -> int | None:
    """The number that a name such as /dev/stdout leads to, through any links."""
    for _ in range(40):  # the system follows no more
        folder, name = os.path.split(path)
        path = os.path.join(os.path.realpath(folder), name)
        if match := re.fullmatch(rf"(?:/dev|/proc/{os.getpid()}(?:/task/\d+)?)/fd/(\d+)", path):
            return int(match[1]) if os.path.exists(path) else None
        if not os.path.islink(path):
            break
        path = os.path.join(os.path.dirname(path), os.readlink(path))
    return None
