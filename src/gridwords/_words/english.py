"""The bundled English list, its smaller vocabularies, and the rude words."""

import functools
import os
import re
import zlib

import numpy as np

from gridwords._words.lexicon import Lexicon

VOCABULARIES = ("basic", "common", "full")  # each holds the one before
RUDE = "rude"


@functools.cache
def english(vocabulary: str, fold: str) -> Lexicon:
    if vocabulary == RUDE:
        return Lexicon.from_words(rude_words(), fold)
    if vocabulary != "full":
        levels = np.frombuffer(_unpacked("english-levels.gz"), np.uint8)
        words = np.flatnonzero(levels <= VOCABULARIES.index(vocabulary))
        return english("full", fold).subset(words.astype(np.uint32))
    text = _unpacked("english.txt.gz")
    return Lexicon(text, text, fold)  # its letters, a to z, are the same in every fold


def rude_words() -> list[str]:
    """What filler must not spell, in several languages."""
    return list(dict.fromkeys(word for words in rude_sections().values() for word in words))


def rude_sections() -> dict[str, list[str]]:
    _, *parts = re.split(r"(?m)^\[(.+)\]", re.sub("#.*", "", _read("rude.txt").decode()))
    return dict(zip(parts[::2], map(str.split, parts[1::2]), strict=True))


def _unpacked(name: str) -> bytes:
    packed = _read(name)
    size = int.from_bytes(packed[-4:], "little")  # gzip ends with it
    return zlib.decompress(packed, wbits=31, bufsize=size)


def _read(name: str) -> bytes:
    # Importing pathlib or importlib.resources would cost a twentieth of a whole command.
    with open(os.path.join(os.path.dirname(__file__), "data", name), "rb") as file:
        return file.read()
