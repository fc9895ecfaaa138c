"""The words that a search found."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from gridwords._base.caching import cached_property
from gridwords._base.errors import quote
from gridwords._base.public import public
from gridwords._board import Board, cells_of
from gridwords._matches import CellPath, Matches
from gridwords._rules.rules import Rules, scoring_of
from gridwords._words.folding import fold_text
from gridwords._words.lexicon import Lexicon

if TYPE_CHECKING:
    from gridwords._render.listing import Listing


@public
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
        board, lexicon, rules, matches = pickled
        self.__setstate__(
            {
                "board": board,
                "rules": rules,
                "fold": lexicon.fold,
                "words": lexicon.shown(matches.words),
                "points": [scoring_of(rules).points(n) for n in lexicon.lengths[matches.words]],
                "starts": matches.starts,
                "moves": matches.moves.tobytes(),
            }
        )

    @property
    def board(self) -> Board:
        """The board that was searched."""
        return self._board

    @property
    def words(self) -> list[str]:
        """A new list of the words: longest first, then in the order of their folded forms."""
        return self._words(None)

    @property
    def score(self) -> int:
        """The sum of the words' points."""
        return self._matches.score

    def path(self, word: str) -> CellPath:
        """The cells that spell `word`, as (row, column). KeyError if it was not found.

        >>> gw.solve("ca/st").path("cat")
        ((0, 0), (0, 1), (1, 1))
        """
        return self._ranked.path(self._rank(word), self._board.shape[1])

    def points(self, word: str) -> int:
        """What `word` scores. KeyError if it was not found.

        >>> gw.solve("ca/st", rules="word-hunt").points("cats")
        400
        """
        return int(self._ranked.entries["points"][self._rank(word)])

    def swaps(self, word: str) -> dict[tuple[int, int], str]:
        """The cells of `word`'s path that are swapped, each with its new letter.

        >>> gw.solve("ca/st", ["cart"], gw.Rules(swaps=1)).swaps("cart")
        {(1, 0): 'r'}
        """
        path, number = self.path(word), self._ranked.entries["word"][self._rank(word)]
        return {path[step]: letter for step, letter in self._swapped_steps.get(int(number), ())}

    def records(self) -> list[dict[str, Any]]:
        """Each word with its points and its path, ready for JSON or a DataFrame.

        Under rules with swaps, `swaps` has the (row, column, letter) of each.

        >>> gw.solve("ca/st", ["cat"]).records()
        [{'word': 'cat', 'points': 1, 'path': ((0, 0), (0, 1), (1, 1))}]
        """
        scores, paths = self._ranked.entries["points"], self._ranked.paths(self._board.shape[1])
        fields = zip(self.words, scores.tolist(), paths, strict=True)
        records: list[dict[str, Any]] = [
            {"word": word, "points": points, "path": path} for word, points, path in fields
        ]
        for record, swaps in zip(records, self._ranked_swaps(), strict=False):
            record["swaps"] = tuple((*record["path"][step], letter) for step, letter in swaps)
        return records

    def __len__(self) -> int:
        return len(self._matches.entries)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and fold_text(word, self._lexicon.fold) in self._ranks

    def __repr__(self) -> str:
        rows, columns = self._board.shape
        sample = ", ".join([*map(quote, self._words(3)), "..."][: min(len(self), 4)])
        summary = f"{rows}x{columns}: {len(self):,} words, {self.score:,} points"
        return f"<Solution {summary}{': ' * bool(sample)}{sample}>"

    def _repr_html_(self) -> str:
        from gridwords._render.notebook import solution_fragment

        return solution_fragment(listing_of(self))

    def __getstate__(self) -> dict[str, Any]:
        return {
            "board": self._board,
            "rules": self._rules,
            "fold": self._lexicon.fold,
            "words": self.words,
            "points": self._ranked.entries["points"].tolist(),
            "starts": self._ranked.entries["start"].tolist(),
            "moves": self._ranked.moves_in_order(),
            "swaps": self._ranked_swaps(),
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        keys = _distinct_keys(state["words"], state["fold"])
        folded, spelt = ("\n".join([*lines, ""]).encode() for lines in (keys, state["words"]))
        lexicon = Lexicon(folded, spelt, state["fold"])
        number_of = {key: n for n, key in enumerate(lexicon.keys.text.decode().split("\n"))}
        numbers = [number_of[key] for key in keys]
        self._board: Board = state["board"]
        self._lexicon: Lexicon = lexicon
        self._rules: Rules = state["rules"]
        self._matches: Matches = Matches.of(
            state["moves"],
            word=numbers,
            length=lexicon.lengths[numbers],
            points=state["points"],
            start=state["starts"],
        )
        self._swapped_steps = dict(zip(numbers, state.get("swaps", ()), strict=False))

    @cached_property
    def _swapped_steps(self) -> dict[int, list[tuple[int, str]]]:
        swaps = self._matches.swaps
        return swaps.by_word(self._lexicon.keys) if swaps else {}

    def _ranked_swaps(self) -> list[list[tuple[int, str]]]:
        """Empty if the rules have none."""
        words = self._ranked.entries["word"].tolist() if self._rules.swaps else []
        return [self._swapped_steps[word] for word in words]

    @cached_property
    def _ranked(self) -> Matches:
        """Sorted on first use, since a caller may want the score alone."""
        self._matches = self._matches.ranked()
        return self._matches

    @cached_property
    def _ranks(self) -> dict[str, int]:
        keys = self._lexicon.keys.decode(self._ranked.entries["word"])
        return {key: rank for rank, key in enumerate(keys)}

    def _rank(self, word: str) -> int:
        if word not in self:
            raise KeyError(word)
        return self._ranks[fold_text(word, self._lexicon.fold)]

    def _words(self, limit: int | None) -> list[str]:
        return self._lexicon.shown(self._ranked.entries["word"][:limit])


def _distinct_keys(words: list[str], fold: str) -> list[str]:
    """Words that an earlier release told apart stay apart, by a mark that counts as no letter."""
    keys: dict[str, None] = {}
    for word in words:
        key = fold_text(word, fold)
        while not key or key in keys:
            key += "\u034f"
        keys[key] = None
    return list(keys)


def solution_of(board: Board, lexicon: Lexicon, rules: Rules, matches: Matches) -> Solution:
    solution = Solution.__new__(Solution)
    solution._board, solution._lexicon = board, lexicon
    solution._rules, solution._matches = rules, matches
    return solution


def listing_of(solution: Solution) -> "Listing":
    """What is needed to show it."""
    from gridwords._render.listing import Listing, WordPaths

    found = WordPaths(solution.words, solution._ranked)
    return Listing(cells_of(solution.board), solution._rules, found, solution.swaps)


def matches_of(solution: Solution) -> Matches:
    """The lengths, points and paths of `solution.words`, as arrays."""
    return solution._ranked
