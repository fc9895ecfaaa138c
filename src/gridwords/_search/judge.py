"""`judge`: whether one player's path is a word, and what it scores."""

import itertools
import operator
from collections.abc import Iterable, Iterator, Mapping, Set
from typing import Any, NamedTuple

from gridwords import _limits
from gridwords._board import Source, cells_of
from gridwords._cells import AnyCells, Cells, tiles_on
from gridwords._errors import InputError, quote
from gridwords._finds import Path
from gridwords._folding import is_mark, letter_count
from gridwords._kernels.core.scoring import BONUSES
from gridwords._rules import Rules, as_rules, bonuses_of, directions_of, scoring_of
from gridwords._tiles import HOLE, WILDCARDS, Meaning, Role, is_letter, meaning_of, refuse_stars
from gridwords._trie import Trie, Words, as_trie, first_key_from, fold_of, shown_for
from gridwords._values import check_bonuses, too_many_points, values_of

_WILD = Meaning.of(["?"])  # no other tile is read as this


class Verdict(NamedTuple):
    """What `judge` says of a path.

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


def judge(
    board: Source,
    path: Iterable[Iterable[int]],
    words: Words = None,
    rules: Rules | str = "boggle",
    *,
    fold: str | None = None,
) -> Verdict:
    """The verdict on a player's path; of several readings, the one that scores best.

    Args:
        board, words, rules, fold: As for `solve`. With a `Trie`, the list's size does not matter.
        path: Each cell as (row, column). Anything but pairs of whole numbers raises InputError.

    >>> gw.judge("ca/st", [(0, 0), (0, 1), (1, 1)], rules="word-hunt")
    Verdict(word='cat', points=100, reason=None)
    """
    cells, trie, rules = cells_of(board), as_trie(words, fold), as_rules(rules)
    check_bonuses(rules, cells.shape)
    if isinstance(cells, Cells):  # of a mapped board, only the path is read
        _check_tiles(cells, fold_of(trie), rules)
    return verdict_on(cells, _checked_path(path), trie, rules)


def _check_tiles(cells: Cells, fold: str, rules: Rules) -> None:
    refuse_stars(cells.tiles, rules.straight)
    if values := values_of(rules, fold):
        values.check_tiles(cells.used_tiles())


def verdict_on(cells: AnyCells, path: Path, trie: Trie, rules: Rules) -> Verdict:
    rows, columns = cells.shape
    if not all(0 <= row < rows and 0 <= column < columns for row, column in path):
        return Verdict(None, 0, "off-board")
    tiles = tiles_on(cells, path)
    if reason := "hole" if HOLE in tiles else _fault_in_moves(path, rules):
        return Verdict(None, 0, reason)
    meanings = _meanings(tiles, fold_of(trie), rules)
    if sum(map(_most_letters, meanings)) < rules.min_length:
        return Verdict(None, 0, "too-short")
    if not (best := _best_reading(path, meanings, trie, rules)):
        return Verdict(None, 0, "not-a-word")
    word, points = shown_for(trie, best[0]), best[1]
    if points > _limits.POINTS:
        raise too_many_points(word)
    return Verdict(word, points, None)


def _checked_path(path: Any) -> Path:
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


def _fault_in_moves(path: Path, rules: Rules) -> str | None:
    moves = {(to[0] - at[0], to[1] - at[1]) for at, to in itertools.pairwise(path)}
    if not moves.issubset(directions_of(rules)) or (rules.straight and len(moves) > 1):
        return "bad-move"
    return None if rules.reuse or len(set(path)) == len(path) else "reused"


def _meanings(tiles: list[str], fold: str, rules: Rules) -> list[Meaning]:
    refuse_stars(tiles, rules.straight)
    distinct = {t: _WILD if t in WILDCARDS else meaning_of(t, fold, rules.q_is_qu) for t in tiles}
    if values := values_of(rules, fold):
        values.check_tiles(distinct)
        distinct = {tile: values.valued(tile, meaning) for tile, meaning in distinct.items()}
    return [distinct[tile] for tile in tiles]


def _most_letters(meaning: Meaning) -> int:
    return max((letter_count(string.decode()) for string in meaning.strings), default=0)


def _best_reading(
    path: Path, meanings: list[Meaning], trie: Trie, rules: Rules
) -> tuple[str, int] | None:
    """A folded word and its points."""
    roles = [meaning.role for meaning in meanings]
    if Role.FIRST in roles[1:] or Role.LAST in roles[:-1]:
        return None
    bonus_at, scoring = dict(bonuses_of(rules)), scoring_of(rules)
    bonuses = [BONUSES.get(bonus_at.get(cell, ""), 0) for cell in path]
    scored = (
        (key, scoring.points(length, values, bonuses))
        for key, values in _readings(meanings, trie)
        if (length := letter_count(key)) >= rules.min_length
    )
    if all(len(meaning.strings) == 1 for meaning in meanings):  # then all readings score alike
        return next(scored, None)
    return max(scored, key=operator.itemgetter(1), default=None)


def _readings(meanings: list[Meaning], trie: Trie) -> Iterator[tuple[str, list[int]]]:
    """Each word that the tiles spell, with their values; depth first, in the words' order."""
    values = [0] * len(meanings)
    waiting = [_steps("", meanings[0], trie)]
    while waiting:
        if (step := next(waiting[-1], None)) is None:
            waiting.pop()
            continue
        text, values[len(waiting) - 1], is_word = step
        if len(waiting) < len(meanings):
            waiting.append(_steps(text, meanings[len(waiting)], trie))
        elif is_word:
            yield text, values


def _steps(start: str, meaning: Meaning, trie: Trie) -> Iterator[tuple[str, int, bool]]:
    """The starts of words that one more tile makes, each with its value and whether it is one."""
    for string, value in zip(meaning.strings, meaning.values, strict=True):
        texts = (
            _with_a_letter(start, trie) if string in _WILD.strings else [start + string.decode()]
        )
        for text in texts:
            if (key := first_key_from(trie, text)).startswith(text):
                yield text, value, key == text


def _with_a_letter(start: str, trie: Trie, is_mark_next: bool = False) -> Iterator[str]:
    """The starts of words that have one more letter, with any of its marks."""
    beyond = start + ("\u0300" if is_mark_next else "\0")  # the first mark
    while (key := first_key_from(trie, beyond)) and key.startswith(start):
        character = key[len(start)]
        if is_mark(character) if is_mark_next else is_letter(character):
            yield start + character
            yield from _with_a_letter(start + character, trie, is_mark_next=True)
        if character == "\U0010ffff":
            return
        beyond = start + chr(ord(character) + 1)
