"""What a tile's text means."""

import enum
import functools
import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from gridwords._base import limits
from gridwords._base.errors import InputError, quote
from gridwords._words.folding import JOINERS, MODIFIER_APOSTROPHE, fold_text, is_mark

HOLE = "."
HOLES = frozenset(["", "\0", ".", "#", "_"])
STAR = "*"
WILDCARDS = frozenset(["?", STAR])
EITHER = "|"
_HYPHENS = "-\u2010\u2011\u2012\u2013"
_QU_FACES = {"q": ["qu"], "Q": ["QU", "Qu"]}
_NEVER_LETTERS = frozenset(".#_?*|/,; ")


def without_joiners(text: str) -> str:
    """Right-to-left text is saved with these between its letters, where they are no tiles."""
    return text if text.isascii() else re.sub(f"[{JOINERS}\u202a-\u202e\u2066-\u2069]", "", text)


@functools.lru_cache(maxsize=4096)
def fault_in(tile: str) -> str | None:
    """Why a text cannot be a tile, with the remedy; None if it can."""
    if tile in HOLES or tile in WILDCARDS:
        return None
    if len(tile) > limits.TILE_CHARACTERS:
        return f"has over {limits.TILE_CHARACTERS:,} characters; separate the tiles"
    for choice in tile.split(EITHER):
        if not choice:
            return f"needs letters on both sides of {EITHER!r}"
        for character in choice:
            if not character.isprintable():
                return f"has the control or invisible character {quote(character)}; remove it"
            if character in _NEVER_LETTERS:
                return (
                    f"has {character!r}, which is never a letter; "
                    "separate all tiles the same way, and write a hole as '.'"
                )
    return None


def refuse_stars(tiles: Collection[str], is_straight: bool) -> None:
    if is_straight and STAR in tiles:
        raise InputError(
            "in straight lines, '*' may be filler or a wildcard; write an empty cell as '.', "
            "and a wildcard as '?'"
        )


class Position(enum.IntEnum):
    """Where in a word a tile may stand. The kernels know these by their numbers."""

    ANYWHERE = 0
    FIRST = 1
    LAST = 2


class TilePattern(NamedTuple):
    """The folded strings that a tile may be read as, sorted, and what it is worth as each."""

    strings: tuple[bytes, ...]
    values: tuple[int, ...]
    position: Position = Position.ANYWHERE

    @classmethod
    def of(cls, texts: Iterable[str], position: Position = Position.ANYWHERE) -> "TilePattern":
        strings = tuple(sorted({text.encode() for text in texts if text}))
        return cls(strings, (0,) * len(strings), position)


@functools.lru_cache(maxsize=4096)
def pattern_of(tile: str, fold: str, q_is_qu: bool) -> TilePattern:
    """Of a tile other than a wildcard."""
    if tile in HOLES:
        return TilePattern.of([])
    choices = [fold_text(choice, fold) for choice in tile.split(EITHER)]
    if q_is_qu:
        choices = [face for choice in choices for face in _QU_FACES.get(choice, [choice])]
    leads, trails = tile[-1] in _HYPHENS, tile[0] in _HYPHENS
    if fold == "none" or leads == trails:
        return TilePattern.of(choices)
    return TilePattern.of(choices, Position.FIRST if leads else Position.LAST)


def wildcard_pattern(letters: Iterable[str]) -> TilePattern:
    """Any of a list's letters, with as many of its marks as no other tile takes."""
    usable = (letter for letter in letters if is_letter(letter[0]))
    return TilePattern.of(letter[: end + 1] for letter in usable for end in range(len(letter)))


def is_letter(character: str) -> bool:
    return character.isalpha() and character != MODIFIER_APOSTROPHE and not is_mark(character)
