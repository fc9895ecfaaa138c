"""`judge`: whether one player's path is a word, and what it scores."""

import itertools
import math
import operator
from collections.abc import Iterable, Mapping, Set
from typing import Any, NamedTuple

import numpy as np

from gridwords._base import limits
from gridwords._base.errors import InputError, quote
from gridwords._base.public import public
from gridwords._board import Source, cells_of
from gridwords._cells import AnyCells, Cells, tiles_on
from gridwords._kernels.core.scoring import LETTER_MULTIPLIERS, WORD_MULTIPLIERS
from gridwords._kernels.trace.path_words import words_on_path
from gridwords._matches import CellPath
from gridwords._rules.rules import (
    Preset,
    Rules,
    as_rules,
    bonuses_of,
    directions_of,
    refuse_swaps,
    scoring_of,
)
from gridwords._rules.values import check_bonuses, too_many_points, values_of
from gridwords._search.patterns import TileRules
from gridwords._trie import Trie, Words, as_trie, fold_of, words_starting
from gridwords._words.folding import Fold, letter_count
from gridwords._words.lexicon import Lexicon
from gridwords._words.tiles import (
    HOLE,
    WILDCARDS,
    Position,
    TilePattern,
    refuse_stars,
    wildcard_pattern,
)

_ANY_LETTER = TilePattern.of(["?"])  # stands for a wildcard until the list's letters are known


@public
class Verdict(NamedTuple):
    """What `judge` says of a path. It is true if the path is a word.

    Args:
        word: As the list spells it; None if the path is refused.
        points: What this path scores; 0 if it is refused.
        reason: None, or the first that holds of `off-board`, `hole`, `bad-move`, `reused`,
            `too-short` and `not-a-word`.

    >>> gw.judge("ca/st", [(0, 0), (0, 1), (0, 0)]).reason
    'reused'
    """

    word: str | None
    points: int
    reason: str | None

    def __bool__(self) -> bool:
        return self.reason is None


@public
def judge(
    board: Source,
    path: Iterable[Iterable[int]],
    words: Words = None,
    rules: Rules | Preset = "boggle",
    *,
    fold: Fold | None = None,
) -> Verdict:
    """The verdict on a player's path; of several readings, the one that scores best.

    Args:
        board, words, rules, fold: As for `solve`. With a `Trie`, the list's size does not matter.
        path: Each cell as (row, column). Anything but pairs of whole numbers raises InputError.

    >>> gw.judge("ca/st", [(0, 0), (0, 1), (1, 1)], rules="word-hunt")
    Verdict(word='cat', points=100, reason=None)
    """
    cells, trie, rules = cells_of(board), as_trie(words, fold), as_rules(rules)
    refuse_swaps(rules, "judge")
    check_bonuses(rules, cells.shape)
    if isinstance(cells, Cells):  # of a mapped board, only the path is read
        _check_tiles(cells, fold_of(trie), rules)
    return _verdict_on(cells, _checked_path(path), trie, rules)


def _check_tiles(cells: Cells, fold: str, rules: Rules) -> None:
    refuse_stars(cells.tiles, rules.straight)
    if values := values_of(rules, fold):
        values.check_tiles(cells.used_tiles())


def _verdict_on(cells: AnyCells, path: CellPath, trie: Trie, rules: Rules) -> Verdict:
    rows, columns = cells.shape
    if not all(0 <= row < rows and 0 <= column < columns for row, column in path):
        return Verdict(None, 0, "off-board")
    tiles = tiles_on(cells, path)
    if reason := "hole" if HOLE in tiles else _fault_in_moves(path, rules):
        return Verdict(None, 0, reason)
    known = cells.tiles if isinstance(cells, Cells) else tiles
    tile_rules = TileRules.of(rules, fold_of(trie), known)
    distinct = _patterns(set(tiles), tile_rules, rules)
    most_letters = {tile: _most_letters(pattern) for tile, pattern in distinct.items()}
    if sum(map(most_letters.__getitem__, tiles)) < rules.min_length:
        return Verdict(None, 0, "too-short")
    lexicon = words_starting(trie, _sure_start(map(distinct.__getitem__, tiles)))
    if not WILDCARDS.isdisjoint(distinct):
        wild = wildcard_pattern(lexicon.letters)
        distinct |= _patterns(WILDCARDS.intersection(distinct), tile_rules, rules, wild)
    if not (best := _best_reading(path, [distinct[tile] for tile in tiles], lexicon, rules)):
        return Verdict(None, 0, "not-a-word")
    (word,), points = lexicon.shown(np.array([best[0]], np.uint32)), best[1]
    if points > limits.POINTS:
        raise too_many_points(word)
    return Verdict(word, points, None)


def _checked_path(path: Any) -> CellPath:
    if isinstance(path, str | bytes | Mapping | Set) or not isinstance(path, Iterable):
        raise InputError(f"a path is a list of (row, column), not {quote(path)}")
    return tuple(map(_checked_cell, path))


def _checked_cell(cell: Any) -> tuple[int, int]:
    try:
        row, column = cell
        if not (isinstance(cell, bytes | Mapping | Set) or bool in (type(row), type(column))):
            return operator.index(row), operator.index(column)
    except (TypeError, ValueError):
        pass
    raise InputError(f"a path's cell is (row, column), two whole numbers, not {quote(cell)}")


def _fault_in_moves(path: CellPath, rules: Rules) -> str | None:
    moves = {(to[0] - at[0], to[1] - at[1]) for at, to in itertools.pairwise(path)}
    if not moves.issubset(directions_of(rules)) or (rules.straight and len(moves) > 1):
        return "bad-move"
    return None if rules.reuse or len(set(path)) == len(path) else "reused"


def _patterns(
    tiles: Set[str], tile_rules: TileRules, rules: Rules, wild: TilePattern = _ANY_LETTER
) -> dict[str, TilePattern]:
    refuse_stars(tiles, rules.straight)
    if tile_rules.values:
        tile_rules.values.check_tiles(tiles)
    return {tile: tile_rules.pattern(tile, wild) for tile in tiles}


def _most_letters(pattern: TilePattern) -> int:
    return max((letter_count(string.decode()) for string in pattern.strings), default=0)


def _sure_start(patterns: Iterable[TilePattern]) -> str:
    """What every reading of a path starts with."""
    sure = itertools.takewhile(
        lambda pattern: len(pattern.strings) == 1 and pattern.strings != _ANY_LETTER.strings,
        patterns,
    )
    return b"".join(pattern.strings[0] for pattern in sure).decode()


def _best_reading(
    path: CellPath, patterns: list[TilePattern], lexicon: Lexicon, rules: Rules
) -> tuple[int, int] | None:
    """A word's number and its points; of equals, the first."""
    positions = [pattern.position for pattern in patterns]
    if (
        len(path) > lexicon.keys.longest
        or Position.FIRST in positions[1:]
        or Position.LAST in positions[:-1]
    ):
        return None
    bonus_at, scoring = dict(bonuses_of(rules)), scoring_of(rules)
    bonuses = [bonus_at.get(cell, "") for cell in path]
    values = words_on_path(lexicon.trie, patterns, [LETTER_MULTIPLIERS.get(b, 1) for b in bonuses])
    multiplier = math.prod(float(WORD_MULTIPLIERS.get(bonus, 1)) for bonus in bonuses)
    scored = (
        (word, scoring.points(length, values[word], multiplier))
        for word in sorted(values)
        if (length := int(lexicon.lengths[word])) >= rules.min_length
    )
    return max(scored, key=operator.itemgetter(1), default=None)
