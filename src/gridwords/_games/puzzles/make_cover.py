"""Makes a puzzle whose words use every cell once, as in Strands."""

import math

import numpy as np

from gridwords._base import limits
from gridwords._base.deadline import poll
from gridwords._base.errors import InputError, quote, warn
from gridwords._base.text import counted
from gridwords._board import board_of
from gridwords._cells import Cells
from gridwords._games.covers.tiler import Tiler
from gridwords._games.puzzles.layout import PuzzleWord, misfit, puzzle_words
from gridwords._games.puzzles.letters import accident_finder
from gridwords._games.puzzles.masks import Mask, Outline
from gridwords._games.puzzles.proofreader import Findings, Proofreader
from gridwords._games.puzzles.puzzle import Puzzle, puzzle_of
from gridwords._games.puzzles.word_lists import WordLists
from gridwords._rules.rules import Rules
from gridwords._words.tiles import HOLE


def make_cover(
    lists: WordLists,
    rules: Rules,
    outline: Outline,
    span_key: str | None,
    title: str | None,
    seed: int,
) -> Puzzle:
    words = puzzle_words(lists, rules)
    for word in words:
        if len(word.keys) > 1:
            raise InputError(
                f"{quote(word.text)} read backward is another of the words, so neither could have "
                "just one place; drop one of them"
            )
    is_open = _cells_for(sum(len(word.tiles) for word in words), outline)
    size = "{}x{}".format(*is_open.shape)
    if reason := misfit(words, is_open, is_open.size, rules.straight):
        raise InputError(f"{reason} for {size}; give another size")
    span = next((at for at, word in enumerate(words) if word.keys == [span_key]), -1)
    if span >= 0:
        _check_span(words[span], is_open)

    tiles = (HOLE, *dict.fromkeys(tile for word in words for tile in word.tiles))
    number_of = {tile: number for number, tile in enumerate(tiles)}
    letters = [[number_of[tile] for tile in word.tiles] for word in words]
    lists = lists.spelt_with(tiles)
    reader = Proofreader(lists, rules, title)
    tiler = Tiler(is_open, letters, span, accident_finder(lists, number_of, rules), seed)
    grid = np.zeros(is_open.shape, np.uint32)
    try:
        while True:
            poll()
            if (paths := tiler.lay()) is None:
                continue
            for path, own in zip(paths, letters, strict=True):
                grid[tuple(zip(*path, strict=True))] = own
            findings = reader.findings(board := board_of(Cells(grid.copy(), tiles)))
            if _is_clear(findings, words):
                key = {word.text: path for word, path in zip(words, paths, strict=True)}
                return puzzle_of(reader.report(board, findings, key))
    except TimeoutError as error:
        advice = "allow more time, or change a word whose letters the others have too"
        raise TimeoutError(f"{error}, and found no valid puzzle of {size}; {advice}") from None


def _cells_for(letters: int, outline: Outline) -> Mask:
    if letters > limits.COVER_PUZZLE_CELLS:
        raise InputError(
            f"{letters:,} letters are over the limit of {limits.COVER_PUZZLE_CELLS} for an exact "
            "cover; give fewer words"
        )
    if outline.shape is None and outline.has_mask:
        sides = range(math.isqrt(letters), 3 * math.isqrt(letters) + 2)
        masks = [outline.cells(outline.shape_for(side)) for side in sides]
        is_open = min(masks, key=lambda mask: abs(int(mask.sum()) - letters))
    else:
        is_open = outline.cells(outline.shape or _squarest(letters))
    if spare := letters - int(is_open.sum()):
        rows, columns = is_open.shape
        raise InputError(
            f"the words have {counted(letters, 'letter')}, and {rows}x{columns} has "
            f"{counted(letters - spare, 'open cell')}: {abs(spare):,} too "
            f"{'many' if spare > 0 else 'few'}; change the words or the size"
        )
    return is_open


def _squarest(cells: int) -> tuple[int, int]:
    columns = max(side for side in range(1, math.isqrt(cells) + 1) if cells % side == 0)
    if cells // columns > 3 * columns + 2:
        warn(
            f"{cells} letters make no squarer board than {cells // columns}x{columns}; "
            "a letter more or less may"
        )
    return cells // columns, columns


def _check_span(word: PuzzleWord, is_open: Mask) -> None:
    extents = [int(np.ptp(places)) + 1 for places in np.nonzero(is_open)]
    ways = [axis for axis in (0, 1) if extents[axis] == 1 or any(move[axis] for move in word.moves)]
    if not any(len(word.tiles) >= extents[axis] for axis in ways):
        raise InputError(
            f"{quote(word.text)} is too short to touch two opposite sides of "
            f"{extents[0]}x{extents[1]}; choose a longer word as span"
        )


def _is_clear(found: Findings, words: list[PuzzleWord]) -> bool:
    """A word may stand a second time only inside a longer one that is spelt with it."""
    keys = [word.keys[0] for word in words]
    inner = (key for key, places in found.inside.items() if places)
    return (
        not any(found.unwanted.values())
        and all(len(found.alone[key]) == 1 for key in keys)
        and all(any(_holds(other, key) for other in keys if other != key) for key in inner)
    )


def _holds(longer: str, key: str) -> bool:
    return key in longer or key[::-1] in longer
