"""What a puzzle's words need of a board: their tiles, their moves, and room."""

import math
from collections import Counter
from typing import NamedTuple

import numpy as np

from gridwords import _limits
from gridwords._deadline import poll, polled
from gridwords._errors import InputError, quote
from gridwords._folding import letter_count
from gridwords._puzzles.clues import Clues
from gridwords._puzzles.letters import tiles_of
from gridwords._puzzles.masks import Mask, named_mask
from gridwords._rules import Rules, directions_of

_MOST_SHARING = 3  # letters of the words for each cell; more is plainly too many


class Strand(NamedTuple):
    """One path to place. It serves two clues if one is the other's reverse."""

    clue: str
    keys: list[str]
    tiles: list[str]
    moves: list[tuple[int, int]]


def strands_of(clues: Clues, rules: Rules) -> list[Strand]:
    """Shortest first."""
    moves, strands = directions_of(rules), dict[tuple[str, ...], Strand]()
    two_way = [(down, right) for down, right in moves if (-down, -right) in moves]
    for clue, key in polled(clues.wanted.items()):
        if letter_count(key) > _limits.PUZZLE_WORD_LETTERS:
            raise InputError(
                f"{quote(clue)} is over the limit of {_limits.PUZZLE_WORD_LETTERS} letters for a "
                "puzzle's word; put commas or line breaks between words"
            )
        if letter_count(key) < rules.min_length:
            raise InputError(f"{quote(clue)} is shorter than min_length; lower that, or drop it")
        tiles = tuple(tiles_of(clue, key, rules))
        if (reverse := strands.get(tiles[::-1])) and two_way:
            strands[tiles[::-1]] = reverse._replace(keys=[*reverse.keys, key], moves=two_way)
        else:
            strands[tiles] = Strand(clue, [key], list(tiles), moves)
    return sorted(strands.values(), key=lambda strand: len(strand.tiles))


def roomy_side(strands: list[Strand], message: int, mask: str | None, is_straight: bool) -> int:
    """Of a square that the words and a message of so many tiles fill about two thirds of."""
    letters = sum(len(strand.tiles) for strand in strands) + message
    side = math.isqrt(letters * 3 // 2 - 1) + 1
    side = max(side, len(strands[-1].tiles)) if is_straight else side
    while True:
        if side * side > _limits.PUZZLE_CELLS:
            return side
        is_open = named_mask(mask, side, side)
        if 2 * is_open.sum() >= 3 * letters - 1 and not _too_long(strands, is_open, is_straight):
            return side
        side += 1 + side // 50


def misfit(
    strands: list[Strand], is_open: Mask, most_covered: int, is_straight: bool
) -> str | None:
    """Why the words plainly cannot fit."""
    if strand := _too_long(strands, is_open, is_straight):
        return f"{quote(strand.clue)} is too long"
    needed = Counter[str]()
    for strand in strands:
        needed |= Counter(strand.tiles)
    letters = sum(len(strand.tiles) for strand in strands)
    if needed.total() > most_covered or letters > _MOST_SHARING * most_covered:
        return "there are too many letters"
    return None


def _too_long(strands: list[Strand], is_open: Mask, is_straight: bool) -> Strand | None:
    longest = {tuple(strand.moves): strand for strand in strands}
    for moves, strand in longest.items():
        kinds = [[move] for move in moves] if is_straight else [list(moves)]
        length = len(strand.tiles)
        if length > is_open.sum() or not any(_has_walk(is_open, own, length) for own in kinds):
            return strand
    return None


def _has_walk(is_open: Mask, moves: list[tuple[int, int]], length: int) -> bool:
    """Whether so many cells can follow one another, even if that came back to one."""
    ends = is_open = np.pad(is_open, 1)
    for _ in range(length - 1):
        poll()
        onward = is_open & np.any([np.roll(ends, move, (0, 1)) for move in moves], axis=0)
        if np.array_equal(onward, ends):
            break
        ends = onward
    return bool(ends.any())
