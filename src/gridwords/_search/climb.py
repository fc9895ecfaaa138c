"""`optimize`: a beam search for high-scoring boards, started afresh whenever it stalls."""

import math
from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from gridwords._board import Board
from gridwords._cells import Cells
from gridwords._dice import seeded
from gridwords._errors import InputError, board_shape
from gridwords._lexicon import Lexicon
from gridwords._rules import Rules, as_rules
from gridwords._search.batch import Scorer, Scores
from gridwords._search.crew import Crew, Deadline, check_seconds, crew_size
from gridwords._search.solve import solve_checked
from gridwords._solution import Solution
from gridwords._tiles import HOLES, WILDCARDS, fault_in
from gridwords._trie import Words, as_lexicon

Boards = NDArray[np.uint8]  # a row of tile numbers for each

BEAM = 40
TRIES = 200  # changes tried on each board of the beam
BEAM_CELLS = 1000  # at most, so that large boards get more rounds in place of a wide beam


def optimize(
    rows: int,
    columns: int,
    words: Words = None,
    rules: Rules | str = "boggle",
    *,
    seconds: float = 10,
    seed: int | None = None,
    workers: int | None = None,
) -> Solution:
    """The solution of the best board that a local search finds in `seconds`."""
    return best_within(
        (rows, columns), as_lexicon(words, None), as_rules(rules), seconds, seed, workers
    )


def best_within(
    shape: tuple[int, int],
    lexicon: Lexicon,
    rules: Rules,
    seconds: float,
    seed: int | None,
    workers: int | None,
    report: Callable[[int], object] = lambda best_score: None,
) -> Solution:
    """As `optimize`; `report` is told the best score so far after each round."""
    shape = board_shape(*shape)
    if math.isinf(check_seconds(seconds, "seconds")):
        raise InputError("seconds must be finite, since the search never ends by itself")
    with Crew(crew_size(workers, worthwhile=True), Deadline(seconds)) as crew:
        climber = _Climber(shape, lexicon, Scorer(lexicon, rules, crew), seeded(seed))
        best, best_score = climber.random_boards(1)[0], -math.inf
        try:
            for board, score in climber.leaders():
                if score > best_score:
                    best, best_score = board, score
                report(int(best_score))
        except TimeoutError:
            pass
    cells = Cells(best.reshape(shape).copy(), climber.tiles)
    return solve_checked(Board(cells), lexicon, rules, workers, Deadline(None))


class _Climber:
    def __init__(
        self,
        shape: tuple[int, int],
        lexicon: Lexicon,
        scorer: Scorer,
        generator: "np.random.Generator",
    ) -> None:
        self._shape, self._scorer, self._generator = shape, scorer, generator
        self._cells = shape[0] * shape[1]
        self._width = max(1, min(BEAM, BEAM_CELLS // self._cells))
        self._tries = max(2, min(TRIES, TRIES * BEAM_CELLS // self._cells))
        usable = (c for c in lexicon.letters if not (c in HOLES or c in WILDCARDS or fault_in(c)))
        self.tiles = tuple(usable)[:256]
        if not self.tiles:
            raise InputError("the word list has no letters to make a board of; give another")
        counts = np.array([lexicon.letters[tile] for tile in self.tiles], float)
        self._odds = counts / counts.sum()
        self._symmetries = _symmetries(shape)

    def leaders(self) -> Iterator[tuple[Boards, int]]:
        """The best board of each round, with its score, without end."""
        while True:
            beam, scores = np.empty((0, self._cells), np.uint8), np.empty(0, np.int64)
            candidates = self.random_boards(self._width * self._tries // 2)
            while len(candidates):
                known = len(beam)
                boards = np.concatenate([beam, candidates])
                boards = boards[self._first_of_each(boards)]
                scores = np.concatenate([scores, self._score(boards[known:])])
                kept = np.argsort(-scores, kind="stable")[: self._width]
                beam, scores = boards[kept], scores[kept]
                yield beam[0], int(scores[0])
                candidates = self._changed(beam[kept >= known])

    def random_boards(self, count: int) -> Boards:
        return self._letters(count * self._cells).reshape(count, self._cells)

    def _letters(self, count: int) -> NDArray[np.uint8]:
        return self._generator.choice(len(self.tiles), count, p=self._odds).astype(np.uint8)

    def _score(self, boards: Boards) -> Scores:
        return self._scorer.stack(Cells(boards, self.tiles), self._shape)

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


def _symmetries(shape: tuple[int, int]) -> NDArray[np.uint64]:
    """A column of hash weights for each way to mirror or turn the board onto itself."""
    weights = seeded(0).integers(1 << 63, size=shape, dtype=np.uint64)
    views = [weights, weights[::-1], weights[:, ::-1], weights[::-1, ::-1]]
    if shape[0] == shape[1]:
        views += [view.T for view in views]
    return np.stack([view.ravel() for view in views], axis=1)
