"""Random boards: from letter frequencies, or rolled with the dice of a game."""

import functools
import string
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from gridwords._board import Board, board_of, cells_of
from gridwords._cells import ASCII, Cells, checked
from gridwords._errors import InputError, one_of, shape_to_make, whole_number
from gridwords._trie import as_lexicon

# Q is the Qu face and # a blank; the die with commas has two letters on every face.
DICE = {
    "boggle": "aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy distty eeghnw eeinsu "
    "ehrtvw eiosst elrtty himnQu hlnnrz",
    "boggle-classic": "aaciot abilty abjmoQ acdemp acelrs adenvz ahmors biforx denosw dknotu "
    "eefhiy egintv egkluy ehinps elpstu gilruw",
    "big-boggle": "aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjkQxz ccenst ceiilt "
    "ceilpt ceipst ddhnot dhhlor dhlnor dhlnor eiiitt emottt ensssu fiprsy gorrvw iprrry nootuw "
    "ooottu",
    "super-big-boggle": "aaafrs aaeeee aaeeoo aafirs abdeio adennn aeeeem aeegmu aegmnn aeilmn "
    "aeinou afirsy an,er,he,in,qu,th bbjkxz ccenst cddlnn ceiitt ceipst cfgnuy ddhnot dhhlor "
    "dhhnow dhlnor ehilrs eiilst eilpst eio### emttto ensssu gorrvw hirstv hoprst iprsyy jkQwxz "
    "nootuw ooottu",
}
LETTER_SETS = ("english", "uniform", *DICE)
_DRAWN_AT_ONCE = 1 << 16


def random_board(
    rows: int, columns: int, letters: str = "english", *, seed: int | None = None
) -> Board:
    """A random board.

    Args:
        rows, columns: Its size.
        letters: `english` or `uniform` frequencies, or a set of dice: `boggle`,
            `boggle-classic`, `big-boggle` or `super-big-boggle`.
        seed: Repeats a board, within one release.

    >>> gw.random_board(4, 4, "boggle", seed=1) == gw.random_board(4, 4, "boggle", seed=1)
    True
    """
    return board_of(next(random_cells(rows, columns, letters, seed)))


def random_cells(rows: int, columns: int, letters: str, seed: int | None) -> Iterator[Cells]:
    """An endless series, of which the first is `random_board`'s."""
    shape = shape_to_make(rows, columns)
    draw = _roll if one_of(letters, "letters", LETTER_SETS) in DICE else _draw_letters
    generator = seeded(seed)
    while True:
        yield draw(generator, letters, shape)


def seeded(seed: int | None) -> "np.random.Generator":
    return np.random.default_rng(None if seed is None else whole_number(seed, "seed", 0))


def _draw_letters(generator: "np.random.Generator", letters: str, shape: tuple[int, int]) -> Cells:
    bag, numbers = _bag(letters), np.empty(shape[0] * shape[1], np.uint8)
    for start in range(0, len(numbers), _DRAWN_AT_ONCE):
        part = numbers[start : start + _DRAWN_AT_ONCE]
        part[:] = bag.take(generator.integers(len(bag), size=len(part), dtype=np.uint16))
    return checked(numbers.reshape(shape), ASCII)


@functools.cache
def _bag(letters: str) -> NDArray[np.uint8]:
    """Letters to draw from evenly; `english` has them as often as the bundled list does."""
    if letters == "uniform":
        return np.frombuffer(string.ascii_lowercase.encode(), np.uint8)
    counts = as_lexicon(None, None).letters
    ends = np.cumsum(list(counts.values()), dtype=np.int64) * (1 << 16) // sum(counts.values())
    return np.repeat(np.frombuffer("".join(counts).encode(), np.uint8), np.diff(ends, prepend=0))


def _roll(generator: "np.random.Generator", name: str, shape: tuple[int, int]) -> Cells:
    dice, tiles = _dice(name)
    if len(dice) != shape[0] * shape[1]:
        side = round(len(dice) ** 0.5)
        raise InputError(
            f"the {len(dice)} {name} dice do not fill {shape[0]}x{shape[1]}; "
            f"ask for {side}x{side}, or for english or uniform letters"
        )
    faces = dice[generator.permutation(len(dice)), generator.integers(6, size=len(dice))]
    return Cells(faces.reshape(shape), tiles)


@functools.cache
def _dice(name: str) -> Cells:
    """A row of six faces for each die."""
    dice = [die.split(",") if "," in die else die for die in DICE[name].split()]
    cells = cells_of([[face.replace("Q", "qu") for face in die] for die in dice])
    assert isinstance(cells, Cells)
    return cells
