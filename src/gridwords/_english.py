"""The bundled English list, its smaller vocabularies, and the rude words that those leave out."""

import functools
import os
import zlib

import numpy as np

from gridwords._lexicon import Lexicon

VOCABULARIES = ("basic", "common", "full")  # each holds the one before


@functools.cache
def english(vocabulary: str, fold: str) -> Lexicon:
    if vocabulary != "full":
        levels = np.frombuffer(_unpacked("english-levels.gz"), np.uint8)
        words = np.flatnonzero(levels <= VOCABULARIES.index(vocabulary))
        return english("full", fold).subset(words.astype(np.uint32))
    text = _unpacked("english.txt.gz")
    return Lexicon(text, text, fold)  # its letters, a to z, are the same in every fold


def are_rare(words: list[str]) -> list[bool]:
    """Of some words of the full list, which the common one lacks."""
    common = set(english("common", "case").keys.text.decode().split())
    return [word not in common for word in words]


def rude_words() -> list[str]:
    lines = _read("rude.txt").decode().splitlines()
    return [word for line in lines if not line.startswith("#") for word in line.split()]


def _unpacked(name: str) -> bytes:
    packed = _read(name)
    size = int.from_bytes(packed[-4:], "little")  # gzip ends with it
    return zlib.decompress(packed, wbits=31, bufsize=size)


def _read(name: str) -> bytes:
    # Importing pathlib or importlib.resources would cost a twentieth of a whole command.
    with open(os.path.join(os.path.dirname(__file__), "_data", name), "rb") as file:
        return file.read()
