"""`make`: packs the clues, fills the rest, and mends what proof-reading finds."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from gridwords._board import Source
from gridwords._cells import Cells
from gridwords._deadline import Deadline
from gridwords._errors import InputError, quote, shape_to_make, whole_number
from gridwords._folding import fold_text
from gridwords._kernels.pack.packer import Packer
from gridwords._proof import Proof
from gridwords._puzzle import Puzzle, puzzle_of
from gridwords._puzzles.check import Cell, Occurrences, Proofreader
from gridwords._puzzles.clues import Clues, WordList, checked_clues
from gridwords._puzzles.layout import (
    Strand,
    misfit,
    rest_of_alphabet,
    roomy_side,
    strands_of,
    tiles_of,
)
from gridwords._puzzles.masks import Mask, drawn_mask, named_mask
from gridwords._rules import Rules, as_rules
from gridwords._tiles import HOLE

_MOVES_A_WORD = 200  # of the packer, before an attempt is given up
_ROUNDS = 300  # of mending, likewise


def make(
    words: WordList,
    rows: int | None = None,
    columns: int | None = None,
    rules: Rules | str = "word-search",
    *,
    mask: Source | None = None,
    fill_outside: bool = False,
    message: str | None = None,
    avoid: WordList | None = None,
    fold: str | None = None,
    seed: int | None = None,
    timeout: float | None = 30,
) -> Puzzle:
    """A puzzle that holds each word exactly once, none only inside another, and none to avoid.

    Args:
        words, avoid, fold: As for `check`.
        rows, columns: One alone gives a square; neither, a square that suits the words.
        rules: Their moves decide how the words run: `snake` and `boggle` make snaking puzzles.
        mask: `circle`, `donut`, `horseshoe`, `frame`, `diamond`, `heart`, or a board whose holes
            are closed cells.
        fill_outside: Closed cells get filler, so that the found words draw the shape.
        message: What the unused letters start with.
        seed: Gives the same puzzle on any machine, within one release.
        timeout: Seconds after which TimeoutError is raised.

    >>> puzzle = gw.make(["comet", "orbit", "Milky Way"], message="Look up!", seed=1)
    >>> puzzle.ok, puzzle.board.shape, puzzle.leftover[:6]
    (True, (8, 8), 'lookup')
    """
    deadline = Deadline(timeout)
    clues = deadline.during(checked_clues, words, avoid, fold)
    maker = Maker(clues, as_rules(rules), message, deadline)
    return puzzle_of(maker.make(rows, columns, mask, fill_outside, seed))


class Maker:
    def __init__(self, clues: Clues, rules: Rules, message: str | None, deadline: Deadline) -> None:
        if not isinstance(message := message or "", str):
            raise InputError(f"message must be a string, not {quote(message)}")
        self.strands, self.is_straight = strands_of(clues, rules), rules.straight
        self.message = tiles_of(message, fold_text(" ".join(message.split()), clues.fold), rules)
        self.reader, self.deadline = Proofreader(clues, rules, deadline), deadline
        self.uses = Counter(tile for strand in self.strands for tile in strand.tiles)
        self._spare_letters = rest_of_alphabet(self.uses, rules)
        self.tiles = (HOLE, *dict.fromkeys([*self.uses, *self.message, *self._spare_letters]))

    def make(
        self,
        rows: int | None,
        columns: int | None,
        mask: Source | None,
        fill_outside: bool,
        seed: int | None,
    ) -> Proof:
        seed = int.from_bytes(os.urandom(8)) if seed is None else whole_number(seed, "seed", 0)
        drawn = drawn_mask(mask)
        name = mask if isinstance(mask, str) and drawn is None else None
        side = roomy_side(self.strands, len(self.message), name, self.is_straight)
        sides = [side for side in (rows, columns) if side is not None]
        shape = shape_to_make(sides[0], sides[-1]) if sides else None
        if drawn is not None and shape not in (None, drawn.shape):
            raise InputError(f"the mask is {len(drawn)}x{drawn.shape[1]}; leave the size out")
        while True:
            is_open = named_mask(name, *(shape or (side, side))) if drawn is None else drawn
            cells = is_open.size if fill_outside else int(is_open.sum())
            most_covered = min(cells - len(self.message), int(is_open.sum()))
            larger = max(side, min(is_open.shape) + 1)
            advice = f"{len(is_open)}x{is_open.shape[1]}; try {larger}x{larger} or more"
            if reason := misfit(self.strands, is_open, most_covered, self.is_straight):
                raise InputError(f"{reason} for {advice}")
            attempt = _Attempt(self, is_open, fill_outside, seed % 2**64)
            try:
                if (board := attempt.sound_board(most_covered)) is not None:
                    return self.reader.proof(board)
            except TimeoutError as error:
                raise TimeoutError(f"{error}, and found no sound puzzle of {advice}") from None
            if attempt.has_stray_filler and self._spare_letters:
                self.uses.update(self._spare_letters)
                self._spare_letters = []
            elif drawn is None and shape is None:
                side += 1
            seed = attempt.packer.below(2**32)


class _Attempt:
    def __init__(self, maker: Maker, is_open: Mask, fill_outside: bool, seed: int) -> None:
        self._maker, self._strands = maker, maker.strands
        number_of = {tile: number for number, tile in enumerate(maker.tiles)}
        self._letters = [[number_of[tile] for tile in strand.tiles] for strand in self._strands]
        self._message = [number_of[tile] for tile in maker.message]
        moves = [strand.moves for strand in self._strands]
        self.packer = Packer(
            is_open, self._letters, moves, maker.is_straight, seed, maker.deadline.check
        )
        self.has_stray_filler = False  # in most of its rounds
        self._is_filled = is_open | bool(fill_outside)
        self._weights = np.array([64 * maker.uses[tile] for tile in maker.tiles], np.int64)
        self._filler = self._drawn(is_open.size).reshape(is_open.shape)

    def sound_board(self, most_covered: int) -> Cells | None:
        """None if the attempt stalls."""
        fewest, filler_faults = None, 0
        for _ in range(_ROUNDS):
            self._maker.deadline.check()
            if not self.packer.pack(_MOVES_A_WORD * len(self._strands), most_covered):
                return None
            board = self._lay_out()
            strays, hidden = self._faults(board)
            if not (strays or hidden):
                return board
            if fewest is not None and len(strays) >= fewest > 10:
                self._thin_out(board, strays)
            fewest = min(len(strays), fewest or len(strays))
            filler_faults += any(self._is_filler[cell] for stray in strays for cell in stray)
            self.has_stray_filler = 2 * filler_faults > _ROUNDS
            self._mend(strays)
            for strand in hidden:
                self.packer.evict(strand)
        return None

    def _lay_out(self) -> Cells:
        numbers, is_free = self._filler * self._is_filled, self._is_filled.copy()
        self._paths = list(map(self.packer.path, range(len(self._strands))))
        self._strands_on: dict[Cell, list[int]] = defaultdict(list)
        for strand, path in enumerate(self._paths):
            for cell, letter in zip(path, self._letters[strand], strict=True):
                numbers[cell], is_free[cell] = letter, False
                self._strands_on[cell].append(strand)
        places = np.flatnonzero(is_free)[: len(self._message)]
        numbers.flat[places], is_free.flat[places] = self._message, False
        self._is_filler = is_free
        return Cells(numbers, self._maker.tiles)

    def _faults(self, board: Cells) -> tuple[list[list[Cell]], list[int]]:
        """The cells of each occurrence that is too many, and the strands inside a longer clue."""
        alone, _, unwanted = self._maker.reader.occurrences(board)
        hidden = [
            number
            for number, (strand, path) in enumerate(zip(self._strands, self._paths, strict=True))
            if not _take_own(alone, strand, frozenset(path))
        ]
        strays = (cells for found in (*alone.values(), *unwanted.values()) for cells in found)
        return sorted(map(sorted, strays)), hidden

    def _mend(self, strays: list[list[Cell]]) -> None:
        """Change a filler letter of each, or else move a word that it runs over."""
        changed: set[Cell] = set()
        for stray, letter in zip(strays, self._drawn(len(strays)), strict=True):
            if not changed.isdisjoint(stray):
                continue
            if fillers := [cell for cell in stray if self._is_filler[cell]]:
                changed.add(cell := fillers[self.packer.below(len(fillers))])
                self._filler[cell] = letter
                continue
            # One that lies in the message alone is broken up when any word moves.
            owners = [s for cell in stray for s in self._strands_on[cell]] or range(
                len(self._paths)
            )
            self.packer.evict(strand := owners[self.packer.below(len(owners))])
            changed.update(self._paths[strand])

    def _thin_out(self, board: Cells, strays: Iterable[list[Cell]]) -> None:
        """With few letters, random filler makes new strays as fast as old ones are mended."""
        at_fault = Counter(
            board.numbers[cell] for stray in strays for cell in stray if self._is_filler[cell]
        )
        for letter, _ in at_fault.most_common(1):
            self._weights[letter] = (self._weights[letter] + 1) // 2

    def _drawn(self, count: int) -> NDArray[np.uint32]:
        ends = np.cumsum(self._weights)
        draws = self.packer.draws(count, int(ends[-1]))
        return np.searchsorted(ends, draws, side="right").astype(np.uint32)


def _take_own(alone: Occurrences, strand: Strand, cells: frozenset[Cell]) -> bool:
    """Remove a strand's own occurrences, and say whether they all stood alone."""
    return None not in [alone[key].pop(cells, None) for key in strand.keys]
