"""Finds every place of a puzzle's words, and of the words that it must not hold."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from gridwords._base import limits
from gridwords._base.deadline import poll
from gridwords._base.errors import InputError, quote, without_warnings
from gridwords._board import Board, board_of
from gridwords._cells import AnyCells, used_tiles
from gridwords._games.covers.verify import covering_key, open_cells
from gridwords._games.puzzles.word_lists import WordLists
from gridwords._matches import CellPath
from gridwords._rules.rules import Rules, directions_of, refuse_swaps, without_values
from gridwords._search.paths import paths
from gridwords._search.solve import solve
from gridwords._trie import Trie
from gridwords._words.folding import PUNCTUATION, letter_count
from gridwords._words.tiles import STAR

Cell = tuple[int, int]
Places = dict[str, dict[frozenset[Cell], CellPath]]

_LONGEST_TRIED = 40  # letters; a snaking search for a longer word may be slow


class Findings(NamedTuple):
    """By folded word, then by the set of cells."""

    alone: Places  # of the puzzle's words
    inside: Places  # of those, but wholly inside a longer one
    unwanted: Places  # of the words to avoid, and inside none of the puzzle's
    paths: dict[str, list[CellPath]]  # all of the puzzle's words', if they are to be a cover


class Proofreader:
    """`watched` has the moves along which words to avoid count, if those are more than the
    straight lines of the puzzle's own."""

    def __init__(
        self,
        lists: WordLists,
        rules: Rules,
        title: str | None,
        message: str = "",
        watched: Rules | None = None,
    ) -> None:
        check_title(title)
        refuse_swaps(rules, "a puzzle")
        self._lists, self._title, self._message = lists, title, message
        self._rules = without_values(rules)
        self._any_length = dataclasses.replace(without_values(watched or rules), min_length=1)
        self._moves = set(directions_of(rules))
        self._wanted = set(lists.wanted.values())
        self._trie = Trie([*self._wanted, *lists.avoided.values()], fold=lists.fold)

    def report(
        self, board: Board, found: Findings, cover: Mapping[str, CellPath] | None = None
    ) -> dict[str, Any]:
        """The state of a `Puzzle`."""
        wanted, avoided, fold, hints = self._lists
        places = {
            word: sorted(own.values())
            for word, key in wanted.items()
            if (own := found.alone.get(key) or found.inside.get(key))
        }
        if self._rules.exact_cover and cover is None:
            every = {word: found.paths[key] for word, key in wanted.items()}
            cover = covering_key(open_cells(board, limits.COVER_PUZZLE_CELLS), every)
        return {
            "board": board,
            "words": list(wanted),
            "key": {word: cover[word] if cover else own[0] for word, own in places.items()},
            "repeated": {word: own for word, own in places.items() if len(own) > 1},
            "unwanted": {
                word: min(found.unwanted[key].values())
                for word, key in avoided.items()
                if key in found.unwanted
            },
            "fold": fold,
            "rules": self._rules,
            "title": self._title,
            "message": self._message,
            "hints": {word: hint for word, hint in hints.items() if word in wanted},
        }

    @without_warnings()  # a missing word is a fault to report, whatever its letters
    def findings(self, board: Board) -> Findings:
        alone, inside, unwanted, every = found = Findings(
            defaultdict(dict), defaultdict(dict), defaultdict(dict), defaultdict(list)
        )
        words_on: dict[Cell, list[tuple[int, frozenset[Cell]]]] = defaultdict(list)
        others = []
        for key, path in paths(board, self._trie, self._any_length):  # longest first
            own, length = frozenset(path), letter_count(key)
            if key not in self._wanted:
                others.append((key, own, path))
            elif length >= self._rules.min_length and self._may_start(path):
                covers = (cover for longer, cover in words_on[path[0]] if longer > length)
                known = (inside if _lies_in(own, covers) else alone)[key]
                for cell in () if own in known else own:
                    words_on[cell].append((length, own))
                known[own] = min(path, known.get(own, path))
                if self._rules.exact_cover:
                    every[key].append(path)
        for key, own, path in others:
            poll()
            if not _lies_in(own, (cover for _, cover in words_on[path[0]])):
                unwanted[key].setdefault(own, path)
        return found

    def _may_start(self, path: CellPath) -> bool:
        return len(path) == 1 or (path[1][0] - path[0][0], path[1][1] - path[0][1]) in self._moves


def _lies_in(cells: frozenset[Cell], covers: Iterable[frozenset[Cell]]) -> bool:
    return any(map(cells.issubset, covers))


def words_held(words: list[str], cells: AnyCells, is_straight: bool) -> set[str]:
    """Those that a grid has under the loosest fold. A reader tells a grid from a list by them."""
    words = [word for word in words if is_straight or len(word) <= _LONGEST_TRIED]
    rules = Rules(straight=is_straight and STAR not in used_tiles(cells), min_length=1)
    with without_warnings():
        found = solve(board_of(cells), words, rules, fold="accents" + PUNCTUATION)
    return {word for word in words if word in found}


def check_title(title: object) -> None:
    if not isinstance(title, str | None):
        raise InputError(f"title must be a string, not {quote(title)}")
