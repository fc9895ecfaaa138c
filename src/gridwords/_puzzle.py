"""A puzzle with its answer key and its faults."""

from typing import Any

from gridwords._board import Board, board_of, cells_of
from gridwords._finds import Path
from gridwords._proof import Proof
from gridwords._rules import Rules


class Puzzle:
    """A board with its clues, proof-read. `check` and `make` make it.

    An occurrence of a word is a set of cells that spells it. One that lies wholly inside a longer
    clue's counts only if the word has no other.

    >>> puzzle = gw.check("cat/oxe/wet", ["cat", "cow", "hen"])
    >>> puzzle.ok, puzzle.missing, puzzle.key["cow"]
    (False, ['hen'], ((0, 0), (1, 0), (2, 0)))
    """

    def __init__(self) -> None:
        raise TypeError("a Puzzle is made by make(words) or check(board, words)")

    @property
    def board(self) -> Board:
        """The grid."""
        return board_of(self._proof.cells)

    @property
    def key(self) -> dict[str, Path]:
        """Each clue that is there, as it was spelt, and its path."""
        return dict(self._proof.key)

    @property
    def missing(self) -> list[str]:
        """The clues that are not there, in the order given."""
        return self._proof.missing

    @property
    def repeated(self) -> dict[str, list[Path]]:
        """Each clue with several occurrences, and a path for each."""
        return {clue: list(paths) for clue, paths in self._proof.repeated.items()}

    @property
    def unwanted(self) -> dict[str, Path]:
        """Each word to avoid that is there, other than wholly inside a clue, and a path."""
        return dict(self._proof.unwanted)

    @property
    def leftover(self) -> str:
        """The tiles on no path of the key, in reading order, without holes."""
        return self._proof.leftover()

    @property
    def ok(self) -> bool:
        """Whether nothing is missing, repeated or unwanted."""
        return self._proof.ok

    def __repr__(self) -> str:
        from gridwords._output.puzzle_text import summary

        return f"<Puzzle {summary(self._proof)}>"

    def _repr_html_(self) -> str:
        from gridwords._output.puzzle_page import puzzle_fragment

        return puzzle_fragment(self._proof)

    def __getstate__(self) -> dict[str, Any]:
        return self._proof._asdict() | {"cells": self.board}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "rules" not in state:  # version 0.1.0 kept only whether the words run straight
            state["rules"] = Rules(straight=state.pop("is_straight"), min_length=1)
        self._proof: Proof = Proof(**state)._replace(cells=cells_of(state["cells"]))


def puzzle_of(proof: Proof) -> Puzzle:
    puzzle = Puzzle.__new__(Puzzle)
    puzzle._proof = proof
    return puzzle
