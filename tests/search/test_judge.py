import random

import numpy as np
import oracle
import pytest
from helpers import games
from hypothesis import given

import gridwords as gw

BOARD, WORDS = "cat/x.x/xxb", ["Cat", "at", "tab", "tat"]


@given(games(max_side=4))
def test_agrees_with_the_oracle(game):
    grid, words, rules = game
    trie, best, rng = gw.Trie(words), {}, random.Random(1)
    for word in words:
        for path, points in oracle.points_by_path(grid, word, rules).items():
            best.setdefault(path, {})[word] = points
    for path in list(best)[:30]:
        word, points, reason = gw.judge(grid, path, trie, rules)
        assert (best[path][word], points, reason) == (points, max(best[path].values()), None)
    for _ in range(30):
        path = tuple((rng.randrange(3), rng.randrange(3)) for _ in range(rng.randrange(4)))
        assert (gw.judge(grid, path, trie, rules).reason is None) == (path in best)


@pytest.mark.parametrize(
    "path, rules, reason",
    [
        ([(0, 0), (2, 2), (-1, 2)], "boggle", "off-board"),
        ([(0, 0), (10**30, 0)], "boggle", "off-board"),
        ([(0, 0), (0, 1), (1, 1)], "boggle", "hole"),
        ([(0, 0), (0, 0)], "boggle", "bad-move"),
        ([(0, 1), (1, 2)], "snake", "bad-move"),
        ([(0, 1), (0, 2), (1, 2)], "word-search", "bad-move"),
        ([(0, 2), (0, 1), (0, 2)] + [(0, 1), (0, 2)] * 50_000, "boggle", "reused"),
        ([(0, 1), (0, 2)], "boggle", "too-short"),
        ([], "boggle", "too-short"),
        ([(0, 2), (0, 1), (0, 0)], "boggle", "not-a-word"),
    ],
)
def test_reasons(path, rules, reason):
    assert gw.judge(BOARD, path, WORDS, rules) == (None, 0, reason)


@pytest.mark.parametrize(
    "path", [[[0, 0], [0, 1], [0, 2]], np.array([[0, 0], [0, 1], [0, 2]], "u1")]
)
def test_a_path_from_json_or_numpy(path):
    assert gw.judge(BOARD, path, WORDS) == gw.Verdict("Cat", 1, None)


@pytest.mark.parametrize(
    "path",
    [None, 3, "cat", {}, [0, 1], [[0]], [[0, 1, 2]], ["01"], [[0.0, 1]], [[True, 0]], [None]],
)
def test_what_is_no_path_is_an_input_error(path):
    with pytest.raises(gw.InputError, match="row, column"):
        gw.judge(BOARD, path, WORDS)


def test_a_changed_list_is_judged_as_it_is_now():
    trie = gw.Trie(WORDS)
    trie.add("tac")
    assert gw.judge("?a?/", [(0, 2), (0, 1), (0, 0)], trie - ["cat"]).word == "tab"
    assert gw.judge(BOARD, [(0, 2), (0, 1), (0, 0)], trie).word == "tac"


@pytest.mark.parametrize("board", [[["?", "म"]], [["?", "ा", "म"]]])
def test_a_wildcard_takes_a_letter_with_or_without_its_marks(board):
    path = tuple((0, column) for column in range(len(board[0])))
    assert gw.judge(board, path, ["राम"], "snake").word == "राम"
    assert gw.find(board, "राम", "snake") == path


def test_readings_that_meet_are_followed_once():
    path = [(0, column) for column in range(200)]
    words = ["a" * 300 + "b", "a" * 300]
    assert gw.judge([["a|aa"] * 200], path, words).word == "a" * 300


@pytest.mark.parametrize("length, word", [(28, "antidisestablishmentarianism"), (5000, None)])
def test_a_long_path_of_wildcards(length, word):
    path = [(0, at % 2) for at in range(length)]
    assert gw.judge("??/", path, rules=gw.Rules(reuse=True)).word == word


def test_only_a_word_is_true():
    assert gw.judge("cat/", [(0, 0), (0, 1), (0, 2)], ["cat"])
    assert not gw.judge("cat/", [(0, 0), (0, 2)], ["cat"])
