"""`make`: packs the words, fills the rest, and repairs what proof-reading finds."""

import dataclasses
import os
from collections import Counter, defaultdict

import numpy as np
from numpy.typing import NDArray

from gridwords._base import limits
from gridwords._base.arguments import clean_entry, whole_number
from gridwords._base.deadline import Deadline, poll
from gridwords._base.errors import InputError, quote
from gridwords._base.public import public
from gridwords._board import Board, Source, board_of
from gridwords._cells import Cells
from gridwords._games.puzzles.layout import misfit, puzzle_words, roomy_side
from gridwords._games.puzzles.letters import (
    accident_finder,
    spare_letters,
    tiles_of,
    warn_if_no_rude_list,
)
from gridwords._games.puzzles.levels import FALSE_START, WITH_FALSE_STARTS, at_level
from gridwords._games.puzzles.masks import Mask, Outline
from gridwords._games.puzzles.packer import Packer
from gridwords._games.puzzles.proofreader import Cell, Findings, Proofreader
from gridwords._games.puzzles.puzzle import Puzzle, puzzle_of
from gridwords._games.puzzles.word_lists import WordList, WordLists, checked_word_lists
from gridwords._rules.rules import Preset, Rules, as_rules
from gridwords._words.folding import Fold, fold_text
from gridwords._words.tiles import HOLE

_MOVES_PER_WORD = 200  # of the packer, before an attempt is given up
_ROUNDS = 300  # of repair, likewise


@public
def make(
    words: WordList,
    rows: int | None = None,
    columns: int | None = None,
    rules: Rules | Preset = "word-search",
    *,
    title: str | None = None,
    level: str | None = None,
    span: str | None = None,
    mask: Source | None = None,
    fill_outside: bool = False,
    message: str | None = None,
    avoid: WordList | None = None,
    allow_rude: bool = False,
    fold: Fold | None = None,
    seed: int | None = None,
    timeout: float | None = 30,
) -> Puzzle:
    """A puzzle that holds each word exactly once, none only inside another, and none to avoid.

    Args:
        words, title, avoid, allow_rude, fold: As for `check`.
        rows, columns: One alone gives a square; neither, a square that suits the words.
        rules: Their moves decide how the words run: `snake` and `boggle` make snaking puzzles.
            Under `strands` they use every cell once, so their letters decide the size.
        level: `easy` runs across and down, `medium` also diagonally, `hard` in all directions,
            and `expert` adds false starts.
        span: Under `strands`, the word that touches two opposite sides. It is added if need be.
        mask: `circle`, `donut`, `horseshoe`, `frame`, `diamond`, `heart` or `star`; a board whose
            holes are closed cells; or the `Path` of a picture, whose dark part is open.
        fill_outside: Closed cells get filler, so that the found words draw the shape.
        message: What the unused letters start with.
        seed: Gives the same puzzle on any machine, within one release.
        timeout: Seconds after which TimeoutError is raised.

    >>> puzzle = gw.make(["comet", "orbit", "Milky Way"], message="Look up!", seed=1)
    >>> puzzle.ok, puzzle.board.shape, puzzle.leftover[:6]
    (True, (8, 8), 'lookup')
    """

    rules = at_level(as_rules(rules), level)
    own_seed = int.from_bytes(os.urandom(8)) if seed is None else whole_number(seed, "seed", 0)
    if rules.exact_cover and (message or fill_outside):
        raise InputError("an exact cover has no filler; leave out message and fill_outside")
    if span is not None and not rules.exact_cover:
        raise InputError("span belongs to an exact cover; use the rules strands, or leave it out")

    with Deadline(timeout):
        lists = checked_word_lists(words, avoid, allow_rude, fold, limits.PUZZLE_WORDS)
        outline = Outline(rows, columns, mask)
        warn_if_no_rude_list(lists.wanted.values(), lists.avoided.values())
        if not rules.exact_cover:
            maker = _Maker(lists, rules, message, title, level == WITH_FALSE_STARTS)
            return maker.make(outline, fill_outside, own_seed)
        from gridwords._games.puzzles.make_cover import make_cover

        lists = lists if span is None else lists.with_word(clean_entry(span))
        span_key = span and fold_text(clean_entry(span), lists.fold)
        return make_cover(lists, rules, outline, span_key, title, own_seed % 2**64)


