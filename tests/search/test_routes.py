"""Which kernel takes which job, and the hand-overs between them."""

import numpy as np
import pytest
from helpers import letters

import gridwords as gw
from gridwords._search import sweep

WORDS = ["cat", "aaa"]


def filled(*shape):
    return np.full(shape, ord("a"), np.uint8)


@pytest.mark.parametrize(
    "call, expected",
    [
        (lambda: gw.solve(filled(4, 4), WORDS), {"SMALL"}),
        (lambda: gw.solve("qu é|a/? a", WORDS), {"SMALL"}),
        (lambda: gw.score_many(filled(3, 4, 4), WORDS), {"SMALL"}),
        (lambda: gw.solve(filled(4, 4), WORDS, "word-search"), {"SMALL"}),
        (lambda: gw.solve(letters(100, 100), WORDS), {"SMALL"}),
        (lambda: gw.solve(letters(14_000, 1), WORDS), {"SWEEP"}),
        (lambda: gw.count(filled(400, 400), WORDS), {"SMALL"}),
        (lambda: list(gw.paths(filled(4, 4), WORDS)), {"SMALL"}),
        (lambda: gw.count("a|aa a/a a", WORDS), {"SMALL", "TRACE"}),
        (lambda: gw.solve(filled(400, 400), WORDS), {"SWEEP"}),
        (lambda: gw.find(filled(400, 400), "aaa"), {"SWEEP"}),
        (lambda: gw.find(filled(4, 4), "aaa"), {"TRACE"}),
        (lambda: gw.solve(filled(5, 5), ["a" * 20, "b"]), {"SMALL", "SWEEP"}),
        (lambda: gw.score_many(filled(2, 5, 5), ["a" * 20, "b"]), {"SMALL", "SWEEP"}),
    ],
)
def test_route(kernels_run, call, expected):
    call()
    assert set(kernels_run) == expected


@pytest.mark.parametrize("side, expected", [(20, "SMALL"), (130, "SWEEP")])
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
    assert set(kernels_run) == {"SMALL"}


@pytest.mark.parametrize("seed", range(3))
def test_where_walks_multiply_the_sweep_hands_its_words_over(force, monkeypatch, seed):
    sweepers, new = [], sweep._new_sweeper
    monkeypatch.setattr(sweep, "_new_sweeper", lambda *a: sweepers.append(new(*a)) or sweepers[-1])
    board, *rows = letters(3, 100, 100, seed=seed) % 4 + ord("a")
    words = [row.tobytes().decode() for row in rows[0][:, :30]]
    with force("SWEEP"):
        assert len(gw.solve(board, words, workers=1)) == len(words)
    assert sweepers[0].steps < 100 * len(words)
