"""Measures and wraps text. The widths are generous estimates, since a browser chooses its font."""

import functools
import re
import unicodedata

LINE_HEIGHT = 1.4  # times the size of the letters

_NARROW, _WIDE = "iíìïîjlIÍ.,:;!|'’ ()ftr1", "mwMWжмшщыюфЖМШЩЫЮФæœÆŒ@—"


@functools.lru_cache(maxsize=1 << 14)
def width_of(text: str) -> float:
    """At a size of one point."""
    return sum(map(_character_width, text))


def _character_width(character: str) -> float:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    if unicodedata.east_asian_width(character) in "WF":
        return 1
    if character in _NARROW or character in _WIDE:
        return 0.34 if character in _NARROW else 0.9
    return 0.7 if character.isupper() or character >= "\u0900" else 0.57


def pieces_of(text: str) -> list[str]:
    """What a line may end after: a space, a hyphen, or a letter of a script without spaces."""
    return [piece for piece in re.split("(?<=[- \u3000-\u9fff])(?! )", text) if piece]


def wrapped(text: str, width: float) -> list[str]:
    """In lines of that width, at a size of one point. Too long a word is cut between letters."""
    if width_of(text) <= width:
        return [text]
    import regex

    lines, used = [""], 0.0
    for piece in pieces_of(text):
        for part in [piece] if width_of(piece.rstrip()) <= width else regex.findall(r"\X", piece):
            if lines[-1] and used + width_of(part.rstrip()) > width:
                lines, used = [*lines, ""], 0
            lines[-1], used = lines[-1] + part, used + width_of(part)
    return [line.strip() for line in lines]


def is_right_to_left(text: str) -> bool:
    """As its first letter is."""
    kinds = map(unicodedata.bidirectional, "" if text.isascii() else text)
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"
