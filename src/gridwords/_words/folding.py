"""The folds: which differences between letters do not count."""

import functools
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias, get_args

from gridwords._base import limits
from gridwords._base.errors import InputError, quote

_BaseFold = Literal["none", "case", "accents", "turkish", "spanish", "french", "german"]
Fold: TypeAlias = _BaseFold | str  # an editor offers the names, and a variable is valid too
BASE_FOLDS: tuple[str, ...] = get_args(_BaseFold)
PUNCTUATION = "+punctuation"
FOLDS = (*BASE_FOLDS, *(base + PUNCTUATION for base in BASE_FOLDS))
JOINERS = "\u200c-\u200f\u2060"  # and direction marks; for a character class, like the next
_SKIPPED = f"- \u00a0\u00ad\u1680\u2000-\u200b\u2010-\u2013\u202f\u205f\u3000{JOINERS}"
_PLAIN_FORMS = dict(zip("ךםןףץ’", "כמנפצ'", strict=True))
MODIFIER_APOSTROPHE = "ʼ"  # as Ukrainian writes it; Unicode counts it as a letter
_GREEK = "\u0370-\u03ff\u1f00-\u1fff"
_MORE_THAN_CASE = f"[{_SKIPPED}{_GREEK}{''.join(_PLAIN_FORMS)}]"
# The tonos, and the older accents, breathings and marks of length; perhaps above a dialytika.
_GREEK_ACCENTS = "([α-ω])[\u0300-\u0307\u0309-\u0343]*(\u0308?)[\u0300-\u0343]*"
# An accent shows that άι is two sounds. Capitals have no accents, so they write ΑΪ.
_ACCENTED_VOWEL = "[αεηιουω][\u0304\u0306\u0313\u0314]*[\u0300\u0301\u0342][\u0313\u0314\u0345]*"
_TWO_VOWELS = f"({_ACCENTED_VOWEL}[ιυ])(?![\u0304\u0306]*\u0308)"
_UMLAUTS = {"ä": "ae", "ö": "oe", "ü": "ue"}
_LIGATURES = {"œ": "oe", "æ": "ae"}
# Unicode gives a letter with a stroke or a hook no decomposition; only its name tells.
_MODIFIED_LATIN = r"LATIN SMALL LETTER (?:DOTLESS (?=.$)|(?=. WITH (?!SMALL)))(.)"


def check_fold(fold: object) -> str:
    if not isinstance(fold, str) or fold not in FOLDS:
        raise InputError(
            f"unknown fold {quote(fold)}; choose from {', '.join(BASE_FOLDS)}, "
            f"each with or without {PUNCTUATION}"
        )
    return fold


def fold_text(text: str, fold: str) -> str:
    """Fold a tile, a word, or many words on lines of their own.

    A saved trie holds folded forms, so a change here needs a new version of that format.
    """
    base, plus, _ = fold.partition("+")
    text = _folded(text, base)
    if plus:
        skipped = (c for c in set(text) if _is_punctuation(c) and c != "\n")
        text = _composed(text.translate(dict.fromkeys(map(ord, skipped))))
    return text


def _is_punctuation(character: str) -> bool:
    return unicodedata.category(character)[0] not in "LMN" or character == MODIFIER_APOSTROPHE


def _folded(text: str, base: str) -> str:
    if text.isascii() and base != "turkish":
        return text if base == "none" else text.lower().replace(" ", "").replace("-", "")
    text = _composed(text)
    if base == "none":
        return text
    if base == "turkish":
        text = _replaced(text, {"I": "ı", "İ": "i"})
    elif base != "case":
        text = _replaced(_composed(text.casefold()), _UMLAUTS if base == "german" else {})
        text = _without_accents(text, kept="ñ" if base == "spanish" else "")
        text = _replaced(text, _LIGATURES if base == "french" else {})
    if not re.search(_MORE_THAN_CASE, small := text.casefold()):
        return _composed(small)
    if re.search(f"[{_GREEK}]", small):
        small = _as_greek_capitals(unicodedata.normalize("NFD", text.lower())).casefold()
    return _composed(re.sub(f"[{_SKIPPED}]", "", _replaced(small, _PLAIN_FORMS)))


def _as_greek_capitals(decomposed: str) -> str:
    """Small letters, with only the marks that their capitals have."""
    return re.sub(_GREEK_ACCENTS, r"\1\2", re.sub(_TWO_VOWELS, "\\1\u0308", decomposed))


def has_greek_accents(text: str) -> bool:
    is_greek = not text.isascii() and re.search(f"[{_GREEK}]", text)
    return bool(is_greek and re.search(_ACCENTED_VOWEL, unicodedata.normalize("NFD", text.lower())))


def _composed(text: str) -> str:
    """NFC, whose time grows with the square of a run of marks. A long run is in any sample."""
    if len(text) > limits.MARKS and any(map(is_mark, set(text[:: limits.MARKS]))):
        marks = "".join(filter(is_mark, set(text)))
        if re.search(f"(?<![{marks}])[{marks}]{{{limits.MARKS + 1}}}", text):
            raise InputError(f"a letter has over {limits.MARKS} combining marks; remove them")
    return unicodedata.normalize("NFC", text)


def _replaced(text: str, replacements: dict[str, str]) -> str:
    """On a long text, this is many times as fast as `translate`."""
    for old, new in replacements.items():
        text = text.replace(old, new)
    return text


def in_capitals(tile: str, fold: str) -> str:
    """A tile in capitals, where that means the same. Georgian is printed without them."""
    if re.search("[\u10d0-\u10ff]", tile):
        return tile
    capitals = (tile.replace("i", "İ") if fold.startswith("turkish") else tile).upper()
    is_as_long = letter_count(capitals) == letter_count(tile)
    return capitals if is_as_long and fold_text(capitals, fold) == fold_text(tile, fold) else tile


def in_small_letters(tile: str, fold: str) -> str:
    """Likewise in small letters."""
    small = (_replaced(tile, {"I": "ı", "İ": "i"}) if fold.startswith("turkish") else tile).lower()
    return small if fold_text(small, fold) == fold_text(tile, fold) else tile


@functools.cache
def is_mark(character: str) -> bool:
    """Whether a character belongs to the letter before it, as accents and Hangul vowels do."""
    return unicodedata.category(character)[0] == "M" or "\u1160" <= character <= "\u11ff"


def graphemes(text: str) -> Sequence[str]:
    """What a reader takes for single letters, such as é or क्ष, and so what a cell holds."""
    if text.isascii() or not any(map(_may_join, set(text))):
        return text
    import regex

    return regex.findall(r"\X", text)


@functools.cache
def _may_join(character: str) -> bool:
    if character.isascii() or unicodedata.category(character) in ("Ll", "Lu"):
        return False
    import regex

    return len(regex.findall(r"\X", f"a{character}{character}a")) < 4


def letter_count(text: str) -> int:
    return len(text) if text.isascii() else len(text) - sum(map(is_mark, text))


def letter_pattern(characters: Iterable[str]) -> str:
    """A regular expression for one letter with its marks, in a text of these characters."""
    marks = "".join(sorted(filter(is_mark, characters)))
    return f".[{marks}]*" if marks else "."


def _without_accents(text: str, kept: str) -> str:
    characters = set(text)
    for character in characters:
        if (bare := _bare_letter(character)) not in ("", character) and character != kept:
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
