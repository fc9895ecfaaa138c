"""Measures and wraps text. The widths are generous estimates, since a browser chooses its font."""

import functools
import re
import unicodedata

from gridwords._words.folding import graphemes

LINE_HEIGHT = 1.4  # times the size of the letters

_VIRAMA = 9  # its combining class
_NARROW, _WIDE = "iíìïîjlIÍ.,:;!|'’ ()ftr1", "mwMWжмшщыюфЖМШЩЫЮФæœÆŒ@—"


@functools.lru_cache(maxsize=1 << 14)
def width_of(text: str) -> float:
    """At a size of one point."""
    return max(0, sum(map(_character_width, text)))


def _character_width(character: str) -> float:
    if unicodedata.combining(character) == _VIRAMA:  # it halves the letter before it
        return -0.3
    if (category := unicodedata.category(character)) in ("Mn", "Me", "Mc", "Cf"):
        return 0.3 * (category == "Mc")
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
    lines, used = [""], 0.0
    for piece in pieces_of(text):
        for part in [piece] if width_of(piece.rstrip()) <= width else graphemes(piece):
            if lines[-1] and used + width_of(part.rstrip()) > width:
                lines.append("")
                used = 0
            lines[-1], used = lines[-1] + part, used + width_of(part)
    return [line.strip() for line in lines]


def evenly_wrapped(text: str, width: float) -> list[str]:
    """In as many lines as `wrapped` gives, but of about one length."""
    lines = wrapped(text, width)
    longest = max(width_of(piece) for piece in pieces_of(text))
    even = wrapped(text, min(width, max(longest, 1.2 * width_of(text) / len(lines))))
    return even if len(even) == len(lines) else lines


def is_right_to_left(text: str) -> bool:
    """As its first letter is."""
    kinds = map(unicodedata.bidirectional, "" if text.isascii() else text)
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"


def han_language(text: str) -> str:
    """The tag of the language whose forms a text's Chinese characters should have, if it has any.
    Without kana or Hangul, it is the first whose old character set holds them all."""
    han = "".join(set(re.findall("[\u3400-\u9fff]", text)))
    for tag, own in ("ja", "[\u3040-\u30ff]"), ("ko", "[\uac00-\ud7a3]"):
        if re.search(own, text):
            return tag
    sets = {"zh-Hans": "gb2312", "zh-Hant": "big5", "ja": "shift_jis"}
    return min(sets, key=lambda tag: han.encode(sets[tag], "replace").count(b"?")) * bool(han)
