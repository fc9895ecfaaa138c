"""`make`: packs the words, fills the rest, and mends what proof-reading finds."""

import os
from collections import Counter, defaultdict

import numpy as np

from gridwords import Board, InputError, Rules
from gridwords._base import limits
from gridwords._base.arguments import check_shape, whole_number
from gridwords._base.deadline import Deadline, poll, polled
from gridwords._base.errors import quote, warn
from gridwords._games.puzzles.check import Cell, Occurrences, Proofreader
from gridwords._games.puzzles.layout import misfit, puzzle_words, roomy_side
from gridwords._games.puzzles.letters import letters_of, scripts_of, spare_letters, tiles_of
from gridwords._games.puzzles.masks import Mask, drawn_mask, named_mask
from gridwords._games.puzzles.packer import Packer
from gridwords._games.puzzles.puzzle import Puzzle
from gridwords._games.puzzles.strays import StrayFinder
from gridwords._games.puzzles.word_lists import WordList, WordLists, checked_word_lists
from gridwords._internal import Cells, Source, as_rules, board_of, moves_of
from gridwords._letters.folding import fold_text
from gridwords._letters.tiles import HOLE

_MOVES_PER_WORD = 200  # of the packer, before an attempt is given up
_ROUNDS = 300  # of mending, likewise
_LONGEST_STRAY = 32  # letters of a word that the packer watches for
_MOST_STRAY_NODES = 2_000_000


