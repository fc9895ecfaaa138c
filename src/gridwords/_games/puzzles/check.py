"""`check` and `read_puzzle`: proof-reading a puzzle."""

import dataclasses
import os
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gridwords._base import limits
from gridwords._base.deadline import Deadline, poll
from gridwords._base.errors import InputError, without_warnings
from gridwords._base.public import public
from gridwords._board import Board, Source, board_of
from gridwords._cells import AnyCells, used_tiles
from gridwords._games.covers.verify import covering_key, open_cells
from gridwords._games.puzzles.puzzle import Puzzle, check_title, puzzle_of
from gridwords._games.puzzles.word_lists import WordList, WordLists, checked_word_lists
from gridwords._io.decoding import tidy
from gridwords._io.files import opened, refuse_file_name
from gridwords._io.lists.entries import ListOptions
from gridwords._matches import CellPath
from gridwords._rules.rules import Rules, as_rules, directions_of, refuse_swaps, without_values
from gridwords._search.paths import paths
from gridwords._search.solve import solve
from gridwords._trie import Trie
from gridwords._words.folding import PUNCTUATION, fold_text, letter_count
from gridwords._words.tiles import STAR

Cell = tuple[int, int]
Places = dict[str, dict[frozenset[Cell], CellPath]]

_LONGEST_TRIED = 40  # letters; a snaking search for a longer word may be slow


@public
def check(
    board: Source,
    words: WordList,
    rules: Rules | str = "word-search",
    *,
    title: str | None = None,
    avoid: WordList | None = None,
    allow_rude: bool = False,
    fold: str | None = None,
    timeout: float | None = None,
) -> Puzzle:
    """Find each word of a puzzle, and whatever is missing, repeated or unwanted.

    Args:
        board, rules, timeout: As for `solve`.
        words: An iterable of strings, a mapping of each to its hint, a `Trie` or a file.
        title: For the puzzle's page.
        avoid: What should not be there, beside those of `Trie.english("rude")`.
        allow_rude: Turns that list off.
        fold: None is the `Trie`'s own, else `case+punctuation`; or `turkish+punctuation` if a
            word has ı or İ.

    >>> gw.check("uranus/xsunxx", ["sun", "Uranus"]).key["sun"]
    ((1, 1), (1, 2), (1, 3))
    """

    with Deadline(timeout):
        grid, lists = Board(board), checked_word_lists(words, avoid, allow_rude, fold)
        reader = Proofreader(lists, as_rules(rules), title)
        return reader.puzzle(grid, reader.occurrences(grid))


@public
def read_puzzle(
    source: str | os.PathLike[str], *, encoding: str | None = None, sheet: str | int | None = None
) -> tuple[Board, list[str]]:
    """The board and the words of a puzzle, for `check`.

    Args:
        source: Text, or the `Path` of a file. It has two blocks in either order, separated by a
            blank line or a caption; or it is a JSON object with a `grid` and `words`.
        encoding: Of a file that is not Unicode, such as `cp1252`.
        sheet: Of a workbook that has several: a name, or a number from 1.

    >>> gw.read_puzzle("cat\\noxe\\nwen\\nWords: cow, cat, wen")
    (Board('cat/oxe/wen'), ['cow', 'cat', 'wen'])
    """
    from gridwords._io.puzzles import puzzle_in, puzzle_in_file

    if isinstance(source, os.PathLike):
        with opened(source, "puzzle") as file:
            puzzle = puzzle_in_file(file, ListOptions(encoding=encoding, sheet=sheet), words_held)
    elif isinstance(source, str):
        refuse_file_name(source)
        puzzle = puzzle_in(tidy(source), ListOptions(), words_held)
    else:
        raise InputError(f"a puzzle is text or a Path, not {type(source).__name__}")
    return board_of(puzzle.cells), puzzle.words


def words_held(words: list[str], cells: AnyCells, is_straight: bool) -> set[str]:
    """Those that a grid has under the loosest fold. A reader tells a grid from a list by them."""
    words = [word for word in words if is_straight or len(word) <= _LONGEST_TRIED]
    rules = Rules(straight=is_straight and STAR not in used_tiles(cells), min_length=1)
    with without_warnings():
        found = solve(board_of(cells), words, rules, fold="accents" + PUNCTUATION)
    return {word for word in words if word in found}


def with_message(puzzle: Puzzle, message: str | None) -> Puzzle:
    """A puzzle that was read back, with the message that its file names, if the grid has it."""
    key = fold_text(message or "", puzzle._fold)
    if key and fold_text(puzzle.leftover, puzzle._fold).startswith(key):
        return puzzle_of(**puzzle.__getstate__() | {"message": message})
    return puzzle


class Occurrences(NamedTuple):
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

    def puzzle(
        self, board: Board, found: Occurrences, cover: Mapping[str, CellPath] | None = None
    ) -> Puzzle:
        wanted, avoided, fold, hints = self._lists
        places = {
            word: sorted(own.values())
            for word, key in wanted.items()
            if (own := found.alone.get(key) or found.inside.get(key))
        }
        if self._rules.exact_cover and cover is None:
            every = {word: found.paths[key] for word, key in wanted.items()}
            cover = covering_key(open_cells(board, limits.COVER_PUZZLE_CELLS), every)
        return puzzle_of(
            board=board,
            words=list(wanted),
            key={word: cover[word] if cover else own[0] for word, own in places.items()},
            repeated={word: own for word, own in places.items() if len(own) > 1},
            unwanted={
                word: min(found.unwanted[key].values())
                for word, key in avoided.items()
                if key in found.unwanted
            },
            fold=fold,
            rules=self._rules,
            title=self._title,
            message=self._message,
            hints={word: hint for word, hint in hints.items() if word in wanted},
        )

    @without_warnings()  # a missing word is a fault to report, whatever its letters
    def occurrences(self, board: Board) -> Occurrences:
        alone, inside, unwanted, every = found = Occurrences(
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
