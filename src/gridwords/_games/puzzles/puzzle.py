"""A puzzle with its answer key and its faults."""

import os
from typing import TYPE_CHECKING, Any

import numpy as np

from gridwords._base import limits
from gridwords._base.public import public
from gridwords._board import Board, board_of, cells_of
from gridwords._cells import as_strings, bands
from gridwords._games.covers.verify import cover_faults, open_cells
from gridwords._games.puzzles.proofreader import Proofreader, words_held
from gridwords._games.puzzles.word_lists import WordList, checked_word_lists
from gridwords._io.files import opened
from gridwords._io.lists.entries import ListOptions
from gridwords._matches import CellPath
from gridwords._render.puzzle_view import PuzzleView
from gridwords._rules.rules import Rules
from gridwords._words.folding import fold_text
from gridwords._words.tiles import HOLE

if TYPE_CHECKING:
    from gridwords._io.puzzles import PuzzleFile


@public
class Puzzle:
    """A board with its words, proof-read. `check`, `make` and `Puzzle.load` make it.

    An occurrence of a word is a set of cells that spells it. URANUS read backward contains SUN;
    such a match inside a longer word is ignored when the word also appears somewhere else.

    >>> puzzle = gw.check("cat/oxe/wet", ["cat", "cow", "hen"])
    >>> puzzle.ok, puzzle.missing, puzzle.key["cow"]
    (False, ['hen'], ((0, 0), (1, 0), (2, 0)))
    """

    _board: Board
    _words: list[str]
    _key: dict[str, CellPath]
    _repeated: dict[str, list[CellPath]]
    _unwanted: dict[str, CellPath]
    _fold: str
    _rules: Rules
    _title: str | None
    _hints: dict[str, str]
    _message: str

    def __init__(self) -> None:
        raise TypeError("a Puzzle is made by make(words) or check(board, words)")

    @staticmethod
    def load(
        path: str | os.PathLike[str], *, encoding: str | None = None, sheet: str | int | None = None
    ) -> "Puzzle":
        """Read a puzzle with its rules, hints and title, and proof-read it.

        Args:
            path: A file that `write_puzzles` wrote, or any that `read_puzzle` reads.
            encoding, sheet: As for `read_puzzle`.

        >>> gw.write_puzzles(gw.make(["comet", "orbit"], rules="snake", seed=1), "space.txt")
        >>> puzzle = gw.Puzzle.load("space.txt")
        >>> puzzle.ok, puzzle.rules.neighbors
        (True, 4)
        """
        from gridwords._io.puzzles import puzzle_in_file

        with opened(path, "puzzle") as file:
            read = puzzle_in_file(file, ListOptions(encoding=encoding, sheet=sheet), words_held)
        return proofread(read)

    @property
    def board(self) -> Board:
        """The grid."""
        return self._board

    @property
    def rules(self) -> Rules:
        """How the words may run."""
        return self._rules

    @property
    def title(self) -> str | None:
        """What its page is headed with."""
        return self._title

    @property
    def hints(self) -> dict[str, str]:
        """Each word that was given with a hint, and that hint."""
        return dict(self._hints)

    @property
    def key(self) -> dict[str, CellPath]:
        """Each word that is there, as it was spelt, and its path."""
        return dict(self._key)

    @property
    def missing(self) -> list[str]:
        """The words that are not there, in the order given."""
        return [word for word in self._words if word not in self._key]

    @property
    def repeated(self) -> dict[str, list[CellPath]]:
        """Each word with several occurrences, and a path for each."""
        return {word: list(paths) for word, paths in self._repeated.items()}

    @property
    def unwanted(self) -> dict[str, CellPath]:
        """Each word to avoid that is there, other than wholly inside a puzzle word, and a path."""
        return dict(self._unwanted)

    @property
    def leftover(self) -> str:
        """The tiles on no path of the key, in reading order, without holes."""
        used = np.array([cell for path in self._key.values() for cell in path], int).reshape(-1, 2)
        texts, top = [], 0
        for tiles in map(as_strings, bands(cells_of(self._board))):
            rows, columns = used[(used[:, 0] >= top) & (used[:, 0] < top + len(tiles))].T
            tiles[rows - top, columns] = HOLE
            texts.append("".join(tiles[tiles != HOLE].tolist()))
            top += len(tiles)
        return "".join(texts)

    @property
    def ok(self) -> bool:
        """Whether nothing is missing, repeated or unwanted; under `exact_cover`, also whether the
        key is a cover."""
        return not (self.missing or self._repeated or self._unwanted or self._cover_faults())

    def __repr__(self) -> str:
        return f"<Puzzle {view_of(self).summary()}>"

    def _repr_html_(self) -> str:
        from gridwords._render.sheets.html import puzzle_fragment

        return puzzle_fragment(view_of(self))

    def _cover_faults(self) -> dict[str, list[tuple[int, int]]]:
        if not self._rules.exact_cover:
            return {}
        return cover_faults(open_cells(self._board, limits.COVER_PUZZLE_CELLS), self._key)

    def __getstate__(self) -> dict[str, Any]:
        return {
            "board": self._board,
            "words": self._words,
            "key": self._key,
            "repeated": self._repeated,
            "unwanted": self._unwanted,
            "fold": self._fold,
            "rules": self._rules,
            "title": self._title,
            "hints": self._hints,
            "message": self._message,
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "clues" in state:  # version 0.1.0
            rules = Rules(straight=state["is_straight"], min_length=1)
            state = state | {"board": state["cells"], "words": state["clues"], "rules": rules}
        self._board, self._words, self._key = state["board"], state["words"], state["key"]
        self._repeated, self._unwanted = state["repeated"], state["unwanted"]
        self._fold, self._rules = state["fold"], state["rules"]
        self._title, self._hints = state.get("title"), state.get("hints", {})
        self._message = state.get("message", "")


def view_of(puzzle: Puzzle) -> PuzzleView:
    return PuzzleView(
        cells=cells_of(puzzle.board),
        rules=puzzle.rules,
        fold=puzzle._fold,
        title=puzzle.title,
        words=puzzle._words,
        hints=puzzle._hints,
        message=puzzle._message,
        key=puzzle._key,
        missing=puzzle.missing,
        repeated=puzzle._repeated,
        unwanted=puzzle._unwanted,
        cover_faults=puzzle._cover_faults(),
        leftover=lambda: puzzle.leftover,
    )


def puzzle_of(state: dict[str, Any]) -> Puzzle:
    puzzle = Puzzle.__new__(Puzzle)
    puzzle.__setstate__(state)
    return puzzle


def proofread(
    read: "PuzzleFile", avoid: WordList | None = None, allow_rude: bool = False
) -> Puzzle:
    """With the message that the file names, if the grid has it."""
    hints = {word: read.hints.get(word) for word in read.words}
    lists, board = checked_word_lists(hints, avoid, allow_rude, read.fold), board_of(read.cells)
    reader = Proofreader(lists, read.rules, read.title)
    puzzle = puzzle_of(reader.report(board, reader.findings(board)))
    key = fold_text(read.message, lists.fold)
    if key and fold_text(puzzle.leftover, lists.fold).startswith(key):
        puzzle._message = read.message
    return puzzle
