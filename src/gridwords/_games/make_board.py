"""`make_board`: lays the words to include, and changes the other cells until the board suits."""

import dataclasses
import functools
import math
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridwords._base import limits
from gridwords._base.arguments import check_shape, whole_number
from gridwords._base.deadline import Deadline, poll
from gridwords._base.errors import InputError, quote, warn, without_warnings
from gridwords._base.public import public
from gridwords._board import Board, Source, cells_of
from gridwords._cells import used_tiles
from gridwords._games.accidents import AccidentFinder
from gridwords._games.dice import Letters, draw_tiles, letter_weights, seeded
from gridwords._games.puzzles.layout import misfit, puzzle_words
from gridwords._games.puzzles.letters import warn_if_no_rude_list
from gridwords._games.puzzles.masks import Mask, Outline
from gridwords._games.puzzles.packer import Packer
from gridwords._games.puzzles.word_lists import WordList, WordLists, avoided_words, listed_words
from gridwords._matches import CellPath
from gridwords._rules.rules import Preset, Rules, as_rules, moves_of, refuse_swaps, without_values
from gridwords._rules.values import has_value
from gridwords._search.many import score_many
from gridwords._search.paths import paths
from gridwords._search.solve import solve
from gridwords._solution import Solution, matches_of
from gridwords._trie import Trie, Words, as_trie, fold_of
from gridwords._words.folding import Fold
from gridwords._words.tiles import HOLE, is_letter

Cell = tuple[int, int]
Tiles = NDArray[np.str_]

CANDIDATES = 16  # changed boards that are compared in each round
COUNTED = 8  # of those, with the fewest words to avoid, whose words are counted
STALLED_ROUNDS = 20  # and as many again for each 16 cells, before all starts again
MOVES_PER_WORD = 50  # of the packer


@public
def make_board(
    rows: int,
    columns: int,
    words: Words = None,
    rules: Rules | Preset = "boggle",
    *,
    include: Iterable[str] = (),
    word_count: tuple[int, int] | None = None,
    every_cell: bool = False,
    avoid: WordList | None = None,
    allow_rude: bool = False,
    mask: Source | None = None,
    letters: Letters = "english",
    fold: Fold | None = None,
    seed: int | None = None,
    timeout: float | None = 30,
) -> Solution:
    """The solution of a random board that meets some conditions, and spells nothing rude.

    Args:
        rows, columns: The board's size.
        words, rules, fold: As for `solve`.
        include: The words that must be there. A list of your own must have them.
        word_count: The least and the most words that the board may have.
        every_cell: Each cell lies on some path of some word.
        avoid, allow_rude, mask, seed, timeout: As for `make`.
        letters: As for `random_board`, but no dice. With a list of your own, the default draws
            letters as often as that has them; `Trie.english()` then gives English ones.

    >>> found = gw.make_board(4, 4, include=["pumpkin"], word_count=(60, 90), seed=1)
    >>> "pumpkin" in found, 60 <= len(found) <= 90
    (True, True)
    """
    shape, rules = check_shape(rows, columns), as_rules(rules)
    refuse_swaps(rules, "make_board")
    if math.prod(shape) > limits.MADE_BOARD_CELLS:
        raise InputError(
            f"{rows}x{columns} is over the limit of {limits.MADE_BOARD_CELLS} cells for a board "
            "with constraints; make a smaller one, or a random one"
        )
    if isinstance(include, str):
        raise InputError(f"include must be a list of words; write [{quote(include)}]")
    band, generator = _checked_band(word_count), seeded(seed)

    with Deadline(timeout):
        trie = as_trie(words, fold)
        own_fold = fold_of(trie)
        wanted = listed_words(include, "include", own_fold)
        trie = with_included(trie, wanted, is_bundled=words is None)
        lists = WordLists(wanted, avoided_words(avoid, allow_rude, own_fold), own_fold, {})
        constraints = _Constraints(trie, rules, lists, band, bool(every_cell))
        is_open = Outline(*shape, mask).cells(shape)
        if words is not None and isinstance(letters, str) and letters == "english":
            letters = _own_letters(trie, rules)
        search = _Search(constraints, is_open, letters, generator)
        try:
            with without_warnings():
                board = search.run()
        except TimeoutError as error:
            advice = "ask for less, such as a wider word count, or allow more time"
            raise TimeoutError(f"{error}, and found no such board; {advice}") from None
        warn_if_no_rude_list(used_tiles(cells_of(board)), lists.avoided.values())
        return solve(board, trie, rules)


