"""Every path as arrays and tables, and the cells that they cover."""

import itertools
import threading
from collections import Counter

import numpy as np
import oracle
import pytest
from helpers import any_rules, letters, puzzles
from hypothesis import given, settings

import gridwords as gw

pytestmark = pytest.mark.filterwarnings("ignore:the word list shares no letter")
FEW = ["cat", "tea", "eye", "rose"]


def pairs(found):
    for word_ids, offsets, rows, columns in found:
        cells = list(zip(rows.tolist(), columns.tolist(), strict=True))
        assert (offsets[0], offsets[-1]) == (0, len(cells))
        for number, (start, end) in zip(word_ids, itertools.pairwise(offsets), strict=True):
            yield found.words[number], tuple(cells[start:end])


def steps_of(listed, shape):
    steps = np.zeros(shape, np.int64)
    for cell in (cell for _, path in listed for cell in path):
        steps[cell] += 1
    return steps.tolist()


@pytest.mark.parametrize("side", [None, 3])
@settings(max_examples=60)
@given(puzzles(), any_rules)
def test_both_agree_with_the_oracle(shrink, side, puzzle, rules):
    if side:
        shrink(side)
    by_word = oracle.solve(*puzzle, rules)
    expected = [(word, path) for word, paths in by_word.items() for path in paths]
    assert sorted(pairs(gw.occurrences(*puzzle, rules))) == sorted(expected)
    assert gw.coverage(*puzzle, rules).tolist() == steps_of(expected, gw.Board(puzzle[0]).shape)


@pytest.mark.parametrize("rules, held", [("boggle", 40), ("word-search", 9), ("word-search", 900)])
def test_the_order_does_not_depend_on_the_workers(tune, rules, held):
    board, words = letters(90, 110) % 8 + ord("a"), ["bad", "face", "head", "gag"]
    expected = Counter(gw.paths(board, words, rules))
    tune(small_cells=0, large_cells=0, held_paths=held)
    one, many = (list(pairs(gw.occurrences(board, words, rules, workers=n))) for n in (1, 5))
    assert one == many and Counter(one) == expected


def test_stopping_early_ends_the_threads():
    batches = iter(gw.occurrences(np.full((200, 200), ord("a"), np.uint8), ["a" * 12], workers=3))
    assert len(next(batches).word_ids) > 0
    del batches
    assert not [thread for thread in threading.enumerate() if thread.name == "gridwords"]


def test_each_iteration_reports_its_progress_and_has_its_own_timeout(shrink):
    shrink(20)
    reports = []
    found = gw.occurrences(letters(40, 40), FEW, progress=lambda *pair: reports.append(pair))
    assert list(pairs(found)) == list(pairs(found))
    assert reports.count((0, 1600)) == reports.count((1600, 1600)) == 2 < len(reports) - 2
    with pytest.raises(TimeoutError):
        list(gw.occurrences("ca/xt", ["cat"], timeout=0))


def test_out_is_emptied_and_filled():
    out = np.full((2, 2), 7, np.int64)
    assert gw.coverage("ca/xt", ["cat", "act"], out=out) is out
    assert out.tolist() == [[2, 2], [0, 2]]


@pytest.mark.parametrize(
    "out", [np.zeros((2, 3), np.int64), np.zeros((2, 2)), [[0, 0]] * 2, np.broadcast_to(0, (2, 2))]
)
def test_an_unsuited_out_is_refused(out):
    with pytest.raises(gw.InputError, match="writable numpy array of int64"):
        gw.coverage("ca/xt", out=out)


def test_arrow_has_the_same_rows_in_the_same_order(shrink):
    pyarrow = pytest.importorskip("pyarrow")
    shrink(20)
    table = pyarrow.table(found := gw.occurrences(letters(70, 60), FEW))
    rows = table.to_pylist()
    paths = [tuple(zip(row["path_rows"], row["path_columns"], strict=True)) for row in rows]
    assert list(zip(table["word"].to_pylist(), paths, strict=True)) == list(pairs(found)) != []
    assert [(row["row"], row["column"]) for row in rows] == [path[0] for path in paths]
    assert pyarrow.table(gw.occurrences("ca/xt", ["tax" * 2])).schema == table.schema


@pytest.mark.parametrize("blocks", [((2, 68), (40, 0, 50)), (3, 90), (70, 2)])
def test_a_dask_board(shrink, blocks):
    array = pytest.importorskip("dask.array")
    shrink(30)
    spread = array.from_array(board := letters(70, 90), chunks=blocks)
    assert sorted(pairs(gw.occurrences(spread, FEW))) == sorted(gw.paths(board, FEW))
    lazy, out = gw.coverage(spread, FEW), np.empty(board.shape, np.int64)
    assert isinstance(lazy, array.Array) and gw.coverage(spread, FEW, out=out) is out
    assert lazy.compute().tolist() == out.tolist() == gw.coverage(board, FEW).tolist()


@pytest.mark.parametrize(
    "place",
    [np.s_[1:, :2], np.s_[::-1, ::2], np.s_[-2:, 3:0:-1], np.s_[1:9], np.s_[1, 1:], np.s_[:, -1]],
)
@pytest.mark.parametrize("text", ["arm#/bes?/nim*", "a r m qu/b é s ?/n i m ."])
def test_a_slice_of_a_board_is_as_numpy_would_cut_it(text, place):
    part, expected = gw.Board(text)[place], np.array(gw.Board(text))[place]
    assert np.array(part).ravel().tolist() == expected.ravel().tolist()
    assert expected.ndim == 1 or part.shape == expected.shape


def test_a_slice_has_only_its_own_tiles_and_at_least_one():
    board = gw.Board("cat/x*x")
    assert gw.solve(board[:1], ["cat"], "word-search").words == ["cat"]
    with pytest.raises(IndexError, match="no cells"):
        board[5:, :]


def test_a_slice_of_a_mapped_board_is_not_copied(tmp_path):
    cells = np.lib.format.open_memmap(tmp_path / "board.npy", "w+", np.uint8, (4, 4))
    part = gw.Board(cells)[2:, 1:]
    cells[3, 3] = ord("z")
    assert part[1, 2] == "z"


def test_a_cluster_gives_the_same_and_passes_on_a_bad_cell(shrink):
    array, distributed = pytest.importorskip("dask.array"), pytest.importorskip("distributed")
    shrink(30)
    board = letters(60, 70)
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "n_workers": 1}
    with distributed.LocalCluster(**options) as cluster, distributed.Client(cluster):
        found = gw.occurrences(array.from_array(board, chunks=25), FEW)
        assert sorted(pairs(found)) == sorted(gw.paths(board, FEW))
        board[59, 69] = 200
        with pytest.raises(gw.InputError, match="row 60, column 70"):
            gw.count(array.from_array(board, chunks=25), FEW)
