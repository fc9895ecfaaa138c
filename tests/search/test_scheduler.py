"""Chunks, shards and rounds give the same answers on any number of threads."""

import threading

import pytest
from helpers import letters, python

import gridwords as gw


@pytest.mark.parametrize("workers", [2, 7, 100])
def test_paths_do_not_depend_on_the_workers(shrink, workers):
    shrink(12)
    board, trie = letters(130, 110), gw.Trie.english("basic")
    bonus = gw.Rules.preset("ruzzle", bonuses={(50, 50): "tw", (129, 0): "dl"})
    for rules in "boggle", bonus:
        expected = gw.solve(board, trie, rules, workers=1).records()
        assert gw.solve(board, trie, rules, workers=workers).records() == expected
    assert gw.count(board, trie, workers=workers) == gw.count(board, trie, workers=1)


@pytest.mark.parametrize("search", [gw.solve, gw.count])
def test_an_error_in_progress_ends_the_threads(shrink, search):
    def fail(done, total):
        assert threading.current_thread() is threading.main_thread()
        if done:
            raise KeyboardInterrupt

    shrink(12)
    with pytest.raises(KeyboardInterrupt):
        search(letters(100, 100), workers=5, progress=fail)
    assert not [thread for thread in threading.enumerate() if "gridwords" in thread.name]
    assert "cat" in gw.solve("ca/xt")


def test_one_long_word_is_counted_across_chunks():
    board, word = letters(200, 400), letters(1, 70, seed=5).tobytes().decode()
    board[100, 150:220] = board[30:100, 199] = list(word.encode())
    counts = gw.count(board, [word, "tea"], "snake")
    assert counts[word] >= 2 and counts == {
        one: len(list(gw.paths(board, [one], "snake"))) for one in counts
    }


@pytest.mark.parametrize("tile", ["?", "qu"])
def test_special_tiles_and_bonuses_are_scored_where_they_lie(shrink, tile):
    rows = gw.Board(letters(40, 50)).tolist()
    rows[20][24] = rows[39][49] = tile
    values = dict.fromkeys("abcdefghijklmnopqrstuvwxyz", 2) | {"qu": 30}
    rules, trie = gw.Rules(values=values, bonuses={(0, 25): "tw"}), gw.Trie.english("basic")
    expected = gw.solve(rows, trie, rules)
    shrink(12)
    found = gw.solve(rows, trie, rules)
    assert [(w, found.points(w)) for w in found] == [(w, expected.points(w)) for w in expected]
    assert all(
        gw.judge(found.board, found.path(w), [w], rules).points == found.points(w) for w in found
    )


def test_a_thread_may_search_after_the_main_one_has_ended():
    program = """
import threading, gridwords as gw
def search():
    threading.main_thread().join()
    print(gw.count(["cat" * 50] * 150, ["cat"], "snake", workers=2)["cat"])
threading.Thread(target=search).start()
"""
    assert python("-c", program).stdout == f"{50 * 150}\n"


def test_paths_that_are_too_many_to_sort_still_come_longest_first(tune):
    board, trie = letters(60, 70), gw.Trie.english("basic")
    expected = list(gw.paths(board, trie))
    tune(small_cells=0, held_paths=300)
    found = list(gw.paths(board, trie))
    assert sorted(found) == sorted(expected)
    assert [len(word) for word, _ in found] == [len(word) for word, _ in expected]


def test_a_program_may_end_with_a_stream_unfinished():
    program = """
import gridwords as gw
batches = iter(gw.occurrences(gw.random_board(300, 300, seed=1), workers=3))
next(batches)
"""
    assert python("-c", program).returncode == 0
