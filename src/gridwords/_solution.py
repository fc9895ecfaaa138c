"""The words that a search found."""

import functools
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridwords._board import Board
from gridwords._errors import quote
from gridwords._folding import fold_text
from gridwords._kernels.ranking import longest_first
from gridwords._lexicon import Indices, Lexicon
from gridwords._rules import Rules, points_by_length
from gridwords._search.finds import Finds, Path


class Solution:
    """Each word on a board, once, with its points and one path. `solve` makes it."""

    def __init__(
        self,
        board: Board,
        lexicon: Lexicon,
        rules: Rules,
        finds: Finds | Callable[[], Finds],
        score: int | None = None,
    ) -> None:
        # A small board is only scored at first; `finds` then searches it when asked.
        self._board, self._lexicon, self._rules = board, lexicon, rules
        self._finds_or_search, self._score = finds, score

    @property
    def board(self) -> Board:
        """The board that was searched."""
        return self._board

    @property
    def words(self) -> list[str]:
        """A new list of the words: longest first, then in the order of their folded forms."""
        return self._lexicon.shown(self._finds.words[self._order])

    @property
    def score(self) -> int:
        """The sum of the words' points."""
        if self._score is None:
            self._score = int(self._points.sum())
        return self._score

    def path(self, word: str) -> Path:
        """The cells that spell a word, as (row, column). KeyError if it was not found."""
        return self._finds.path(self._place(word), self._board.shape[1])

    def points(self, word: str) -> int:
        """What a word scores. KeyError if it was not found."""
        return int(self._points[self._place(word)])

    def __len__(self) -> int:
        return len(self._finds.words)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __contains__(self, word: object) -> bool:
        try:
            self._place(word)
        except KeyError:
            return False
        return True

    def __repr__(self) -> str:
        rows, columns = self._board.shape
        first = self._lexicon.shown(self._finds.words[self._order[:3]])
        sample = ", ".join([*map(quote, first), "..."][: min(len(self), 4)])
        summary = f"{rows}x{columns}: {len(self):,} words, {self.score:,} points"
        return f"<Solution {summary}{': ' * bool(sample)}{sample}>"

    def _repr_html_(self) -> str:
        from gridwords._output.page import solution_fragment

        return solution_fragment(self)

    def __reduce__(self) -> tuple[Any, ...]:
        """Only the found words go along, not the whole list."""
        words, starts, moves = self._finds.words, self._finds.starts, self._finds.moves
        folded = self._lexicon.keys.take(words).text
        spelt = "".join([word + "\n" for word in self._lexicon.shown(words)]).encode()
        finds = Finds(np.argsort(np.argsort(words)).astype(np.uint32), starts, moves)
        return Solution, (
            self._board,
            Lexicon(folded, spelt, self._lexicon.fold),
            self._rules,
            finds,
        )

    @functools.cached_property
    def _finds(self) -> Finds:
        source = self._finds_or_search
        return source if isinstance(source, Finds) else source()

    @functools.cached_property
    def _lengths(self) -> Indices:
        return self._lexicon.lengths[self._finds.words]

    @functools.cached_property
    def _points(self) -> NDArray[np.int64]:
        return points_by_length(self._rules, int(self._lengths.max(initial=0)))[self._lengths]

    @functools.cached_property
    def _order(self) -> Indices:
        """The finds' places, in the order of `words`."""
        return longest_first(self._finds.words, self._lengths)

    @functools.cached_property
    def _places(self) -> dict[str, int]:
        keys = self._lexicon.keys.decode(self._finds.words)
        return dict(zip(keys, range(len(keys)), strict=True))

    def _place(self, word: object) -> int:
        key = fold_text(word, self._lexicon.fold) if isinstance(word, str) else ""
        if key not in self._places:
            raise KeyError(word)
        return self._places[key]
