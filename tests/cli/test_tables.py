"""Parquet, and the coverage as an array or a heat map."""

import os
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from helpers import letters

import gridwords as gw

BOARD = "arm/bes/nim"


@pytest.fixture
def read():
    parquet = pytest.importorskip("pyarrow.parquet")
    return lambda name: parquet.read_table(name).to_pydict()


def test_a_solution(cli, read):
    assert cli("solve", BOARD, "--limit", 5, "-o", "x.parquet").status == 0
    table, found = read("x.parquet"), gw.solve(BOARD)
    assert list(table) == ["word", "points", "row", "column", "path_rows", "path_columns"]
    assert table["word"] == found.words[:5]
    assert table["points"] == list(map(found.points, table["word"]))
    cells = map(zip, table["path_rows"], table["path_columns"])
    assert list(map(tuple, cells)) == list(map(found.path, table["word"]))


def test_swaps_get_a_column(cli, read):
    cli("solve", "ca/st", "--swaps", 1, "--limit", 1, "-o", "x.parquet")
    assert "=" in read("x.parquet")["swaps"][0]


def test_all_paths_and_counts(cli, read):
    assert "88 words, 96 paths" in cli("solve", BOARD, "--all-paths", "-o", "x.parquet").err
    cli("count", BOARD, "-o", "y.parquet")
    counts = dict(zip(*read("y.parquet").values(), strict=True))
    assert Counter(read("x.parquet")["word"]) == counts == gw.count(BOARD)
    cli("solve", BOARD, "--all-paths", "--limit", 7, "-o", "x.parquet")
    assert len(read("x.parquet")["word"]) == 7


@pytest.mark.parametrize("shape", [(150, 40), (4, 1500)])
def test_coverage_in_chunks_is_that_of_the_whole(cli, shrink, shape):
    np.save("board.npy", board := letters(*shape))
    steps, counts = gw.coverage(board), cli("count", "board.npy").out
    shrink(30)
    assert cli("count", "board.npy", "--coverage", "map.npy").out == counts != ""
    assert np.load("map.npy").tolist() == steps.tolist()


def test_a_heat_map_averages_uneven_rectangles(cli):
    pytest.importorskip("matplotlib")
    from gridwords._render.heat_map import _averaged

    steps = np.arange(15).reshape(3, 5)
    windows = np.s_[0:1, 0:5], np.s_[1:3, 0:2], np.s_[1:3, 2:5]
    parts = [(window, steps[window]) for window in windows]
    assert _averaged(parts, (3, 5), 2, 3).tolist() == [[3.5, 6], [11, 13.5]]
    assert cli("count", "a $ m/b e s", "--coverage", "map.png").status == 0
    with open("map.png", "rb") as file:
        assert file.read(4) == b"\x89PNG"


@pytest.mark.parametrize(
    "arguments, module",
    [
        (["solve", BOARD, "-o", "x.parquet"], "pyarrow"),
        (["count", BOARD, "--coverage", "x.png"], "matplotlib.figure"),
    ],
)
def test_without_the_extra_the_error_names_it(cli, monkeypatch, arguments, module):
    for own in "tables", "heat_map", "plotting":
        monkeypatch.delitem(sys.modules, f"gridwords._render.{own}", raising=False)
    monkeypatch.setitem(sys.modules, module, None)
    assert "gridwords[data]" in cli(*arguments).err and not os.listdir()


def test_a_timeout_leaves_no_file(cli, read):
    assert cli("solve", BOARD, "--all-paths", "-o", "x.parquet", "--timeout", 0).status == 124
    assert cli("count", BOARD, "-o", "x", "--coverage", "x.npy", "--timeout", 0).status == 124
    assert not os.listdir()


def test_words_are_plain_strings_in_parquet(cli):
    parquet = pytest.importorskip("pyarrow.parquet")
    assert cli("solve", BOARD, "--all-paths", "-o", "x.parquet").status == 0
    assert str(parquet.read_schema("x.parquet").field("word").type) == "string"


def test_the_heat_map_ignores_the_users_settings(cli):
    matplotlib = pytest.importorskip("matplotlib")
    cli("count", "cat/zzz/zzz", "cat", "--coverage", "usual.png")
    with matplotlib.rc_context({"image.origin": "lower"}):
        cli("count", "cat/zzz/zzz", "cat", "--coverage", "other.png")
    assert Path("other.png").read_bytes() == Path("usual.png").read_bytes()
