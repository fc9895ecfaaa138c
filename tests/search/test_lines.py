"""The kernel for straight lines, through both its front ends."""

import random

import numpy as np
import oracle
import pytest
from helpers import letters, spelt

import gridwords as gw
from gridwords._search.drivers import lines

ALPHABETS = [
    "abcdefghijklmnopqrstuvwxyz",
    "aAbBqQrRsStT..",
    "абвгдежзийклмнопрстуфхцчшщъыьэюя",
    "aq!1eu",
    "acgt",
    "aaaaaaaaaaab",
    "".join(map(chr, range(0x4E00, 0x4E00 + 2000))),
]


@pytest.fixture(params=["filter", "table"])
def front_end(request, shrink, tune):
    """`front_end(side)` shrinks the chunks, and prefers one of the two."""

    def front_end(side):
        shrink(side)
        tune(cells_per_sifted_word=1e-9, table_cost=1e9 if request.param == "filter" else 0)

    return front_end


def lines_on(rng, rows, count, longest=9):
    """Texts that run along a board in any direction, and may wrap round its edges."""
    for _ in range(count):
        row, column = rng.randrange(len(rows)), rng.randrange(len(rows[0]))
        down, right = rng.choice([(0, 1), (1, 0), (1, 1), (1, -1)])
        cells = [(row + n * down, column + n * right) for n in range(rng.randint(1, longest))]
        text = "".join(rows[r % len(rows)][c % len(rows[0])] for r, c in cells).lower()
        yield text.replace(".", "")[:: rng.choice([1, -1])] or "a"


@pytest.mark.parametrize("seed", range(35))
def test_lines_agree_with_the_oracle(form, front_end, kernels_run, seed):
    rng = random.Random(seed)
    height, width = rng.choice([(1, 90), (90, 1), (2, 50), (17, 23), (30, 9)])
    rows = [rng.choices(ALPHABETS[seed % len(ALPHABETS)], k=width) for _ in range(height)]
    words = sorted(
        {*lines_on(rng, rows, rng.choice([3, 40, 200]), rng.choice([9, 45])), "level", "zzz"}
    )
    directions = rng.choice([None, "e s", "nw sw n", "w"])
    rules = gw.Rules(straight=True, directions=directions, min_length=rng.choice([1, 3]))
    front_end(rng.choice([8, 20, 100]))
    expected = oracle.solve(
        [[tile.lower().replace(".", "#") for tile in row] for row in rows], words, rules
    )
    found = gw.solve(rows, words, rules, workers=3)
    assert found.words == list(expected)
    assert all(found.path(word) in expected[word] for word in found)
    assert found.records() == gw.solve(rows, words, rules, workers=1).records()
    assert gw.count(rows, words, rules) == {word: len(paths) for word, paths in expected.items()}
    assert set(gw.paths(rows, words, rules)) == {(w, p) for w in expected for p in expected[w]}
    assert "lines" in kernels_run


def test_the_filter_takes_a_few_words_and_the_table_many(monkeypatch):
    scanned, scan = [], lines.scan
    monkeypatch.setattr(lines, "scan", lambda *arguments: scanned.append(1) or scan(*arguments))
    board, words = letters(1000, 1000) % 4 + ord("a"), letters(300, 12, seed=2) % 4 + ord("a")
    words = [word.tobytes().decode() for word in words]
    many = gw.count(board, words, "word-search")
    assert not scanned
    assert gw.count(board, list(many)[:3], "word-search") == dict(list(many.items())[:3])
    assert scanned


@pytest.mark.parametrize("tile", ["?", "a|o", "at", "c-"])
def test_a_special_tile_leaves_the_other_chunks_to_this_kernel(shrink, force, tile):
    rows = gw.Board(letters(60, 60)).tolist()
    rows[40][39:42] = "c", tile, "t"
    words = ["cat", "cot", "catt", "ct", "the"]
    with force("breadth_first"):
        expected = gw.count(rows, words, "word-search")
    shrink(10)
    assert gw.count(rows, words, "word-search") == expected
    assert gw.solve(rows, words, "word-search").words == list(expected)


def test_a_board_of_one_letter_is_left_to_the_table():
    board, words = np.full((400, 400), ord("a"), np.uint8), ["a" * n + "b" for n in range(9, 60)]
    assert gw.solve(board, [*words, "aaa"], "word-search").words == ["aaa"]
    assert gw.count(board, ["aaa", "aab"], "word-search") == {"aaa": 4 * 398 * (400 + 398)}


@pytest.mark.parametrize("kind", ["file", "dask"])
def test_mapped_boards_are_searched_too(front_end, kernels_run, tmp_path, kind):
    np.save(tmp_path / "board.npy", board := letters(90, 70))
    words = ["the", "tea", "on", "zebra"]
    expected = gw.count(board, words, "word-search")
    mapped = np.load(tmp_path / "board.npy", mmap_mode="r")
    if kind == "dask":
        mapped = pytest.importorskip("dask.array").from_array(board, chunks=(25, 40))
    front_end(20)
    assert gw.count(mapped, words, "word-search") == expected
    found = gw.solve(mapped, words, "word-search")
    assert [spelt(found.board, found.path(word)) for word in found] == list(expected)
    assert "lines" in kernels_run
