"""What a tile's text means."""

import functools
from collections.abc import Iterable

from gridwords import _limits
from gridwords._errors import quote
from gridwords._folding import fold_text

HOLE = "."
HOLES = frozenset(["", "\0", ".", "#", "_"])
WILDCARDS = frozenset("?*")
EITHER = "|"
_QU_FACES = {"q": ["qu"], "Q": ["QU", "Qu"]}
_NEVER_LETTERS = frozenset(".#_?*|/,; ")


@functools.lru_cache(maxsize=4096)
def fault_in(tile: str) -> str | None:
    """Why a text cannot be a tile, with the remedy; None if it can."""
    if tile in HOLES or tile in WILDCARDS:
        return None
    if len(tile) > _limits.TILE_CHARACTERS:
        return f"has over {_limits.TILE_CHARACTERS:,} characters; separate the tiles"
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


@functools.lru_cache(maxsize=4096)
def readings_of(tile: str, fold: str, q_is_qu: bool) -> frozenset[bytes]:
    """The folded strings that a tile other than a wildcard stands for."""
    if tile in HOLES:
        return frozenset()
    choices = [fold_text(choice, fold) for choice in tile.split(EITHER)]
    if q_is_qu:
        choices = [face for choice in choices for face in _QU_FACES.get(choice, [choice])]
    return frozenset(choice.encode() for choice in choices if choice)


def wildcard_readings(letters: Iterable[str]) -> frozenset[bytes]:
    # Unicode counts the modifier apostrophe as a letter.
    return frozenset(letter.encode() for letter in letters if letter[0].isalpha() and letter != "ʼ")
