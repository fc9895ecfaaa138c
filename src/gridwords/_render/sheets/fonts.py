"""Finds a font on this computer for a letter that the PDF's own font lacks."""

import contextlib
import functools
import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from fontTools.ttLib import TTCollection, TTFont

from gridwords._base.deadline import poll
from gridwords._base.errors import InputError, quote

_FOLDERS = (
    "~/.fonts",
    "~/.local/share/fonts",
    "/usr/local/share/fonts",
    "/usr/share/fonts",
    "~/Library/Fonts",
    "/Library/Fonts",
    "/System/Library/Fonts",
    "${LOCALAPPDATA}/Microsoft/Windows/Fonts",
    "${WINDIR}/Fonts",
)
_UNUSUAL_STYLES = ("bold", "italic", "oblique", "light", "thin", "black", "serif", "mono")


# How fonts name their faces for the languages that share Chinese characters.
_REGIONS = {"ja": "jp", "ko": "kr", "zh-Hans": "sc", "zh-Hant": "tc"}


class Face(NamedTuple):
    file: Path
    number: int  # in a collection
    characters: frozenset[str]


def face_with(letter: str, language: str) -> Face:
    """One that has a letter and all its marks, in the forms of a language if there is a choice."""
    name = unicodedata.name(letter[0], "unnamed")
    script, region = name.split()[0].split("-")[0].lower(), _REGIONS.get(language, "")

    def rank(file: Path) -> tuple[bool, bool, bool, str]:
        own = file.name.lower()
        return (
            any(style in own.replace("sansserif", "") for style in _UNUSUAL_STYLES),
            not re.search(rf"{region}\b", own),
            script not in own,
            own,
        )

    for file in sorted(_installed(), key=rank):
        poll()
        if (face := _face_in(file, region)).characters.issuperset(letter):
            return face
    raise InputError(
        f"no font has {quote(letter)} (U+{ord(letter[0]):04X}, {name}); install one that does, "
        "such as a Noto font, or write HTML"
    )


def _installed() -> Iterator[Path]:
    for folder in _FOLDERS:
        files = Path(os.path.expanduser(os.path.expandvars(folder))).rglob("*")
        yield from (file for file in files if file.suffix.lower() in (".ttf", ".otf", ".ttc"))


@functools.lru_cache(maxsize=64)
def _face_in(file: Path, region: str) -> Face:
    """Without characters if it is damaged, has no outlines, or draws a box for everything."""
    with contextlib.suppress(Exception), open(file, "rb") as stream:
        is_collection = file.suffix.lower() == ".ttc"
        fonts = TTCollection(stream, lazy=True) if is_collection else [TTFont(stream, lazy=True)]
        names = [font["name"].getBestFamilyName().lower() for font in fonts]
        number = next((at for at, name in enumerate(names) if name.endswith(f" {region}")), 0)
        font = fonts[number]
        has_outlines = ("glyf" in font or "CFF " in font) and "COLR" not in font
        if has_outlines and "lastresort" not in file.name.lower():
            return Face(file, number, frozenset(map(chr, font.getBestCmap())))
    return Face(file, 0, frozenset())