def make(
    words: WordList,
    rows: int | None = None,
    columns: int | None = None,
    rules: Rules | str = "word-search",
    *,
    title: str | None = None,
    mask: Source | None = None,
    fill_outside: bool = False,
    message: str | None = None,
    avoid: WordList | None = None,
    allow_rude: bool = False,
    fold: str | None = None,
    seed: int | None = None,
    timeout: float | None = 30,
) -> Puzzle:
    """A puzzle that holds each word exactly once, none only inside another, and none to avoid.

    Args:
        words, title, avoid, allow_rude, fold: As for `check`.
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

    def made() -> Puzzle:
        lists = checked_word_lists(words, avoid, allow_rude, fold, limits.PUZZLE_WORDS)
        maker = _Maker(lists, as_rules(rules), message, title)
        return maker.make(rows, columns, mask, fill_outside, seed)

    return Deadline(timeout).during(made)


class _Maker:
    def __init__(
        self, lists: WordLists, rules: Rules, message: str | None, title: str | None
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
        _warn_if_no_list(lists)
        letters = set("".join(self.tiles))
        possible = {w: key for w, key in polled(lists.avoided.items()) if letters.issuperset(key)}
        self.reader = Proofreader(lists._replace(avoided=possible), rules, title)
        self.strays = self._stray_finder([*lists.wanted.values(), *possible.values()], rules)

    def make(
        self,
        rows: int | None,
        columns: int | None,
        mask: Source | None,
        fill_outside: bool,
        seed: int | None,
    ) -> Puzzle:
        seed = int.from_bytes(os.urandom(8)) if seed is None else whole_number(seed, "seed", 0)
        drawn = drawn_mask(mask)
        name = mask if isinstance(mask, str) and drawn is None else None
        sides = [side for side in (rows, columns) if side is not None]
        shape = check_shape(sides[0], sides[-1]) if sides else None
        if drawn is not None and shape not in (None, drawn.shape):
            raise InputError(f"the mask is {len(drawn)}x{drawn.shape[1]}; leave the size out")
        side = roomy_side(self.words, len(self.message), name, self.is_straight)
        while True:
            _check_size(*(shape or (side, side) if drawn is None else drawn.shape))
            is_open = named_mask(name, *(shape or (side, side))) if drawn is None else drawn
            cells = is_open.size if fill_outside else int(is_open.sum())
            most_covered = min(cells - len(self.message), int(is_open.sum()))
            size = f"{len(is_open)}x{is_open.shape[1]}"
            advice = _advice(max(side, min(is_open.shape) + 1), has_own_size=drawn is not None)
            if reason := misfit(self.words, is_open, most_covered, self.is_straight):
                raise InputError(f"{reason} for {size}; {advice}")
            attempt = _Attempt(self, is_open, fill_outside, seed % 2**64)
            try:
                if (puzzle := attempt.sound_puzzle(most_covered)) is not None:
                    return puzzle
            except TimeoutError as error:
                if cells >= side * side:  # so room is not what it lacks
                    advice = "allow more time, or ask for a smaller puzzle"
                failure = f"{error}, and found no sound puzzle of {size}"
                raise TimeoutError(f"{failure}; {advice}") from None
            side += drawn is None and shape is None
            seed = attempt.packer.below(2**32)

    def _stray_finder(self, keys: list[str], rules: Rules) -> StrayFinder:
        """For the shortest words. Chance hardly spells the others, and proof-reading finds them."""
        words, nodes = [], 0
        for key in polled(iter(sorted(keys, key=len))):
            letters = letters_of(key, rules)
            nodes += len(letters) * (len(letters) + 1)
            if len(letters) > _LONGEST_STRAY or nodes > _MOST_STRAY_NODES:
                break
            if all(letter in self.number_of for letter in letters):
                words.append([self.number_of[letter] for letter in letters])
        return StrayFinder(words, moves_of(rules), poll)


def _check_size(rows: int, columns: int) -> None:
    if rows * columns > limits.PUZZLE_CELLS:
        raise InputError(
            f"{rows}x{columns} is over the limit of {limits.PUZZLE_CELLS:,} cells for a puzzle; "
            "make a smaller one, of fewer words"
        )


def _advice(side: int, has_own_size: bool) -> str:
    if side * side > limits.PUZZLE_CELLS:
        return "give fewer or shorter words"
    return "draw a larger mask" if has_own_size else f"try {side}x{side} or more"


def _warn_if_no_list(lists: WordLists) -> None:
    if lists.avoided and (
        unlisted := scripts_of(lists.wanted.values()) - scripts_of(lists.avoided.values())
    ):
        script = min(unlisted).replace("CJK", "Han").title()
        warn(
            f"there is no list of rude words in the {script} script, so read the "
            "grid before you hand it out, or give a list with --avoid"
        )


class _Attempt:
    def __init__(self, maker: _Maker, is_open: Mask, fill_outside: bool, seed: int) -> None:
        self._maker, self._words = maker, maker.words
        letters = [[maker.number_of[tile] for tile in word.tiles] for word in self._words]
        moves = [word.moves for word in self._words]
        self.packer = Packer(is_open, letters, moves, maker.strays, seed, poll)
        self._is_filled = is_open | bool(fill_outside)

    def sound_puzzle(self, most_covered: int) -> Puzzle | None:
        """None if the attempt stalls."""
        maker, has_filled = self._maker, False
        for _ in range(_ROUNDS):
            poll()
            if not self.packer.pack(_MOVES_PER_WORD * len(self._words), most_covered):
                return None
            if (board := self._filled_board()) is None:
                self.packer.evict(self.packer.below(len(self._words)))
                continue
            has_filled, occurrences = True, maker.reader.occurrences(board)
            if not self._mend(occurrences):
                return maker.reader.puzzle(board, occurrences)
        if not has_filled:
            raise InputError(
                "the words have too few different letters to fill the grid without spelling them "
                "again; add a longer word"
            )
        return None

    def _filled_board(self) -> Board | None:
        """The words, the message on the first free cells, and filler on the rest."""
        maker, grid = self._maker, self.packer.letter_grid()
        is_free = self._is_filled & (grid == 0)
        places = np.flatnonzero(is_free)[: len(maker.message)]
        grid.flat[places] = [maker.number_of[tile] for tile in maker.message]
        is_free.flat[places] = False
        filled = self.packer.filled(grid, is_free, maker.weights, maker.spare_weights)
        return None if filled is None else board_of(Cells(filled.astype(np.uint32), maker.tiles))

    def _mend(self, occurrences: Occurrences) -> bool:
        """Move a word away from each stray, and each word that lies inside a longer one.

        Say whether there was any such fault.
        """
        alone, _, unwanted = occurrences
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
        strays = [cells for key, found in alone.items() for cells in found if cells != own[key]]
        strays += [cells for found in unwanted.values() for cells in found]
        moved: set[Cell] = set()
        for stray in sorted(map(sorted, strays)):
            if moved.isdisjoint(stray):
                # One that lies in the message alone is broken up when some word moves into it.
                owners = [n for cell in stray for n in words_on[cell]] or range(len(paths))
                self.packer.evict(number := owners[self.packer.below(len(owners))])
                moved.update(paths[number])
        for number in hidden:
            self.packer.evict(number)
        return bool(strays or hidden)