def _checked_band(word_count: Any) -> tuple[float, float]:
    if word_count is None:
        return 0, math.inf
    if not isinstance(word_count, tuple | list) or len(word_count) != 2:
        raise InputError(f"word_count must be (least, most), not {quote(word_count)}")
    least = whole_number(word_count[0], "word_count: the least", 0)
    return least, whole_number(word_count[1], "word_count: the most", least)


def with_included(trie: Trie, included: Iterable[str], is_bundled: bool) -> Trie:
    """A game judges its players by its own list, so that must have the words."""
    if not (unlisted := [word for word in included if word not in trie]):
        return trie
    if not is_bundled:
        raise InputError(
            f"the word list lacks {quote(unlisted[0])}, so a player who found it would be told "
            "that it is no word; add it to the list"
        )
    warn(
        f"the bundled list lacks {quote(unlisted[0])}; judge players by this board's own words, "
        "which have it"
    )
    return trie | Trie(unlisted, fold=fold_of(trie))


def _own_letters(trie: Trie, rules: Rules) -> Letters:
    weights = letter_weights(trie).items()
    return {
        c: n for c, n in weights if is_letter(c[0]) and has_value(c, rules, fold_of(trie))
    } or trie


@functools.lru_cache(maxsize=8)
def _trie_of(keys: tuple[str, ...], fold: str) -> Trie:
    return Trie(keys, fold=fold)


class _Fault(NamedTuple):
    cells: set[Cell]  # of which one is to change
    must_change: bool = True  # even if the count gets worse
    wants_words: bool = False  # since those cells lie on none


class _Constraints:
    """What a board must meet."""

    def __init__(
        self,
        trie: Trie,
        rules: Rules,
        lists: WordLists,
        band: tuple[float, float],
        every_cell: bool,
    ) -> None:
        self._trie, self._every_cell = trie, every_cell
        self.rules = dataclasses.replace(without_values(rules), scoring=(1,))  # to count words
        self._any_length = dataclasses.replace(self.rules, min_length=1)
        self.included = puzzle_words(lists, self.rules)
        self._avoided = _trie_of(tuple(lists.avoided.values()), lists.fold)
        self._least, self._most = band
        if band[1] < len(lists.wanted) or self._least > len(trie):
            raise InputError(
                f"word_count cannot be met with {len(lists.wanted):,} words to include and "
                f"{len(trie):,} in the list; widen it"
            )

    def nearest(self, boards: Tiles, wants_words: bool) -> tuple[Tiles, float]:
        """The board that comes nearest to suiting, as far as counting tells, and its distance; or
        else the one with the most words."""
        avoided = score_many(boards, self._avoided, self._any_length, workers=1)
        cleanest = np.argsort(avoided, kind="stable")[:COUNTED]
        boards, avoided, counts = boards[cleanest], avoided[cleanest], np.zeros(COUNTED, np.int64)
        if wants_words or self._least > 0 or self._most < math.inf:
            counts = score_many(boards, self._trie, self.rules, workers=1)
        off = np.maximum(self._least - counts, counts - self._most).clip(0)
        distances = avoided + np.log1p(off) / 2
        at = np.lexsort([-counts, avoided])[0] if wants_words else distances.argmin()
        return boards[at], distances[at]

    def fault(self, board: Board, included: list[set[Cell]], free: set[Cell]) -> _Fault | None:
        """The cheap checks come first."""

        def accidents(some: Iterable[CellPath]) -> Iterator[set[Cell]]:
            return (own for own in map(set, some) if not any(map(own.issubset, included)))

        avoided = solve(board, self._avoided, self._any_length, workers=1)
        if accident := next(accidents(matches_of(avoided).paths(board.shape[1])), None):
            return _Fault(accident & free)
        found = solve(board, self._trie, self.rules, workers=1)
        if unused := self._unused(found, free):
            return _Fault(unused, wants_words=True)
        if not self._least <= len(found) <= self._most:
            return _Fault(free, must_change=False)
        every = paths(board, avoided.words, self._any_length, fold=self._fold) if avoided else ()
        return next(
            (_Fault(accident & free) for accident in accidents(path for _, path in every)), None
        )

    def _unused(self, found: Solution, cells: set[Cell]) -> set[Cell]:
        if not self._every_cell:
            return set()
        board = found.board
        if len(found) > len(cells):  # then one path of each word nearly always will do
            return cells.difference(*matches_of(found).paths(board.shape[1]))
        return cells.difference(*(path for _, path in paths(board, self._trie, self.rules)))

    @property
    def _fold(self) -> str:
        return fold_of(self._trie)


