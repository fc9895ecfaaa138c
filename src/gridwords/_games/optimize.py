"""`optimize`: a beam search for high-scoring boards, started afresh whenever it stalls."""

import contextlib
import functools
import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridwords._base import limits
from gridwords._base.arguments import check_seconds, check_shape
from gridwords._base.deadline import Deadline
from gridwords._base.errors import InputError, without_warnings
from gridwords._base.public import public
from gridwords._games.dice import letter_weights, seeded
from gridwords._rules.rules import Preset, Rules, as_rules, bonuses_of, directions_of
from gridwords._rules.values import check_bonuses, has_value
from gridwords._search.many import score_many
from gridwords._search.solve import solve
from gridwords._solution import Solution
from gridwords._trie import Trie, Words, as_trie, fold_of

Boards = NDArray[np.uint8]  # a row of tile numbers for each

BEAM = 40
TRIES = 200  # changes tried on each board of the beam
BEAM_CELLS = 1000  # at most, so that large boards get more rounds in place of a wide beam


@public
def optimize(
    rows: int,
    columns: int,
    words: Words = None,
    rules: Rules | Preset = "boggle",
    *,
    seconds: float = 10,
    seed: int | None = None,
    workers: int | None = None,
) -> Solution:
    """The solution of the best board that a local search finds.

    Args:
        rows, columns: The board's size.
        words, rules, workers: As for `solve`.
        seconds: How long to search.
        seed: Repeats the random choices; how far they get depends on the machine too.

    >>> gw.optimize(2, 2, ["cat", "act", "dog"], seconds=0.5, seed=1).words
    ['act', 'cat']
    """
    trie = as_trie(words, None)
    return best_within((rows, columns), trie, as_rules(rules), seconds, seed, workers)


def best_within(
    shape: tuple[int, int],
    trie: Trie,
    rules: Rules,
    seconds: float,
    seed: int | None,
    workers: int | None,
    report: Callable[[int], object] = lambda best_score: None,
) -> Solution:
    """As `optimize`; `report` is told the best score so far after each round."""
    check_bonuses(rules, shape := check_shape(*shape))
    if shape[0] * shape[1] > limits.OPTIMIZED_CELLS:
        raise InputError(
            f"{shape[0]}x{shape[1]} is over the limit of {limits.OPTIMIZED_CELLS:,} cells to "
            "optimize; search a smaller board, or make a random one"
        )
    if math.isinf(check_seconds(seconds, "seconds")):
        raise InputError("seconds must be finite, since the search never ends by itself")
    search = _BeamSearch(shape, trie, rules, workers, seeded(seed))
    best, best_score = search.random_boards(1)[0], -math.inf
    with without_warnings():
        with contextlib.suppress(TimeoutError), Deadline(seconds):
            for board, score in search.leaders():
                if score > best_score:
                    best, best_score = board, score
                report(int(best_score))
        return solve(search.spelt(best)[0], trie, rules, workers=workers)


class _BeamSearch:
    def __init__(
        self,
        shape: tuple[int, int],
        trie: Trie,
        rules: Rules,
        workers: int | None,
        generator: "np.random.Generator",
    ) -> None:
        self._shape, self._generator = shape, generator
        self._score_many = functools.partial(score_many, words=trie, rules=rules, workers=workers)
        self._cells = shape[0] * shape[1]
        self._width = max(1, min(BEAM, BEAM_CELLS // self._cells))
        self._tries = max(2, min(TRIES, TRIES * BEAM_CELLS // self._cells))
        weights = letter_weights(trie)
        valued = [tile for tile in weights if has_value(tile, rules, fold_of(trie))]
        tiles = list(valued or weights)[:256]
        self._tiles, counts = np.array(tiles), np.array([weights[tile] for tile in tiles], float)
        self._odds = counts / counts.sum()
        self._symmetries = _symmetries(shape, rules)

    def leaders(self) -> Iterator[tuple[Boards, int]]:
        """The best board of each round, with its score, without end."""
        while True:
            beam, scores = np.empty((0, self._cells), np.uint8), np.empty(0, np.int64)
            candidates = self.random_boards(self._width * self._tries // 2)
            while len(candidates):
                known = len(beam)
                boards = np.concatenate([beam, candidates])
                boards = boards[self._first_of_each(boards)]
                scores = np.concatenate([scores, self._score_many(self.spelt(boards[known:]))])
                kept = np.argsort(-scores, kind="stable")[: self._width]
                beam, scores = boards[kept], scores[kept]
                yield beam[0], int(scores[0])
                candidates = self._changed(beam[kept >= known])

    def random_boards(self, count: int) -> Boards:
        return self._letters(count * self._cells).reshape(count, self._cells)

    def spelt(self, boards: Boards) -> NDArray[np.str_]:
        strings: NDArray[np.str_] = self._tiles.take(boards)
        return strings.reshape(-1, *self._shape)

    def _letters(self, count: int) -> NDArray[np.uint8]:
        return self._generator.choice(len(self._tiles), count, p=self._odds).astype(np.uint8)

    def _changed(self, boards: Boards) -> Boards:
        """Copies of each board, with two cells swapped or one given another letter."""
        changed = np.repeat(boards, self._tries, axis=0)
        each = np.arange(len(changed))
        one, other = self._generator.integers(self._cells, size=(2, len(changed)))
        swaps = self._generator.random(len(changed)) < 0.4
        new = np.where(swaps, changed[each, other], self._letters(len(changed)))
        changed[each[swaps], other[swaps]] = changed[each[swaps], one[swaps]]
        changed[each, one] = new
        return changed

    def _first_of_each(self, boards: Boards) -> NDArray[np.intp]:
        """The boards that are no copy, mirror image or turn of an earlier one, by a hash."""
        hashes = (boards.astype(np.uint64) @ self._symmetries).min(axis=1)
        return np.sort(np.unique(hashes, return_index=True)[1])


def _symmetries(shape: tuple[int, int], rules: Rules) -> NDArray[np.uint64]:
    """A column of hash weights for each way to mirror or turn a board that keeps its score."""
    weights = seeded(0).integers(1 << 63, size=shape, dtype=np.uint64)
    compass = np.zeros((3, 3), bool)
    for down, right in directions_of(rules):
        compass[1 + down, 1 + right] = True
    bonuses = np.zeros(shape, "U2")
    for cell, name in bonuses_of(rules):
        bonuses[cell] = name
    kept = [
        view.ravel()
        for view, turned, moved in zip(*map(_views, (weights, compass, bonuses)), strict=True)
        if np.array_equal(turned, compass) and np.array_equal(moved, bonuses)
    ]
    return np.stack(kept, axis=1)


def _views(array: NDArray[Any]) -> list[NDArray[Any]]:
    mirrored = [array, array[::-1], array[:, ::-1], array[::-1, ::-1]]
    return mirrored + [view.T for view in mirrored]
