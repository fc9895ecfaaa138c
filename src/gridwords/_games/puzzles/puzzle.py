"""A puzzle with its answer key and its faults."""

from typing import Any

import numpy as np

from gridwords._base import limits
from gridwords._base.errors import InputError, quote
from gridwords._base.public import public
from gridwords._board import Board, cells_of
from gridwords._cells import as_strings, bands
from gridwords._games.covers.verify import cover_faults, open_cells
from gridwords._matches import CellPath
from gridwords._render.puzzle_view import PuzzleView
from gridwords._rules.rules import Rules
from gridwords._words.tiles import HOLE


@public
class Puzzle:
    """A board with its words, proof-read. `check` and `make` make it.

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


def check_title(title: object) -> None:
    if not isinstance(title, str | None):
        raise InputError(f"title must be a string, not {quote(title)}")


def puzzle_of(**state: Any) -> Puzzle:
    puzzle = Puzzle.__new__(Puzzle)
    puzzle.__setstate__(state)
    return puzzle
