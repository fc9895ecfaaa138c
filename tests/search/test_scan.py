"""Short lists in straight lines, which are scanned for without a trie."""

import random

import numpy as np
import oracle
import pytest
from helpers import letters, spelt

import gridwords as gw

ALPHABETS = ["abcdefghijklmnopqrstuvwxyz", "aAbBqQrRsStT..", "абвгдежзийклмнопрстуфхцчшщ", "aq!1eu"]


def lines_on(rng, rows, count):
    """Texts that run along a board in any direction, and may wrap round its edges."""
    for _ in range(count):
        row, column = rng.randrange(len(rows)), rng.randrange(len(rows[0]))
        down, right = rng.choice([(0, 1), (1, 0), (1, 1), (1, -1)])
        cells = [(row + n * down, column + n * right) for n in range(rng.randint(1, 9))]
        text = "".join(rows[r % len(rows)][c % len(rows[0])] for r, c in cells).lower()
        yield text.replace(".", "")[:: rng.choice([1, -1])] or "a"


@pytest.mark.parametrize("seed", range(60))
def test_the_scan_agrees_with_the_oracle(shrink, kernels_run, seed):
    rng = random.Random(seed)
    height, width = rng.choice([(1, 90), (90, 1), (2, 50), (17, 23), (30, 9)])
    rows = [rng.choices(ALPHABETS[seed % 4], k=width) for _ in range(height)]
    words = sorted({*lines_on(rng, rows, rng.choice([3, 40, 200])), "level", "zzz"})
    directions = rng.choice([None, "e s", "nw sw n", "w"])
    rules = gw.Rules(straight=True, directions=directions, min_length=rng.choice([1, 3]))
    shrink(rng.choice([5, 8]))
    expected = oracle.solve(
        [[tile.lower().replace(".", "#") for tile in row] for row in rows], words, rules
    )
    found = gw.solve(rows, words, rules, workers=3)
    assert found.words == list(expected)
    assert all(found.path(word) in expected[word] for word in found)
    assert found.records() == gw.solve(rows, words, rules, workers=1).records()
    assert gw.count(rows, words, rules) == {word: len(paths) for word, paths in expected.items()}
    assert "scan" in kernels_run


@pytest.mark.parametrize("tile", ["?", "a|o", "at", "c-"])
def test_a_special_tile_leaves_the_other_chunks_to_the_scan(shrink, force, tile):
    rows = gw.Board(letters(60, 60)).tolist()
    rows[40][39:42] = "c", tile, "t"
    words = ["cat", "cot", "catt", "ct", "the"]
    with force("breadth_first"):
        expected = gw.count(rows, words, "word-search")
    shrink(10)
    assert gw.count(rows, words, "word-search") == expected
    assert gw.solve(rows, words, "word-search").words == list(expected)


def test_a_board_of_one_letter_is_left_to_a_trie():
    board, words = np.full((400, 400), ord("a"), np.uint8), ["a" * n + "b" for n in range(9, 60)]
    assert gw.solve(board, [*words, "aaa"], "word-search").words == ["aaa"]
    assert gw.count(board, ["aaa", "aab"], "word-search") == {"aaa": 4 * 398 * (400 + 398)}


@pytest.mark.parametrize("kind", ["file", "dask"])
def test_mapped_boards_are_scanned_too(shrink, kernels_run, tmp_path, kind):
    np.save(tmp_path / "board.npy", board := letters(90, 70))
    words = ["the", "tea", "on", "zebra"]
    expected = gw.count(board, words, "word-search")
    mapped = np.load(tmp_path / "board.npy", mmap_mode="r")
    if kind == "dask":
        mapped = pytest.importorskip("dask.array").from_array(board, chunks=(25, 40))
    shrink(20)
    assert gw.count(mapped, words, "word-search") == expected
    found = gw.solve(mapped, words, "word-search")
    assert [spelt(found.board, found.path(word)) for word in found] == list(expected)
    assert "scan" in kernels_run
