"""Which kernel takes which job, and the hand-overs between them."""

import numpy as np
import pytest
from helpers import letters

import gridwords as gw
from gridwords._search.drivers import trace
from gridwords._search.routes import ROUTES, Goal

WORDS = ["cat", "aaa"]


def filled(*shape):
    return np.full(shape, ord("a"), np.uint8)


@pytest.mark.parametrize(
    "call, expected",
    [
        (lambda: gw.solve(filled(4, 4), WORDS), {"breadth_first"}),
        (lambda: gw.solve("qu é|a/? a", WORDS), {"breadth_first"}),
        (lambda: gw.score_many(filled(3, 4, 4), WORDS), {"breadth_first"}),
        (lambda: gw.solve(filled(4, 4), WORDS, "word-search"), {"breadth_first"}),
        (lambda: gw.solve(letters(100, 100), WORDS), {"breadth_first"}),
        (lambda: gw.solve(letters(14_000, 1), WORDS), {"breadth_first"}),
        (lambda: gw.count(filled(400, 400), WORDS), {"breadth_first"}),
        (lambda: list(gw.paths(filled(4, 4), WORDS)), {"breadth_first"}),
        (lambda: gw.count("a|aa a/a a", WORDS), {"breadth_first", "trace"}),
        (lambda: gw.solve(filled(400, 400), WORDS), {"rounds"}),
        (lambda: gw.find(filled(400, 400), "aaa"), {"rounds"}),
        (lambda: gw.solve(filled(400, 400), ["cat", "dog"], "word-search"), {"lines"}),
        (lambda: gw.count(filled(400, 400), None, "word-search"), {"lines"}),
        (lambda: gw.score_many(filled(2, 4, 4), WORDS, gw.Rules(swaps=1)), {"swaps"}),
        (lambda: gw.find(filled(4, 4), "aaa"), {"trace"}),
        (lambda: gw.solve(filled(5, 5), ["a" * 20, "b"]), {"breadth_first", "trace"}),
        (lambda: gw.score_many(filled(2, 5, 5), ["a" * 20, "b"]), {"breadth_first", "trace"}),
    ],
)
def test_route(kernels_run, call, expected):
    call()
    assert set(kernels_run) == expected


@pytest.mark.parametrize("side, expected", [(20, "breadth_first"), (130, "rounds")])
def test_mapped_board_takes_the_route_of_its_size(kernels_run, tmp_path, side, expected):
    np.save(tmp_path / "board.npy", board := letters(side, side))
    found = gw.solve(np.load(tmp_path / "board.npy", mmap_mode="r"))
    assert found.records() == gw.solve(board).records()
    assert set(kernels_run) == {expected}


def test_earlier_boards_change_neither_the_route_nor_the_paths(kernels_run):
    trie, board = gw.Trie(gw.Trie.english().complete("a")), letters(6, 6)
    first = gw.solve(board, trie)
    gw.score_many(letters(50, 4, 4), trie, gw.Rules(q_is_qu=True))
    again = gw.solve(board, trie)
    assert list(map(first.path, first)) == list(map(again.path, again)) != []
    assert set(kernels_run) == {"breadth_first"}


LINES = gw.Rules.preset("word-search")
BONUS = gw.Rules.preset("ruzzle", bonuses="dw")
CALLS = {
    Goal.ONE_PATH: lambda board, words: gw.solve(board, words, LINES).words,
    Goal.SCORES: lambda board, words: gw.stats_many([board], words).tolist(),
    Goal.BEST_PATHS: lambda board, words: gw.solve(board, words, BONUS).score,
    Goal.COUNTS: lambda board, words: gw.count(board, words, LINES),
    Goal.ALL_PATHS: lambda board, words: sorted(gw.paths(board, words, LINES)),
}
PAIRS = {(goal, kernel) for route in ROUTES for goal in route.goals for kernel in route.kernels}


@pytest.mark.parametrize("goal, kernel", sorted(PAIRS - {(Goal.ONE_PATH, "swaps")}))
def test_one_switch_forces_each_route(force, goal, kernel):
    board, words = "tac/eat/ate", ["cat", "tea", "eat", "dog"]
    expected = CALLS[goal](board, words)
    with force(kernel):
        assert CALLS[goal](board, words) == expected


@pytest.mark.parametrize("seed", range(3))
def test_long_words_are_traced_where_paths_multiply(kernels_run, seed):
    board, *rows = letters(3, 100, 100, seed=seed) % 4 + ord("a")
    words = [row.tobytes().decode() for row in rows[0][:, :30]]
    assert len(gw.solve(board, words, workers=1)) == len(words)
    assert "trace" in kernels_run


def test_paths_that_cross_themselves_do_not_use_up_the_budget(force, kernels_run):
    board, rows = letters(12, 12) % 4 + ord("a"), letters(50, 24, seed=2) % 4 + ord("a")
    words = [row[: 8 + at % 14].tobytes().decode() for at, row in enumerate(rows)]
    counts = gw.count(board, words)
    assert set(kernels_run) == {"breadth_first"}
    with force("trace"):
        assert gw.count(board, words) == counts


@pytest.mark.parametrize("side", [100, 400])
def test_a_kernel_that_gives_up_hands_on_only_the_missing_words(monkeypatch, side):
    board, handed = letters(side, side) % 25 + ord("a"), []
    board[-5:, -5:] = ord("z")
    words, trace_words = ["zzz", "z" * 26, "tea"], trace.one_path
    monkeypatch.setattr(
        trace,
        "one_path",
        lambda *arguments: handed.extend(arguments[1].words) or trace_words(*arguments),
    )
    assert gw.solve(board, words).words == ["tea", "zzz"]
    assert set(handed) == {2}


def test_only_the_long_words_whose_starts_are_there_reach_the_tracer(kernels_run):
    board = letters(50, 50)
    there, absent = (rows[7].tobytes().decode() for rows in (board, letters(50, 50, seed=2)))
    assert gw.count(board, [absent, "a"], "snake").keys() == {"a"}
    assert set(kernels_run) == {"breadth_first"}
    words = [there[:length] for length in (29, 30, 31, 50)]
    assert gw.count(board, [*words, there + "a", absent], "snake").keys() == set(words)
