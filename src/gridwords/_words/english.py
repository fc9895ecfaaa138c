"""The bundled English list, its smaller vocabularies, and the rude words."""

import functools
import os
import re
import zlib
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from gridwords._base.deadline import polled
from gridwords._words.lexicon import Lexicon

SCOWL_SIZES = (10, 20, 35, 40, 50, 55, 60, 70, 80)  # of its lists; the commonest words come first
VOCABULARIES = {"basic": 35, "common": 50, "full": 80}  # each has the words up to that size
RUDE = "rude"


@functools.cache
def english(vocabulary: str, fold: str) -> Lexicon:
    if vocabulary == RUDE:
        return Lexicon.from_words(rude_words(), fold)
    if vocabulary != "full":
        words = np.flatnonzero(_traits()[0] <= SCOWL_SIZES.index(VOCABULARIES[vocabulary]))
        return english("full", fold).subset(words.astype(np.uint32))
    text = _unpacked("english.txt.gz")
    return Lexicon(text, text, fold)  # its letters, a to z, are the same in every fold


def english_traits() -> NDArray[np.intp]:
    """Three rows: each bundled word's length, the place of its size in `SCOWL_SIZES`, and its
    ending: 0 for none, or from 1 on -s, -ed, -ing or -ly on another word of the list."""
    return np.array([english("full", "case").lengths, *_traits()], np.intp)


def traits_of(words: Iterable[str], unlisted: tuple[int, int]) -> NDArray[np.intp]:
    """Some words' sizes and endings, as two rows."""
    lexicon = english("full", "case")
    numbers = np.array([lexicon.index(word.lower()) for word in polled(words)], float)
    is_listed = ~np.isnan(numbers)
    traits = np.tile(np.array(unlisted, np.intp)[:, None], len(numbers))
    traits[:, is_listed] = _traits()[:, numbers[is_listed].astype(np.intp)]
    return traits


@functools.cache
def _traits() -> NDArray[np.uint8]:
    return np.frombuffer(_unpacked("english-traits.gz"), np.uint8).reshape(2, -1)


def rude_words() -> list[str]:
    """What filler must not spell, in several languages."""
    return list(dict.fromkeys(word for words in rude_sections().values() for word in words))


def rude_languages(word: str) -> list[str]:
    """Those in whose part of the list a word stands."""
    sections = (name for name, words in rude_sections().items() if word.lower() in words)
    return list(dict.fromkeys(name.split()[0] for name in sections))


@functools.cache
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
