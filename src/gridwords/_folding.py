"""The folds: which differences between letters do not count."""

import functools
import re
import unicodedata
from collections.abc import Iterable

from gridwords._errors import one_of

FOLDS = ("none", "case", "accents", "turkish")
_SPACES_AND_HYPHENS = "[- \u00a0\u00ad\u1680\u2000-\u200b\u2010-\u2013\u202f\u205f\u3000]"
# Unicode gives a letter with a stroke or a hook no decomposition; only its name tells.
_MODIFIED_LATIN = r"LATIN SMALL LETTER (?:DOTLESS (?=.$)|(?=. WITH (?!SMALL)))(.)"


def check_fold(fold: object) -> str:
    return one_of(fold, "fold", FOLDS)


def fold_text(text: str, fold: str) -> str:
    """Fold a tile, a word, or many words on lines of their own."""
    if text.isascii() and fold != "turkish":
        return text if fold == "none" else text.lower().replace(" ", "").replace("-", "")
    text = unicodedata.normalize("NFC", text)
    if fold == "none":
        return text
    if fold == "turkish":
        text = text.replace("I", "ı").replace("İ", "i")
    if fold == "accents":
        text = _without_accents(text.lower())  # casefold would make a letter of an iota subscript
    return unicodedata.normalize("NFC", re.sub(_SPACES_AND_HYPHENS, "", text.casefold()))


def is_mark(character: str) -> bool:
    """Whether a character belongs to the letter before it, as accents and Hangul vowels do."""
    return unicodedata.category(character)[0] == "M" or "\u1160" <= character <= "\u11ff"


def letter_count(text: str) -> int:
    return len(text) if text.isascii() else len(text) - sum(map(is_mark, text))


def letter_pattern(characters: Iterable[str]) -> str:
    """A regular expression for one letter with its marks, in a text of these characters."""
    marks = "".join(sorted(filter(is_mark, characters)))
    return f".[{marks}]*" if marks else "."


def _without_accents(text: str) -> str:
    characters = set(text)
    for character in characters:
        if (bare := _bare_letter(character)) not in ("", character):
            text = text.replace(character, bare)
    if marks := "".join(sorted(filter(is_mark, characters))):
        text = re.sub(f"(.)[{marks}]+", lambda match: _bare_letter(match[1]) or match[0], text)
    return text


@functools.cache
def _bare_letter(character: str) -> str:
    """A Latin or Greek letter without its accents; empty for any other character."""
    base = unicodedata.normalize("NFD", character)[0]
    name = unicodedata.name(base, "")
    if modified := re.match(_MODIFIED_LATIN, name):
        return modified[1].lower()
    return base if name.startswith(("LATIN", "GREEK")) else ""
