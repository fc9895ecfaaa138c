from collections import Counter

import pytest

import gridwords as gw
from gridwords._games.dice import DICE


def counts(board):
    return Counter(tile for row in board.tolist() for tile in row)


@pytest.mark.parametrize("letters", ["english", "uniform", "boggle"])
def test_seed_repeats_a_board(letters):
    first, again, other = (gw.random_board(4, 4, letters, seed=seed) for seed in (1, 1, 2))
    assert first == again != other


def test_letter_frequencies():
    english, uniform = (
        counts(gw.random_board(100, 100, name, seed=1)) for name in ("english", "uniform")
    )
    assert english["e"] > 1000 > 50 > english["q"] > 0
    assert len(uniform) == 26 and all(300 < count < 470 for count in uniform.values())


def is_a_roll(faces, dice):
    """Whether each face can be given a die of its own, by augmenting paths."""
    face_of = {}

    def give(face, tried):
        for die in {at for at, sides in enumerate(dice) if face in sides} - tried:
            tried.add(die)
            if die not in face_of or give(face_of[die], tried):
                face_of[die] = face
                return True
        return False

    return len(faces) == len(dice) and all(give(face, set()) for face in faces)


@pytest.mark.parametrize("name, side", list(zip(DICE, [4, 4, 5, 6], strict=True)))
def test_each_die_is_rolled_once_and_every_face_comes_up(name, side):
    dice = [
        {{"Q": "qu", "#": "."}.get(face, face) for face in (die.split(",") if "," in die else die)}
        for die in DICE[name].split()
    ]
    rolls = [counts(gw.random_board(side, side, name, seed=seed)) for seed in range(60)]
    assert all(is_a_roll(list(roll.elements()), dice) for roll in rolls)
    assert set().union(*rolls) == set().union(*dice)
    assert not is_a_roll(["e"] * len(dice), dice)


@pytest.mark.parametrize(
    "arguments, cause",
    [((5, 5, "boggle"), "ask for 4x4"), ((0, 4), "rows"), ((4, 4, "latin"), "unknown letters")],
)
def test_bad_request(arguments, cause):
    with pytest.raises(gw.InputError, match=cause):
        gw.random_board(*arguments)


def test_running_out_of_memory_is_a_memory_error():
    with pytest.raises(MemoryError):
        gw.random_board(1 << 30, 1 << 30)


@pytest.mark.parametrize("letters", ["english", "boggle", {"a": 1, "ij": 2}])
def test_many_boards_start_with_the_one_and_do_not_repeat(letters):
    boards = gw.random_boards(5000, 4, 4, letters, seed=3)
    assert gw.Board(boards[0]) == gw.random_board(4, 4, letters, seed=3)
    assert boards[:100].tolist() != boards[4096:4196].tolist()
    assert gw.random_boards(0, 4, 4, letters).shape == (0, 4, 4)


def test_own_letters():
    assert set(gw.random_boards(50, 3, 3, gw.Trie(["l'été"]), seed=1).ravel()) == {*"lét"}
    weighted = gw.random_boards(500, 2, 2, {"ij": 9, "s": 1, "x": 0}, seed=1)
    assert 0.88 < (weighted == "ij").mean() < 0.92 and "x" not in weighted
    rolled = gw.random_boards(200, 1, 3, ["a", "é\u0301b", ["ch", "#"]], seed=1)
    assert all(is_a_roll(list(row), [{"a"}, {"é\u0301", "b"}, {"ch", "."}]) for (row,) in rolled)
    assert len(set(rolled[:, 0, 0])) == 5


@pytest.mark.parametrize(
    "letters",
    [
        {},
        {"a": 0},
        {"a": -1, "b": 2},
        {"a": "1"},
        {"a/": 1},
        {1: 1},
        [],
        ["a"],
        ["a", ""],
        [1, 2],
        5,
    ],
)
def test_bad_letters(letters):
    with pytest.raises(gw.InputError, match="letters"):
        gw.random_boards(1, 1, 2, letters)
