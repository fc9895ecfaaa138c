"""Chunks, shards and rounds give the same answers on any number of threads."""

import _thread
import os
import threading
import types

import pytest
from helpers import letters, python

import gridwords as gw
from gridwords._search.threads import Task


@pytest.fixture
def started(monkeypatch):
    """Each thread that has run a task, and whether it is in one."""
    threads, run = {}, Task.run

    def watched_run(task):
        state = threads.setdefault(threading.get_ident(), types.SimpleNamespace())
        state.is_at_work = True
        run(task)
        state.is_at_work = False

    monkeypatch.setattr(Task, "run", watched_run)
    return threads.values()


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
def test_an_error_in_progress_ends_the_threads(shrink, search, started):
    def fail(done, total):
        assert threading.current_thread() is threading.main_thread()
        if done:
            raise KeyboardInterrupt

    shrink(12)
    with pytest.raises(KeyboardInterrupt):
        search(letters(100, 100), workers=5, progress=fail)
    assert started and not any(thread.is_at_work for thread in started)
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


@pytest.mark.parametrize("allowed", [0, 1, 2])
def test_a_search_goes_on_with_the_threads_that_it_can_get(shrink, monkeypatch, allowed):
    shrink(12)
    board, trie, start = letters(60, 60), gw.Trie.english("basic"), _thread.start_new_thread
    expected, left = gw.solve(board, trie, workers=1).records(), [None] * allowed

    def start_if_allowed(*arguments):
        if not left:
            raise RuntimeError("can't start new thread")
        left.pop()
        start(*arguments)

    monkeypatch.setattr(_thread, "start_new_thread", start_if_allowed)
    assert gw.solve(board, trie, workers=4).records() == expected and not left


def test_ctrl_c_at_any_step_of_the_threads_leaves_none_behind():
    program = """
import _thread, gc, itertools, sys, time, gridwords as gw
from gridwords._search import threads
trie = gw.Trie(["cat"])
gw.count(board := gw.random_board(200, 200, seed=1), trie, workers=1)
for turn in itertools.count():
    steps = itertools.count()
    def interrupt(frame, event, argument):
        if frame.f_code.co_filename == threads.__file__ and next(steps) == turn:
            raise KeyboardInterrupt
    try:
        sys.setprofile(interrupt), gw.count(board, trie, workers=2), sys.setprofile(None)
    except KeyboardInterrupt:
        continue
    if next(steps) <= turn:
        break
while _thread._count():
    gc.collect(), time.sleep(0.01)
print(turn > 20)
"""
    assert python("-c", program).stdout == "True\n"


def test_a_dropped_stream_does_not_wait_for_its_threads(shrink):
    shrink(12)
    may_go_on, run, tasks = threading.Event(), Task.run, []

    def run_the_first(task):
        tasks.append(task)
        if len(tasks) > 8:
            assert may_go_on.wait(60)
        run(task)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Task, "run", run_the_first)
        stream = iter(gw.occurrences(letters(300, 300), workers=2))
        assert len(next(stream).word_ids)
        del stream
        may_go_on.set()


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_forked_child_cannot_read_on_in_a_stream():
    program = """
import os, gridwords as gw
stream = iter(gw.occurrences(gw.random_board(900, 900, seed=1), workers=2))
next(stream)
if not os.fork():
    list(stream)
print(os.waitstatus_to_exitcode(os.wait()[1]), len(next(stream).word_ids) > 0)
"""
    run = python("-c", program)
    assert run.stdout == "1 True\n" and "start the search in the child" in run.stderr
