"""Finds a font on this computer for a letter that the PDF's own font lacks."""

import contextlib
import functools
import os
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from fontTools.ttLib import TTFont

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


def font_with(character: str) -> tuple[Path, frozenset[int]]:
    """A font's file, and all the characters that it has."""
    name = unicodedata.name(character, "unnamed")
    script = name.split()[0].split("-")[0].lower()

    def rank(file: Path) -> tuple[bool, bool, str]:
        own = file.name.lower()
        return (
            any(style in own.replace("sansserif", "") for style in _UNUSUAL_STYLES),
            script not in own,
            own,
        )

    for file in sorted(_installed(), key=rank):
        poll()
        if ord(character) in (characters := _characters_in(file)):
            return file, characters
    raise InputError(
        f"no font has {quote(character)} (U+{ord(character):04X}, {name}); install one that does, "
        "such as a Noto font, or write HTML"
    )


def _installed() -> Iterator[Path]:
    for folder in _FOLDERS:
        files = Path(os.path.expanduser(os.path.expandvars(folder))).rglob("*")
        yield from (file for file in files if file.suffix.lower() in (".ttf", ".otf", ".ttc"))


@functools.lru_cache(maxsize=64)
def _characters_in(file: Path) -> frozenset[int]:
    """None of a font that is damaged, has no outlines, or draws a box for everything."""
    with contextlib.suppress(Exception), open(file, "rb") as stream:
        font = TTFont(stream, fontNumber=0, lazy=True)
        has_outlines = ("glyf" in font or "CFF " in font) and "COLR" not in font
        if has_outlines and "lastresort" not in file.name.lower():
            return frozenset(font.getBestCmap() or ())
    return frozenset()
