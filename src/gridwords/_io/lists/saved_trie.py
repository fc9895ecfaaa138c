"""The format of saved and pickled tries. docs/design.md specifies it.

It holds words and no arrays: the kernels trust their indices, so only the builder makes those.
"""

import struct
import zlib

from gridwords._base import limits
from gridwords._base.errors import InputError
from gridwords._kernels.core.strings import Strings
from gridwords._words.folding import FOLDS
from gridwords._words.lexicon import Lexicon, encode_entries

MAGIC = b"\x89GRIDWORDS\r\n"
VERSION = 5
_PREFIX = struct.Struct("<12sII")  # magic, version, CRC-32 of all that follows
# By version: the fold, the bytes of folded words, and the bytes of spellings.
_SIZES = {1: struct.Struct("<8sQQ")} | dict.fromkeys([2, 3, 4, 5], struct.Struct("<24sQQ"))


def is_saved(data: bytes) -> bool:
    """Whether data starts with the magic, with part of it, or with a damaged one."""
    head = data[: len(MAGIC)]
    wrong = sum(byte != right for byte, right in zip(head, MAGIC, strict=False))
    # The text "GRIDWORDS" is a word like any other; the zeros of the version tell them apart.
    return bool(head) and (wrong == 0 or (wrong <= 2 and b"\0" in data[12:16]))


def encode(lexicon: Lexicon) -> bytes:
    folded, spelt = lexicon.parallel_texts()
    spelt = b"" if spelt == folded else spelt
    body = _SIZES[VERSION].pack(lexicon.fold.encode(), len(folded), len(spelt)) + folded + spelt
    if _PREFIX.size + len(body) > limits.LIST_BYTES:
        raise InputError(f"the trie is over the {limits.LIST_BYTES:,} bytes of a file; split it")
    return _PREFIX.pack(MAGIC, VERSION, zlib.crc32(body)) + body


def decode(data: bytes) -> Lexicon:
    stored = decode_as_stored(data)
    version = _PREFIX.unpack_from(data)[1]
    if version == VERSION or (version > 1 and stored.keys.text.isascii()):
        return stored
    return Lexicon.from_text(stored.entries.text.decode(), stored.fold)  # the folds have changed


def decode_as_stored(data: bytes) -> Lexicon:
    if len(data) < _PREFIX.size:
        raise _damaged("it is cut short")
    magic, version, checksum = _PREFIX.unpack_from(data)
    if magic != MAGIC or version == 0:
        raise _damaged("its first bytes are wrong")
    if version > VERSION:
        raise InputError(
            f"the saved trie has format version {version}, newer than this release's {VERSION}; "
            "upgrade gridwords"
        )
    if len(data) < (start := _PREFIX.size + _SIZES[version].size):
        raise _damaged("it is cut short")
    name, folded_size, spelt_size = _SIZES[version].unpack_from(data, _PREFIX.size)
    if len(data) != start + folded_size + spelt_size:
        raise _damaged(
            "it is cut short" if len(data) < start + folded_size + spelt_size else "it is too long"
        )
    if zlib.crc32(memoryview(data)[_PREFIX.size :]) != checksum:
        raise _damaged("its checksum is wrong")
    fold = name.rstrip(b"\0").decode("latin-1")
    if fold not in FOLDS:
        raise _damaged("its fold is unknown")
    folded, spelt = data[start : start + folded_size], data[start + folded_size :]
    try:
        for text in folded, spelt:
            encode_entries(text.decode())
        lexicon = Lexicon(folded, spelt or folded, fold)
    except ValueError:
        raise _damaged("its words are not lines of text") from None
    if folded.startswith(b"\n") or not Strings(folded).is_sorted(strictly=False):
        raise _damaged("its words are out of order")
    return lexicon


def _damaged(reason: str) -> InputError:
    return InputError(f"the saved trie is damaged: {reason}; compile it again from its word list")
