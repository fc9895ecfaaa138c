"""Random boards: from letter frequencies, or rolled with the dice of a game."""

import functools
import math
import numbers
import string
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gridwords._base.arguments import one_of, shape_to_make, whole_number
from gridwords._base.errors import InputError, quote
from gridwords._base.public import public
from gridwords._board import Board, board_of, cells_of
from gridwords._cells import BoardBatch, Cells, as_strings, plain_cells, tile_rows, whole
from gridwords._trie import Trie, letter_counts
from gridwords._words.tiles import HOLES, WILDCARDS, fault_in, is_letter

Letters: TypeAlias = str | Trie | Mapping[str, float] | Iterable[Iterable[str]]
# Gives so many boards of so many cells, a row each. More boards start with the same ones.
_Draw: TypeAlias = Callable[["np.random.Generator", int, int], Cells]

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
_DRAWN_AT_ONCE = 1 << 16  # cells


@public
def random_board(
    rows: int, columns: int, letters: Letters = "english", *, seed: int | None = None
) -> Board:
    """A random board.

    Args:
        rows, columns: Its size.
        letters: `english` or `uniform` frequencies; the dice of `boggle`, `boggle-classic`,
            `big-boggle` or `super-big-boggle`; a `Trie`, for its letter frequencies; a mapping of
            tiles to weights; or a die for each cell, as a string or a list of faces.
        seed: Repeats a board, within one release.

    >>> gw.random_board(4, 4, "boggle", seed=1) == gw.random_board(4, 4, "boggle", seed=1)
    True
    """
    (batch,) = random_batches(1, rows, columns, letters, seed)
    return board_of(Cells(batch.numbers[0], batch.tiles))


@public
def random_boards(
    count: int, rows: int, columns: int, letters: Letters = "english", *, seed: int | None = None
) -> NDArray[np.str_]:
    """Many random boards, as an array of strings that `score_many` and `stats_many` take.

    Args:
        count: How many.
        rows, columns, letters, seed: As for `random_board`, which gives the first of them.

    >>> gw.random_boards(1000, 4, 4, "boggle", seed=1).shape
    (1000, 4, 4)
    """
    shape = whole_number(count, "count", 0), *shape_to_make(rows, columns)
    shape_to_make(max(count, 1), rows * columns)
    boards, done = np.empty((0, *shape[1:]), "U1"), 0
    for batch in random_batches(count, rows, columns, letters, seed):
        strings = as_strings(batch)
        boards = boards if done else np.empty(shape, strings.dtype)
        boards[done : (done := done + len(strings))] = strings
    return boards