class _Search:
    def __init__(
        self,
        constraints: _Constraints,
        is_open: Mask,
        letters: Letters,
        generator: "np.random.Generator",
    ) -> None:
        self._constraints, self._is_open, self._generator = constraints, is_open, generator
        self._draw = draw_tiles(letters, generator)
        self._tiles = [
            HOLE,
            *dict.fromkeys(tile for word in constraints.included for tile in word.tiles),
        ]

    def run(self) -> Board:
        while True:
            poll()
            if (laid := self._included_words()) and (board := self._filled(*laid)):
                return board

    def _included_words(self) -> tuple[Tiles, list[set[Cell]]] | None:
        """A board with holes on all other cells, and the words' cells. None if they did not fit."""
        words, rules, cells = (
            self._constraints.included,
            self._constraints.rules,
            int(self._is_open.sum()),
        )
        if not words:
            return np.full(self._is_open.shape, HOLE), []
        letters = [list(map(self._tiles.index, word.tiles)) for word in words]
        no_accidents = AccidentFinder([], moves_of(rules), poll)
        seed = int(self._generator.integers(1 << 63))
        packer = Packer(self._is_open, letters, [w.moves for w in words], no_accidents, seed, poll)
        if packer.pack(MOVES_PER_WORD * len(words), cells):
            own = [set(packer.path(word)) for word in range(len(words))]
            return np.array(self._tiles)[packer.letter_grid()], own
        if reason := misfit(words, self._is_open, cells, rules.straight):
            rows, columns = self._is_open.shape
            raise InputError(f"{reason} for {rows}x{columns}; make a larger board")
        return None

    def _filled(self, laid: Tiles, included: list[set[Cell]]) -> Board | None:
        """None if the search stalls."""
        is_free = self._is_open & (laid == HOLE)
        free = {(row, column) for row, column in np.argwhere(is_free).tolist()}
        drawn = self._draw((CANDIDATES, *laid.shape))
        candidates = np.where(is_free, drawn, laid)
        tiles, distance, least, stalled = candidates[0], math.inf, math.inf, 0
        fault: _Fault | None = _Fault(free)
        while fault and stalled < STALLED_ROUNDS * (1 + len(free) // 16):
            nearest, its_distance = self._constraints.nearest(candidates, fault.wants_words)
            if fault.must_change or its_distance <= distance:
                tiles, distance = nearest, its_distance
            least, stalled = min(least, distance), (stalled + 1) * (distance >= least)
            if not (fault := self._constraints.fault(board := Board(tiles), included, free)):
                return board
            if not fault.cells:
                break
            candidates = self._changed(tiles, sorted(fault.cells))
        return None

    def _changed(self, tiles: Tiles, cells: list[Cell]) -> Tiles:
        """Copies of a board, each with a new letter on one of some cells."""
        candidates, width = np.repeat(tiles[None], CANDIDATES, axis=0), tiles.shape[1]
        places = np.array([row * width + column for row, column in cells])
        chosen = places[self._generator.integers(len(cells), size=CANDIDATES)]
        candidates.put(chosen + tiles.size * np.arange(CANDIDATES), self._draw((CANDIDATES,)))
        return candidates
