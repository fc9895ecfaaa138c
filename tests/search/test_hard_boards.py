"""Boards that stall a plain search. The time-outs only keep a failure from hanging."""

import _thread
import signal
import string
import threading

import numpy as np
import oracle
import pytest
from helpers import letters, spelt

import gridwords as gw

PAIRS = [one + other for one in string.ascii_lowercase for other in string.ascii_lowercase]


def comb(teeth):
    """Dead ends hang off a corridor. A path can use two at most, which no cut here can tell."""
    return ["a" * 2 * teeth] * 9 + ["a.a." * (teeth // 2)]


ISLANDS = [("a" * 6 + "z") * 30 if row % 7 < 6 else "z" * 210 for row in range(210)]
HOPELESS = comb(20), "a" * 372


def drawn(rows, columns, **places):
    grid = [["a"] * columns for _ in range(rows)]
    for letter, cells in places.items():
        for row, column in cells:
            grid[row][column] = letter
    return grid


@pytest.mark.parametrize(
    "board, word",
    [
        (drawn(200, 200, b=[(199, 199)]), "a" * 999 + "b"),
        (drawn(200, 200, b=[(100, 100)]), "a" * 500 + "b" + "a" * 500),
        (drawn(30, 30, b=[(0, 0)], c=[(29, 29)]), "b" + "a" * 99 + "c"),
        (drawn(7, 7), "a" * 49),
        (ISLANDS, "z" + "a" * 36),
        (drawn(101, 100), "a" * 10_000),
    ],
    ids=["corner", "middle", "far apart", "every cell", "a whole island", "ten thousand letters"],
)
def test_long_word_is_found(board, word):
    solution = gw.solve(board, [word, "aa"], "snake", timeout=60, workers=2)
    for path in solution.path(word), gw.find(board, word, "snake", timeout=60):
        assert len(set(path)) == len(word)
        assert spelt(solution.board, path) == word


@pytest.mark.parametrize(
    "board, word",
    [
        (drawn(200, 200, b=[(199, 199)]), "b" + "a" * 998 + "b"),
        (drawn(20, 20, b=[(0, 0), (19, 19)]), "a" * 50 + "bb"),
        (drawn(20, 20, b=[(9, 9), (0, 0)], c=[(9, 10)]), "a" * 40 + "bcb" + "a" * 40),
        (drawn(20, 20, b=[(0, 0)], c=[(19, 19)]), "b" + "a" * 60 + "c"),
        (drawn(8, 8, z=[(0, 0), (7, 7)]), "a" * 62),
        (drawn(13, 13, z=[(6, at) for at in range(13)]), "a" * 79),
        (ISLANDS, "a" * 37),
        (ISLANDS, "z" + "a" * 37 + "zz"),
    ],
    ids=[
        "too few",
        "apart",
        "needed twice",
        "wrong parity",
        "two corners cut",
        "walled in",
        "islands",
        "shores",
    ],
)
def test_absent_word_is_refuted(board, word):
    assert gw.find(board, word, "snake", timeout=60) is None
    assert word not in gw.solve(board, [word, "a"], "snake", timeout=60)


@pytest.mark.parametrize("shape", ["{run}{pair}", "{pair}{run}"])
def test_many_near_misses(shape):
    words = [shape.format(run="a" * 20, pair=pair) for pair in PAIRS]
    assert gw.solve(["a" * 100] * 100, words, timeout=60).words == ["a" * 22]


def test_board_of_wildcards_holds_every_word_that_fits():
    words = ["a" * 16, "abcdefghijklmnop", "abcdefghijklmnopq", "it's"]
    assert gw.solve(["????"] * 4, words, timeout=60).words == words[:2]


def test_sprinkled_wildcards():
    board, words = letters(25, 25), list(gw.Trie.english())[::1500]
    board[np.random.default_rng(1).random(board.shape) < 0.05] = ord("?")
    found = gw.solve(board, timeout=60)
    expected = oracle.solve(found.board.tolist(), words, gw.Rules())
    assert [word for word in found if word in words] == list(expected) != []
    assert all(found.path(word) in paths for word, paths in expected.items())


@pytest.mark.parametrize("kinds", [2, 4, 7])
def test_long_word_read_off_a_random_board(kinds):
    board = gw.Board(letters(60, 60) % kinds + ord("a"))
    winding = [
        (row, column if row % 2 else 19 - column) for row in range(20) for column in range(20)
    ]
    word = spelt(board, winding)
    path = gw.find(board, word, timeout=60)
    assert spelt(board, path) == word and len(set(path)) == 400


def test_word_longer_than_any_path():
    assert gw.find([["a|aa"] * 4] * 4, "a" * 33, timeout=60) is None
    assert gw.find(["a" * 1000] * 1000, "a" * 1001, "word-search", timeout=60) is None


def test_paths_are_lazy():
    word, path = next(gw.paths(["a" * 30] * 30, ["a" * 25]))
    assert len(set(path)) == len(word) == 25


@pytest.mark.parametrize(
    "search",
    [
        lambda board, word: gw.find(board, word, "snake", timeout=0.05),
        lambda board, word: gw.solve(board, [word], "snake", timeout=0.05),
        lambda board, word: gw.solve(board, [word, "b", "c"], "snake", timeout=0.05, workers=3),
        lambda board, word: gw.score_many([board] * 30, [word], "snake", timeout=0.05, workers=3),
        lambda board, word: list(gw.paths(board, [word[:50]], "snake", timeout=0.05)),
    ],
)
def test_timeout_ends_a_hopeless_search(search):
    with pytest.raises(TimeoutError, match=r"0\.05 seconds"):
        search(*HOPELESS)


@pytest.mark.parametrize("workers", [1, 4])
def test_ctrl_c_ends_a_hopeless_search_and_its_threads(workers, request):
    # A shell starts background jobs with the signal ignored.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, before))
    board, word = HOPELESS
    interrupt = threading.Timer(0.2, _thread.interrupt_main)
    with pytest.raises(KeyboardInterrupt):
        interrupt.start()
        gw.score_many([board] * 50, [word], "snake", workers=workers, timeout=60)
    assert not [one for one in threading.enumerate() if "gridwords" in one.name and one.is_alive()]