def random_batches(
    count: int, rows: int, columns: int, letters: Letters, seed: int | None
) -> Iterator[BoardBatch]:
    """Some boards at a time, all with one table of tiles."""
    rows, columns = shape_to_make(rows, columns)
    draw, generator = _way_to_draw(letters, (rows, columns)), seeded(seed)
    step = max(1, _DRAWN_AT_ONCE // (rows * columns))
    for done in range(0, count, step):
        drawn, tiles = draw(generator, min(step, count - done), rows * columns)
        yield BoardBatch(drawn.reshape(-1, rows, columns), tiles)


def draw_tiles(
    letters: Letters, generator: "np.random.Generator"
) -> Callable[[tuple[int, ...]], NDArray[np.str_]]:
    """A function that gives an array of tiles, each drawn by itself."""
    if not isinstance(letters, str | Trie | Mapping) or (
        isinstance(letters, str) and letters in DICE
    ):
        raise InputError("this call cannot use dice; give english, uniform, a Trie or weights")
    draw = _way_to_draw(letters, (1, 1))
    tiles = np.array(draw(generator, 0, 0).tiles)
    return lambda shape: tiles[draw(generator, 1, math.prod(shape)).numbers].reshape(shape)


def seeded(seed: int | None) -> "np.random.Generator":
    return np.random.default_rng(None if seed is None else whole_number(seed, "seed", 0))


def letter_weights(trie: Trie) -> dict[str, int]:
    """How often a list has each letter that can be a tile; the commonest first."""
    weights = {
        letter: count
        for letter, count in letter_counts(trie).items()
        if not (letter in HOLES or letter in WILDCARDS or fault_in(letter))
    }
    if not weights:
        raise InputError("the word list has no letters to make a board of; give another")
    return weights


def _way_to_draw(letters: Any, shape: tuple[int, int]) -> _Draw:
    if isinstance(letters, str):
        if one_of(letters, "letters", LETTER_SETS) not in DICE:
            return functools.partial(_from_bag, _bag(letters))
        dice = [die.split(",") if "," in die else die for die in DICE[letters].split()]
        letters = [[face.replace("Q", "qu") for face in die] for die in dice]
    if isinstance(letters, Trie):
        weights = letter_weights(letters)
        letters = {c: n for c, n in weights.items() if is_letter(c[0])} or weights
    if isinstance(letters, Mapping):
        return functools.partial(
            _by_weight, _faces(list(letters), "tiles"), _odds(letters.values())
        )
    if isinstance(letters, bytes | Set) or not isinstance(letters, Iterable):
        raise InputError(f"letters must be a name, a Trie, weights or dice, not {quote(letters)}")
    faces = [next(tile_rows(_faces(die, f"die {n}"))) for n, die in enumerate(letters, 1)]
    if len(faces) != shape[0] * shape[1]:
        side = math.isqrt(len(faces))
        raise InputError(
            f"the {len(faces)} dice of letters do not fill {shape[0]}x{shape[1]}; ask for "
            + (f"{side}x{side}" if side and side * side == len(faces) else "a cell for each die")
            + ", or for english or uniform letters"
        )
    all_faces = _faces([face for die in faces for face in die], "dice")
    return functools.partial(_roll, all_faces, np.array(list(map(len, faces))))


def _faces(tiles: Any, name: str) -> Cells:
    try:
        faces = cells_of([tiles])
    except InputError as error:
        raise InputError(f"letters, {name}: {str(error).removeprefix('row 1, ')}") from None
    return faces.read(whole(faces))


def _odds(weights: Iterable[Any]) -> NDArray[np.float64]:
    odds: NDArray[np.float64] = np.array(
        [float(w) if isinstance(w, numbers.Real) else math.nan for w in weights]
    )
    if not (odds.min() >= 0 and 0 < odds.sum() < math.inf):
        raise InputError("the weights of letters must be numbers, 0 or more, and not all 0")
    return odds / float(odds.sum())


@functools.cache
def _bag(letters: str) -> Cells:
    """Letters to draw from evenly; `english` has them as often as the bundled list does."""
    counts = dict.fromkeys(string.ascii_lowercase, 1)
    repeats = np.ones(len(counts), np.int64)
    if letters == "english":
        counts = letter_counts(Trie.english())
        ends = np.cumsum(list(counts.values()), dtype=np.int64) * (1 << 16) // sum(counts.values())
        repeats = np.diff(ends, prepend=0)
    bag = np.frombuffer("".join(counts).encode(), np.uint8).repeat(repeats).tobytes()
    return plain_cells(bag, 1, len(bag))


def _from_bag(bag: Cells, generator: "np.random.Generator", count: int, cells: int) -> Cells:
    return _picked(
        bag, count * cells, lambda n: generator.integers(bag.shape[1], size=n, dtype="u2")
    )


def _by_weight(
    tiles: Cells,
    odds: NDArray[np.float64],
    generator: "np.random.Generator",
    count: int,
    cells: int,
) -> Cells:
    return _picked(tiles, count * cells, lambda n: generator.choice(len(odds), n, p=odds))


def _picked(choices: Cells, size: int, pick: Callable[[int], NDArray[Any]]) -> Cells:
    picked = np.empty(size, choices.numbers.dtype)
    for start in range(0, size, _DRAWN_AT_ONCE):
        part = picked[start : start + _DRAWN_AT_ONCE]
        part[:] = choices.numbers.take(pick(len(part)))
    return Cells(picked, choices.tiles)


def _roll(
    faces: Cells, sides: NDArray[Any], generator: "np.random.Generator", count: int, cells: int
) -> Cells:
    """`faces` has those of all dice in a row, and `sides` how many each die has."""
    for_place, for_side = generator.random((count, 2, cells)).swapaxes(0, 1)
    rolled = faces.numbers.take(np.cumsum(sides) - sides + (for_side * sides).astype(np.intp))
    return Cells(np.take_along_axis(rolled, for_place.argsort(axis=1), axis=1), faces.tiles)
