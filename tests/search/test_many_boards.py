import itertools

import numpy as np
import pytest
from helpers import letters

import gridwords as gw


@pytest.mark.parametrize("shape", [(1, 1), (1, 64), (2, 30), (4, 4), (8, 8), (9, 8)])
@pytest.mark.parametrize("rules", ["boggle", "snake", "word-search"])
def test_scores_are_the_sums_of_the_words_points(shape, rules):
    boards, rules = letters(5, *shape), gw.Rules.preset(rules, q_is_qu=True)
    solutions = [gw.solve(board, rules=rules) for board in boards]
    scores = gw.score_many(boards, rules=rules)
    assert scores.dtype == np.int64
    assert scores.tolist() == [sum(map(found.points, found)) for found in solutions]


@pytest.mark.parametrize("rules", ["boggle", "word-search"])
def test_scores_depend_on_neither_order_nor_workers(rules):
    boards = letters(1200, 4, 4)  # enough for the kernels' stamps to wrap around
    forward = gw.score_many(boards, rules=rules, workers=1)
    assert forward.tolist() == gw.score_many(boards[::-1], rules=rules, workers=3)[::-1].tolist()


def test_boards_of_mixed_kinds_keep_their_order():
    boards = ["ca/xt", ["cat"], "qu i/t ?", "é t/é x", np.full((400, 400), ord("a"), np.uint8)]
    words = ["cat", "quit", "quiet", "été", "aaa"]
    assert gw.score_many(iter(boards), words).tolist() == [1, 1, 3, 1, 1]


def test_board_of_one_letter():
    words = ["a" * length for length in range(3, 26)]
    assert gw.score_many(np.full((3, 5, 5), ord("a"), np.uint8), words).tolist() == [210] * 3


def test_word_longer_than_the_small_kernels_table():
    rules = gw.Rules(reuse=True, scoring="length")
    assert gw.score_many([["ab"]] * 5, ["ab" * 50], rules).tolist() == [100] * 5


def test_alphabet_larger_than_the_small_kernels():
    alphabet = [chr(0x4E00 + number) for number in range(50)]
    words = [one + other + one for one, other in itertools.pairwise(alphabet)]
    assert gw.score_many([[word] for word in words], words).tolist() == [1] * 49


def test_masked_cell_is_a_hole():
    boards = np.frombuffer(b"catscatx", np.uint8).reshape(2, 2, 2)
    assert gw.score_many(np.ma.masked_equal(boards, ord("s")), ["cat", "cats"]).tolist() == [1, 1]


def test_no_boards():
    assert gw.score_many([]).shape == gw.score_many(np.empty((0, 4, 4), np.uint8)).shape == (0,)


def test_progress_counts_boards():
    calls = []
    gw.score_many(iter(["ca/xt"] * 3), ["cat"], progress=lambda *call: calls.append(call))
    assert calls == [(0, 3), (3, 3)]


@pytest.mark.parametrize(
    "boards, cause",
    [
        ("abcdefghi", "many boards"),
        (letters(4, 4), r"\(n, rows, columns\)"),
        (np.ones((2, 2, 2)), "float64"),
        (["ab/cd", "ab/c/de"], r"boards\[1\]: row 2"),
        (np.array([[[97]], [[200]]], np.uint8), r"boards\[1\]: row 1, column 1"),
    ],
)
def test_bad_boards(boards, cause):
    with pytest.raises(gw.InputError, match=cause):
        gw.score_many(boards, ["cat"])


@pytest.mark.parametrize("shape", [(1, 16), (17, 1), (2, 12), (3, 3), (4, 4), (5, 5), (2, 13)])
@pytest.mark.parametrize("moves", [{}, {"directions": "e s nw", "min_length": 1}, {"reuse": True}])
def test_tiny_boards_have_the_stats_of_their_solutions(form, shape, moves):
    tiles = np.array([*"eeaaiosstrnl" * 6, ".", "9", "qu", "?", "s-"])
    boards = tiles[np.random.default_rng(1).integers(len(tiles), size=(45, *shape))]
    rules, trie = gw.Rules(**moves), gw.Trie.english("basic")
    for some in boards, np.where(boards == "s-", "s", boards):
        solutions = [gw.solve(board, trie, rules) for board in some]
        expected = [(s.score, len(s), max(map(len, s), default=0)) for s in solutions]
        assert gw.stats_many(some, trie, rules).tolist() == expected


def test_a_tile_that_is_only_a_mark_adds_no_letter(form):
    boards, rules = (
        np.array([[["क", "ि"], ["ब", "त"]]] * 9),
        gw.Rules(scoring="length", min_length=1),
    )
    assert gw.score_many(boards, ["कित"], rules).tolist() == [2] * 9
