"""Swaps, against trying every path with every choice of swapped cells."""

import dataclasses
import itertools
import json
import pickle

import numpy as np
import oracle
import pytest
from helpers import any_rules, games, letters, puzzles, python
from hypothesis import given, strategies as st

import gridwords as gw

pytestmark = pytest.mark.filterwarnings("ignore:the word list shares no letter")

SPELLCAST = gw.Rules.preset("spellcast", swaps=2, bonuses={(0, 0): "dl", (1, 1): "dw"})


def assert_best(grid, words, rules, **options):
    found = gw.solve(grid, words, rules, **options)
    expected = {word: oracle.swapped_paths(grid, word, rules) for word in words}
    assert set(found) == {word for word in words if expected[word]}
    for word in found:
        own = expected[word][found.path(word), frozenset(found.swaps(word).items())]
        best = max((points, -len(swaps)) for (_, swaps), points in expected[word].items())
        assert (found.points(word), -len(found.swaps(word))) == (own, best[1]) == best
    assert found.score == sum(map(found.points, found))
    return found


@given(games(max_side=3), st.integers(1, 3))
def test_each_word_gets_its_best_path_and_the_fewest_swaps(game, swaps):
    grid, words, rules = game
    found = assert_best(grid, words[:12], rules := dataclasses.replace(rules, swaps=swaps))
    stats = gw.stats_many([grid] * 2, words[:12], rules).tolist()
    assert stats == [(found.score, len(found), max(map(len, found), default=0))] * 2


@given(puzzles(max_side=3), any_rules, st.integers(1, 2))
def test_without_values(puzzle, rules, swaps):
    grid, words = puzzle
    assert_best(grid, words[:12], dataclasses.replace(rules, swaps=swaps))


@pytest.mark.usefixtures("tiny_chunks")
@given(games(max_side=14, max_length=3), st.integers(1, 2))
def test_windows_and_threads_change_no_points(game, workers):
    grid, words, rules = game
    assert_best(grid, words[:3], dataclasses.replace(rules, swaps=1), workers=workers)


def test_paths_do_not_depend_on_the_workers():
    found = [gw.solve(letters(5, 5), None, SPELLCAST, workers=n).records() for n in (1, 3)]
    assert found[0] == found[1] and len(found[0]) > 5000


def test_a_wide_board_agrees_with_the_plain_search_where_no_swap_is_needed():
    board, words = letters(150, 300), list(gw.Trie.english("basic"))[::40]
    found = gw.solve(board, words, gw.Rules(swaps=1))
    assert [word for word in found if not found.swaps(word)] == gw.solve(board, words).words
    for word in found:
        tiles = [found.swaps(word).get(cell, chr(board[cell])) for cell in found.path(word)]
        assert "".join(tiles) == word


def test_a_letter_keeps_its_marks_when_it_is_swapped_in():
    assert gw.solve([["क", "x"]], ["कमी"], gw.Rules(swaps=1, min_length=2)).swaps("कमी") == {
        (0, 1): "मी"
    }


def test_a_swap_may_outdo_a_wildcard():
    found = gw.solve("ca?/", ["cat"], dataclasses.replace(SPELLCAST, bonuses=None))
    assert (found.points("cat"), found.swaps("cat")) == (8, {(0, 2): "t"})


def test_records_and_pickles_have_the_swaps():
    found = gw.solve("jax/.z.", ["jazz", "jaz"], gw.Rules(swaps=2))
    assert [record["swaps"] for record in found.records()] == [((0, 2, "z"),), ()]
    assert json.dumps(found.records())
    again = pickle.loads(pickle.dumps(found))
    assert again.records() == found.records() and again.swaps("JAZZ") == {(0, 2): "z"}
    assert gw.solve("cat/", ["cat"]).swaps("cat") == {}
    with pytest.raises(KeyError):
        found.swaps("cat")


def test_a_mapped_board(tmp_path):
    np.save(tmp_path / "board.npy", board := letters(9, 9))
    mapped = np.load(tmp_path / "board.npy", mmap_mode="r")
    assert gw.find(mapped, "cat", SPELLCAST) == gw.find(board, "cat", SPELLCAST) is not None


@pytest.mark.parametrize(
    "call",
    [
        lambda: gw.count("ca/st", ["cat"], SPELLCAST),
        lambda: gw.paths("ca/st", ["cat"], SPELLCAST),
        lambda: gw.judge("ca/st", [(0, 0)], ["cat"], SPELLCAST),
        lambda: gw.check("ca/st", ["cat"], SPELLCAST),
        lambda: gw.make(["cat"], rules=SPELLCAST),
        lambda: gw.solve("ca/st", ["a" * 256], SPELLCAST),
        *(lambda swaps=swaps: gw.Rules(swaps=swaps) for swaps in (4, -1, True, 1.5)),
    ],
)
def test_what_cannot_use_swaps_says_so(call):
    with pytest.raises(gw.InputError, match="swaps"):
        call()


def test_a_timeout_ends_a_search_of_countless_paths():
    words = ["".join(word) for word in itertools.product("ab", ["a" * 70])]
    with pytest.raises(TimeoutError):
        gw.solve(["a" * 8] * 8, words, gw.Rules(swaps=3), timeout=0.05)


def test_the_longest_word_needs_little_stack():
    program = """import threading, gridwords as gw
threading.stack_size(128 << 10)  # as musl gives a thread
word = "".join(chr(97 + n * n % 23) for n in range(255))
threading.Thread(target=lambda: print(len(gw.solve(word + "/", [word], gw.Rules(swaps=1))))).start()
"""
    assert python("-c", program).stdout == "1\n"


def test_a_letter_that_a_swap_may_bring_needs_a_value():
    rules = gw.Rules.preset("spellcast", swaps=1)
    with pytest.raises(gw.InputError, match="no points for 'é', which a swap may bring"):
        gw.solve("ca/xf", ["café"], rules)
    assert gw.solve("ca/xf", ["café"], rules, fold="accents").score == 12
