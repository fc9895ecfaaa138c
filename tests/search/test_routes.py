"""Which kernel takes which job, and the hand-overs between them."""

import numpy as np
import pytest
from helpers import letters

import gridwords as gw

WORDS = ["cat", "aaa"]


def filled(*shape):
    return np.full(shape, ord("a"), np.uint8)


@pytest.mark.parametrize(
    "call, expected",
    [
        (lambda: gw.solve(filled(4, 4), WORDS), {"BREADTH_FIRST"}),
        (lambda: gw.solve("qu é|a/? a", WORDS), {"BREADTH_FIRST"}),
        (lambda: gw.score_many(filled(3, 4, 4), WORDS), {"BREADTH_FIRST"}),
        (lambda: gw.solve(filled(4, 4), WORDS, "word-search"), {"BREADTH_FIRST"}),
        (lambda: gw.solve(letters(100, 100), WORDS), {"BREADTH_FIRST"}),
        (lambda: gw.solve(letters(14_000, 1), WORDS), {"SWEEP"}),
        (lambda: gw.count(filled(400, 400), WORDS), {"BREADTH_FIRST"}),
        (lambda: list(gw.paths(filled(4, 4), WORDS)), {"BREADTH_FIRST"}),
        (lambda: gw.count("a|aa a/a a", WORDS), {"BREADTH_FIRST", "TRACE"}),
        (lambda: gw.solve(filled(400, 400), WORDS), {"SWEEP"}),
        (lambda: gw.find(filled(400, 400), "aaa"), {"SWEEP"}),
        (lambda: gw.find(filled(4, 4), "aaa"), {"TRACE"}),
        (lambda: gw.solve(filled(5, 5), ["a" * 20, "b"]), {"BREADTH_FIRST", "SWEEP"}),
        (lambda: gw.score_many(filled(2, 5, 5), ["a" * 20, "b"]), {"BREADTH_FIRST", "SWEEP"}),
    ],
)
def test_route(kernels_run, call, expected):
    call()
    assert set(kernels_run) == expected


@pytest.mark.parametrize("side, expected", [(20, "BREADTH_FIRST"), (130, "SWEEP")])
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
    assert set(kernels_run) == {"BREADTH_FIRST"}


@pytest.mark.parametrize("kernel", ["BREADTH_FIRST", "SWEEP", "TRACE"])
def test_one_switch_forces_a_kernel_for_every_call(force, kernel):
    board, words, bonus = "tac/ate", ["cat", "tea"], gw.Rules.preset("ruzzle", bonuses="dw")
    for call in (
        lambda: gw.solve(board, words).words,
        lambda: gw.solve(board, words, bonus).score,
        lambda: gw.count(board, words),
        lambda: sorted(gw.paths(board, words)),
    ):
        expected = call()
        with force(kernel):
            assert call() == expected


@pytest.mark.parametrize("seed", range(3))
def test_the_sweep_finds_long_words_where_walks_multiply(force, seed):
    board, *rows = letters(3, 100, 100, seed=seed) % 4 + ord("a")
    words = [row.tobytes().decode() for row in rows[0][:, :30]]
    with force("SWEEP"):
        assert len(gw.solve(board, words, workers=1)) == len(words)
