"""The words that a search found."""

from collections.abc import Iterator
from typing import Any

from gridwords._board import Board, cells_of
from gridwords._errors import quote
from gridwords._finds import Finds, Path
from gridwords._folding import fold_text
from gridwords._lexicon import Lexicon
from gridwords._result import Result
from gridwords._rules import scoring_of


class Solution:
    """Each word on a board, once, with its points and one path.

    `solve` and `optimize` make it; it takes no arguments of yours. Iterating gives the words, and
    `in` folds the word that it is asked about.

    >>> found = gw.solve("ca/st", ["cat", "cats", "dog"])
    >>> list(found), len(found), found.score, "CAT" in found
    (['cats', 'cat'], 2, 2, True)
    """

    def __init__(self, *pickled: Any) -> None:
        # Only the first release's pickles call this, and they hold no points.
        if len(pickled) != 4:
            raise TypeError("a Solution is made by solve(board, words)")
        board, lexicon, rules, finds = pickled
        self.__setstate__(
            {
                "board": board,
                "rules": rules,
                "fold": lexicon.fold,
                "words": lexicon.shown(finds.words),
                "points": [scoring_of(rules).points(n) for n in lexicon.lengths[finds.words]],
                "starts": finds.starts,
                "moves": finds.moves.tobytes(),
            }
        )

    @property
    def board(self) -> Board:
        """The board that was searched."""
        return self._board

    @property
    def words(self) -> list[str]:
        """A new list of the words: longest first, then in the order of their folded forms."""
        return self._result.words()

    @property
    def score(self) -> int:
        """The sum of the words' points."""
        return self._result.score

    def path(self, word: str) -> Path:
        """The cells that spell `word`, as (row, column). KeyError if it was not found.

        >>> gw.solve("ca/st").path("cat")
        ((0, 0), (0, 1), (1, 1))
        """
        return self._result.path(self._rank(word))

    def points(self, word: str) -> int:
        """What `word` scores. KeyError if it was not found.

        >>> gw.solve("ca/st", rules="word-hunt").points("cats")
        400
        """
        return int(self._result.points[self._rank(word)])

    def records(self) -> list[dict[str, Any]]:
        """Each word with its points and its path, ready for JSON or a DataFrame.

        >>> gw.solve("ca/st", ["cat"]).records()
        [{'word': 'cat', 'points': 1, 'path': ((0, 0), (0, 1), (1, 1))}]
        """
        result = self._result
        fields = zip(result.words(), result.points.tolist(), result.paths(), strict=True)
        return [{"word": word, "points": points, "path": path} for word, points, path in fields]

    def __len__(self) -> int:
        return len(self._result)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __contains__(self, word: object) -> bool:
        return self._result.rank(word) is not None

    def __repr__(self) -> str:
        rows, columns = self._board.shape
        sample = ", ".join([*map(quote, self._result.words(3)), "..."][: min(len(self), 4)])
        summary = f"{rows}x{columns}: {len(self):,} words, {self.score:,} points"
        return f"<Solution {summary}{': ' * bool(sample)}{sample}>"

    def _repr_html_(self) -> str:
        from gridwords._output.page import result_fragment

        return result_fragment(self._result)

    def __getstate__(self) -> dict[str, Any]:
        result = self._result
        return {
            "board": self._board,
            "rules": result.rules,
            "fold": result.lexicon.fold,
            "words": result.words(),
            "points": result.points.tolist(),
            "starts": result.ranked.entries["start"].tolist(),
            "moves": result.ranked.moves_in_order(),
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        keys = _distinct_keys(state["words"], state["fold"])
        folded, spelt = ("\n".join([*lines, ""]).encode() for lines in (keys, state["words"]))
        lexicon = Lexicon(folded, spelt, state["fold"])
        number_of = {key: n for n, key in enumerate(lexicon.keys.text.decode().split("\n"))}
        numbers = [number_of[key] for key in keys]
        finds = Finds.of(
            state["moves"],
            word=numbers,
            length=lexicon.lengths[numbers],
            points=state["points"],
            start=state["starts"],
        )
        self._board: Board = state["board"]
        self._result = Result(cells_of(self._board), lexicon, state["rules"], finds)

    def _rank(self, word: str) -> int:
        if (rank := self._result.rank(word)) is None:
            raise KeyError(word)
        return rank


def _distinct_keys(words: list[str], fold: str) -> list[str]:
    """Words that an earlier release told apart stay apart, by a mark that counts as no letter."""
    keys: dict[str, None] = {}
    for word in words:
        key = fold_text(word, fold)
        while not key or key in keys:
            key += "\u034f"
        keys[key] = None
    return list(keys)


def solution_of(board: Board, result: Result) -> Solution:
    solution = Solution.__new__(Solution)
    solution._board, solution._result = board, result
    return solution
