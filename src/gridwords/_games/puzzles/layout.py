"""What a puzzle's words need of a board: their tiles, their moves, and room."""

import math
from collections import Counter
from typing import NamedTuple

import numpy as np

from gridwords._base import limits
from gridwords._base.deadline import poll, polled
from gridwords._base.errors import InputError, quote
from gridwords._games.puzzles.letters import tiles_of
from gridwords._games.puzzles.masks import Mask, Outline
from gridwords._games.puzzles.word_lists import WordLists
from gridwords._rules.rules import Rules, directions_of
from gridwords._words.folding import letter_count

_MOST_SHARING = 3  # letters of the words for each cell; more is plainly too many


class PuzzleWord(NamedTuple):
    """One path to place. It serves two words if one is the other's reverse."""

    text: str
    keys: list[str]
    tiles: list[str]
    moves: list[tuple[int, int]]


def puzzle_words(lists: WordLists, rules: Rules) -> list[PuzzleWord]:
    """Shortest first."""
    moves, words = directions_of(rules), dict[tuple[str, ...], PuzzleWord]()
    two_way = [(down, right) for down, right in moves if (-down, -right) in moves]
    for text, key in polled(lists.wanted.items()):
        if letter_count(key) > limits.PUZZLE_WORD_LETTERS:
            raise InputError(
                f"{quote(text)} is over the limit of {limits.PUZZLE_WORD_LETTERS} letters for a "
                "puzzle's word; put commas or line breaks between words"
            )
        if letter_count(key) < rules.min_length:
            raise InputError(f"{quote(text)} is shorter than min_length; lower that, or drop it")
        tiles = tuple(tiles_of(text, key, rules))
        if (reverse := words.get(tiles[::-1])) and two_way:
            words[tiles[::-1]] = reverse._replace(keys=[*reverse.keys, key], moves=two_way)
        else:
            words[tiles] = PuzzleWord(text, [key], list(tiles), moves)
    return sorted(words.values(), key=lambda word: len(word.tiles))


def roomy_side(words: list[PuzzleWord], spare: int, outline: Outline, is_straight: bool) -> int:
    """Of a square that the words and so many spare tiles fill about two thirds of."""
    letters = sum(len(word.tiles) for word in words) + spare
    side = math.isqrt(letters * 3 // 2 - 1) + 1
    side = max(side, len(words[-1].tiles)) if is_straight else side
    while math.prod(shape := outline.shape_for(side)) <= limits.PUZZLE_CELLS:
        is_open = outline.cells(shape)
        if 2 * is_open.sum() >= 3 * letters - 1 and not _too_long(words, is_open, is_straight):
            break
        side += 1 + side // 50
    return side


def misfit(
    words: list[PuzzleWord], is_open: Mask, most_covered: int, is_straight: bool
) -> str | None:
    """Why the words plainly cannot fit."""
    if word := _too_long(words, is_open, is_straight):
        return f"{quote(word.text)} is too long"
    needed = Counter[str]()
    for word in words:
        needed |= Counter(word.tiles)
    letters = sum(len(word.tiles) for word in words)
    if needed.total() > most_covered or letters > _MOST_SHARING * most_covered:
        return "there are too many letters"
    return None


def _too_long(words: list[PuzzleWord], is_open: Mask, is_straight: bool) -> PuzzleWord | None:
    if is_open.all() and len(words[-1].tiles) <= min(is_open.shape):
        return None
    longest = {tuple(word.moves): word for word in words}
    for moves, word in longest.items():
        kinds = [[move] for move in moves] if is_straight else [list(moves)]
        length = len(word.tiles)
        if length > is_open.sum() or not any(_has_walk(is_open, own, length) for own in kinds):
            return word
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
