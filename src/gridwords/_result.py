"""What one search found, as the layers above read it. `Solution` is its public face."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from gridwords._caching import cached_property
from gridwords._cells import AnyCells
from gridwords._finds import Finds, Path
from gridwords._folding import fold_text
from gridwords._lexicon import Indices, Lexicon
from gridwords._rules import Rules


class Result:
    """Words are known by their rank: longest first, then in the order of their folded forms."""

    rare_count = 0  # of words that `with_last` has set apart

    def __init__(self, cells: AnyCells, lexicon: Lexicon, rules: Rules, finds: Finds) -> None:
        self.cells, self.lexicon, self.rules, self._finds = cells, lexicon, rules, finds

    def __len__(self) -> int:
        return len(self._finds.entries)

    @property
    def score(self) -> int:
        return self._finds.score

    @cached_property
    def ranked(self) -> Finds:
        """Made on first use, since a caller may want the score alone."""
        self._finds = self._finds.ranked()
        return self._finds

    @property
    def numbers(self) -> Indices:
        """By rank, like the next two: the word's number in the list."""
        return self.ranked.entries["word"]

    @property
    def lengths(self) -> Indices:
        return self.ranked.entries["length"]

    @property
    def points(self) -> NDArray[np.int64]:
        return self.ranked.entries["points"]

    def stats(self) -> tuple[int, int, int]:
        """The score, the number of words, and the letters of the longest."""
        return self.score, len(self), int(self._finds.entries["length"].max(initial=0))

    def by_points(self) -> "Result":
        """The same, but ranked by falling points first."""
        return self._reordered(np.argsort(-self.points, kind="stable"))

    def with_last(self, are_rare: list[bool]) -> "Result":
        """The same, but with some words, given by rank, set apart at the end."""
        result = self._reordered(np.argsort(are_rare, kind="stable"))
        result.rare_count = sum(are_rare)
        return result

    def _reordered(self, ranks: NDArray[np.intp]) -> "Result":
        result = Result(self.cells, self.lexicon, self.rules, self.ranked)
        result.ranked = self.ranked._replace(entries=self.ranked.entries[ranks])
        return result

    def words(self, limit: int | None = None) -> list[str]:
        return self.lexicon.shown(self.numbers[:limit])

    def paths(self) -> Iterator[Path]:
        return self.ranked.paths(self.cells.shape[1])

    def path(self, rank: int) -> Path:
        return self.ranked.path(rank, self.cells.shape[1])

    def rank(self, word: object) -> int | None:
        """None if the word was not found."""
        if not isinstance(word, str):
            return None
        return self._ranks.get(fold_text(word, self.lexicon.fold))

    @cached_property
    def _ranks(self) -> dict[str, int]:
        return {key: rank for rank, key in enumerate(self.lexicon.keys.decode(self.numbers))}
