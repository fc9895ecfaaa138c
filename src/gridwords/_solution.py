"""The words that a search found."""

import functools
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridwords._board import Board
from gridwords._errors import quote
from gridwords._folding import fold_text
from gridwords._kernels.ranking import longest_first
from gridwords._lexicon import Indices, Lexicon
from gridwords._rules import Rules, points_by_length
from gridwords._search.finds import Finds, Path, Scored


class Solution:
    """Each word on a board, once, with its points and one path. `solve` makes it."""

    def __init__(self, board: Board, lexicon: Lexicon, rules: Rules, found: Finds | Scored) -> None:
        self._board, self._lexicon, self._rules, self._found = board, lexicon, rules, found

    @property
    def board(self) -> Board:
        """The board that was searched."""
        return self._board

    @property
    def words(self) -> list[str]:
        """A new list of the words: longest first, then in the order of their folded forms."""
        return self._lexicon.shown(self._numbers)

    @property
    def score(self) -> int:
        """The sum of the words' points."""
        return self._found.score if isinstance(self._found, Scored) else int(self._points.sum())

    def path(self, word: str) -> Path:
        """The cells that spell a word, as (row, column). KeyError if it was not found."""
        return self._path_at(self._rank(word))

    def points(self, word: str) -> int:
        """What a word scores. KeyError if it was not found."""
        return int(self._points[self._rank(word)])

    def __len__(self) -> int:
        return len(self._numbers)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __contains__(self, word: object) -> bool:
        try:
            self._rank(word)
        except KeyError:
            return False
        return True

    def __repr__(self) -> str:
        rows, columns = self._board.shape
        first = self._lexicon.shown(self._numbers[:3])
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

    def _is_empty(self) -> bool:
        """Whether there are no words; quicker than `len`, which puts them in order."""
        return not len(self._found.words)

    def _path_at(self, rank: int) -> Path:
        return self._finds.path(self._order[rank], self._board.shape[1])

    def _rank(self, word: object) -> int:
        key = fold_text(word, self._lexicon.fold) if isinstance(word, str) else ""
        if key not in self._ranks:
            raise KeyError(word)
        return self._ranks[key]

    @functools.cached_property
    def _finds(self) -> Finds:
        return self._found.search() if isinstance(self._found, Scored) else self._found

    @functools.cached_property
    def _order(self) -> Indices:
        """By rank in `words`, the place among the finds."""
        return longest_first(self._finds.words, self._lexicon.lengths[self._finds.words])

    @functools.cached_property
    def _numbers(self) -> Indices:
        """By rank, the word's number in the list."""
        if isinstance(self._found, Finds):
            return self._found.words[self._order]
        numbers = np.frombuffer(self._found.words, np.uint32)
        lengths = self._lexicon.lengths[numbers]
        long_enough = np.count_nonzero(lengths >= min(self._rules.min_length, 1 << 31))
        return numbers[longest_first(numbers, lengths)[:long_enough]]

    @functools.cached_property
    def _lengths(self) -> Indices:
        return self._lexicon.lengths[self._numbers]

    @functools.cached_property
    def _points(self) -> NDArray[np.int64]:
        return points_by_length(self._rules, int(self._lengths.max(initial=0)))[self._lengths]

    @functools.cached_property
    def _ranks(self) -> dict[str, int]:
        return {key: rank for rank, key in enumerate(self._lexicon.keys.decode(self._numbers))}