class _Maker:
    def __init__(
        self,
        lists: WordLists,
        rules: Rules,
        message: str | None,
        title: str | None,
        has_false_starts: bool,
    ) -> None:
        if not isinstance(message := message or "", str):
            raise InputError(f"message must be a string, not {quote(message)}")
        self.words, self.is_straight = puzzle_words(lists, rules), rules.straight
        self.message = tiles_of(message, fold_text(" ".join(message.split()), lists.fold), rules)
        uses = Counter(tile for word in self.words for tile in word.tiles)
        spares = dict.fromkeys(spare_letters(uses, rules))
        self.tiles = (HOLE, *dict.fromkeys([*uses, *self.message, *spares]))
        self.number_of = {tile: number for number, tile in enumerate(self.tiles)}
        self.weights = np.array([uses[tile] for tile in self.tiles], np.int64)
        self.spare_weights = np.array([tile in spares for tile in self.tiles], np.int64)
        lists = lists.spelt_with(self.tiles)
        # A rude word can be read backward even in a puzzle whose own words run forward.
        watched = dataclasses.replace(rules, directions=None) if rules.straight else rules
        self.reader = Proofreader(lists, rules, title, " ".join(message.split()), watched)
        self.accidents = accident_finder(lists, self.number_of, watched)
        longer = [at for at, word in enumerate(self.words) if len(word.tiles) > FALSE_START]
        taken = {*lists.wanted.values(), *lists.avoided.values()}
        starts = {at: "".join(self.words[at].tiles[:FALSE_START]) for at in longer}
        self.false_starts = [at for at in longer if has_false_starts and starts[at] not in taken]
        self.fewest_false_starts = min(len(self.false_starts), -(-len(longer) // 2))

    def make(self, outline: Outline, fill_outside: bool, seed: int) -> Puzzle:
        spare = len(self.message) + FALSE_START * self.fewest_false_starts
        side = roomy_side(self.words, spare, outline, self.is_straight)
        while True:
            is_open = outline.cells(outline.shape or outline.shape_for(side))
            cells = is_open.size if fill_outside else int(is_open.sum())
            most_covered = min(cells - len(self.message), int(is_open.sum()))
            size = f"{len(is_open)}x{is_open.shape[1]}"
            advice = _advice(max(side, min(is_open.shape) + 1))
            if reason := misfit(self.words, is_open, most_covered, self.is_straight):
                if outline.shape is None:  # a larger mask need not have the longer lines
                    side += 1
                    continue
                raise InputError(f"{reason} for {size}; {advice}")
            attempt = _Attempt(self, is_open, fill_outside, seed % 2**64)
            try:
                if (puzzle := attempt.valid_puzzle(most_covered)) is not None:
                    return puzzle
            except TimeoutError as error:
                if cells >= side * side:  # so room is not what it lacks
                    advice = "allow more time, or ask for a smaller puzzle"
                failure = f"{error}, and found no valid puzzle of {size}"
                raise TimeoutError(f"{failure}; {advice}") from None
            side += outline.shape is None
            seed = attempt.packer.below(2**32)


def _advice(side: int) -> str:
    if side * side > limits.PUZZLE_CELLS:
        return "give fewer or shorter words"
    return f"try {side}x{side} or more"


class _Attempt:
    def __init__(self, maker: _Maker, is_open: Mask, fill_outside: bool, seed: int) -> None:
        self._maker, self._words = maker, maker.words
        letters = [[maker.number_of[tile] for tile in word.tiles] for word in self._words]
        moves = [word.moves for word in self._words]
        self.packer = Packer(is_open, letters, moves, maker.accidents, seed, poll)
        self._is_filled = is_open | bool(fill_outside)

    def valid_puzzle(self, most_covered: int) -> Puzzle | None:
        """None if the attempt stalls."""
        maker, has_filled = self._maker, False
        for _ in range(_ROUNDS):
            poll()
            if not self.packer.pack(_MOVES_PER_WORD * len(self._words), most_covered):
                return None
            grid, is_free = self._grid_with_message()
            if not self._add_false_starts(grid, is_free):
                return None
            if (board := self._filled_board(grid, is_free)) is None:
                self.packer.evict(self.packer.below(len(self._words)))
                continue
            has_filled, findings = True, maker.reader.findings(board)
            if not self._repair(findings):
                return puzzle_of(maker.reader.report(board, findings))
        if not has_filled:
            raise InputError(
                "the words have too few different letters to fill the grid without spelling them "
                "again; add a longer word"
            )
        return None

    def _grid_with_message(self) -> tuple[NDArray[np.int32], Mask]:
        """The words, and the message on the first free cells; and the cells that are left."""
        maker, grid = self._maker, self.packer.letter_grid()
        is_free = self._is_filled & (grid == 0)
        places = np.flatnonzero(is_free)[: len(maker.message)]
        grid.flat[places] = [maker.number_of[tile] for tile in maker.message]
        is_free.flat[places] = False
        return grid, is_free

    def _add_false_starts(self, grid: NDArray[np.int32], is_free: Mask) -> bool:
        """Say whether there are enough."""
        words, fewest = self._maker.false_starts, self._maker.fewest_false_starts
        if not fewest:
            return True
        shuffled = sorted(words, key=lambda _: self.packer.below(2**32))
        return self.packer.add_false_starts(grid, is_free, shuffled, FALSE_START, fewest) == fewest

    def _filled_board(self, grid: NDArray[np.int32], is_free: Mask) -> Board | None:
        maker = self._maker
        filled = self.packer.filled(grid, is_free, maker.weights, maker.spare_weights)
        return None if filled is None else board_of(Cells(filled.astype(np.uint32), maker.tiles))

    def _repair(self, findings: Findings) -> bool:
        """Move a word away from each accidental word, and each word that lies inside a longer one.

        Say whether there was any such fault.
        """
        alone, unwanted = findings.alone, findings.unwanted
        paths = list(map(self.packer.path, range(len(self._words))))
        words_on: dict[Cell, list[int]] = defaultdict(list)
        own: dict[str, frozenset[Cell]] = {}
        for number, (word, path) in enumerate(zip(self._words, paths, strict=True)):
            own |= dict.fromkeys(word.keys, frozenset(path))
            for cell in path:
                words_on[cell].append(number)
        hidden = [
            number
            for number, word in enumerate(self._words)
            if any(own[key] not in alone[key] for key in word.keys)
        ]
        accidents = [cells for key, found in alone.items() for cells in found if cells != own[key]]
        accidents += [cells for found in unwanted.values() for cells in found]
        moved: set[Cell] = set()
        for accident in sorted(map(sorted, accidents)):
            if moved.isdisjoint(accident):
                # One that lies in the message alone is broken up when some word moves into it.
                owners = [n for cell in accident for n in words_on[cell]] or range(len(paths))
                self.packer.evict(number := owners[self.packer.below(len(owners))])
                moved.update(paths[number])
        for number in hidden:
            self.packer.evict(number)
        return bool(accidents or hidden)
