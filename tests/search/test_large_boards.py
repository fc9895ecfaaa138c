import errno
import mmap
import random
from collections import Counter

import numpy as np
import pytest
from helpers import letters, spelt

import gridwords as gw
from gridwords._search.drivers import rounds


def planted(rows, columns):
    """A board of z with a word down or up each second column, crossing every seam."""
    rng, board, words = random.Random(1), np.full((rows, columns), ord("z"), np.uint8), []
    for column in range(0, columns, 2):
        words.append("".join(rng.choices("abcdefghijklmnop", k=12)))
        top = column * 7 % (rows - 12)
        board[top : top + 12, column] = list(words[-1][:: rng.choice([1, -1])].encode())
    return board, sorted(words)


def with_paths(solution):
    return [(word, solution.path(word)) for word in solution.words[::20]]


@pytest.fixture
def small_chunks(shrink):
    shrink(60)


def test_pieces_and_anchors_find_what_one_search_does(request):
    board = letters(130, 200)
    whole = gw.solve(board).words
    request.getfixturevalue("small_chunks")
    found = gw.solve(board)
    assert found.words == whole
    assert all(spelt(found.board, path) == word for word, path in with_paths(found))


def test_paths_do_not_depend_on_workers(small_chunks):
    board = letters(130, 130)
    board[::9, ::7] = ord("?")
    one, two, seven = (with_paths(gw.solve(board, workers=workers)) for workers in (1, 2, 7))
    assert one == two == seven


@pytest.mark.parametrize("layout", [np.asarray, np.transpose, lambda a: a.view("S1").astype("U1")])
@pytest.mark.parametrize("rules", ["boggle", "snake", "word-search"])
def test_mapped_board_loses_no_word_at_a_seam(small_chunks, layout, rules, tmp_path):
    board, words = planted(200, 300)
    np.save(tmp_path / "board.npy", layout(board))
    found = gw.solve(np.load(tmp_path / "board.npy", mmap_mode="r"), [*words, "zzzy"], rules)
    assert found.words == words
    assert all(spelt(found.board, found.path(word)) == word for word in words)
    assert spelt(found.board, gw.find(found.board, words[-1], rules)) == words[-1]


@pytest.mark.parametrize("mode", ["r", "c"])
def test_releasing_a_mapped_boards_pages_loses_nothing(small_chunks, mode, tmp_path):
    np.save(tmp_path / "board.npy", np.full((500, 500), ord("z"), np.uint8))
    board = np.load(tmp_path / "board.npy", mmap_mode=mode)
    if mode == "c":
        board[-1, -3:] = list(b"cat")
    assert gw.solve(board, ["cat", "zzz"]).words == ["cat"] * (mode == "c") + ["zzz"]


@pytest.mark.skipif(not hasattr(mmap, "MADV_DONTNEED"), reason="needs madvise")
def test_pages_are_given_back_and_locked_ones_end_no_search(small_chunks, tmp_path):
    class Locked(mmap.mmap):
        def madvise(self, advice):
            advices.append(advice)
            raise OSError(errno.EINVAL, "locked")

    advices, codes = [], letters(400, 400)
    codes.tofile(tmp_path / "board")
    with open(tmp_path / "board", "rb") as file:
        board = np.frombuffer(Locked(file.fileno(), 0, access=mmap.ACCESS_READ), np.uint8)
    words = ["cat", "zzzzzzzzz"]
    assert gw.solve(board.reshape(400, 400), words).words == ["cat"]
    assert set(advices) == {mmap.MADV_DONTNEED}


def test_tile_that_first_appears_in_a_late_chunk(small_chunks, tmp_path):
    board = np.full((10, 3000), "e", "U2")
    board[5, 1500:1503] = "t", "ex", "t"
    np.save(tmp_path / "board.npy", board)
    assert gw.solve(np.load(tmp_path / "board.npy", mmap_mode="r"), ["text"]).words == ["text"]


def test_cells_are_counted_past_32_bits(monkeypatch, tmp_path):
    np.save(tmp_path / "row.npy", np.frombuffer(b"cat".rjust(100_000, b"."), np.uint8))
    vast = np.broadcast_to(np.load(tmp_path / "row.npy", mmap_mode="r"), (100_000, 100_000))
    corner = slice(99_999, 100_000), slice(99_997, 100_000)
    monkeypatch.setattr(rounds, "cut", lambda *_: iter([corner]))
    monkeypatch.setattr(rounds, "corner", lambda *_: corner)
    row, column = gw.solve(vast, ["cat"]).path("cat")[-1]
    assert row > 99_990 and column == 99_999


def test_masked_cell_of_a_mapped_board_is_a_hole(tmp_path):
    np.save(tmp_path / "board.npy", np.frombuffer(b"cats", np.uint8).reshape(2, 2))
    board = np.ma.array(np.load(tmp_path / "board.npy", mmap_mode="r"), mask=[[0, 0], [0, 1]])
    assert gw.solve(board, ["cat", "cats"]).words == ["cat"]


def test_bad_cell_of_a_mapped_board_is_named(small_chunks, tmp_path):
    board = letters(200, 200)
    board[150, 170] = 7
    np.save(tmp_path / "board.npy", board)
    with pytest.raises(gw.InputError, match="row 151, column 171"):
        gw.solve(np.load(tmp_path / "board.npy", mmap_mode="r"), ["q" * 12], workers=2)


@pytest.mark.parametrize("corner", [0, ord("z")])
def test_a_blank_corner_hides_no_word(shrink, corner):
    board = letters(200, 200)
    board[:80, :80] = corner
    expected = gw.solve(board).words
    shrink(60)
    assert gw.solve(board).words == expected


def test_counts_of_chunks_add_up(request, tmp_path):
    np.save(tmp_path / "board.npy", board := letters(150, 200))
    expected = Counter(word for word, _ in gw.paths(board))
    request.getfixturevalue("small_chunks")
    assert gw.count(board, workers=3) == expected
    assert gw.count(np.load(tmp_path / "board.npy", mmap_mode="r")) == expected


@pytest.mark.parametrize("shape", [(1, 70_000), (70_000, 1), (3, 30_000), (300, 300)])
@pytest.mark.parametrize("length", [3, 30, 31, 70])
def test_counting_words_as_long_as_a_blocks_margin(shape, length):
    def places(side):
        return max(side - length + 1, 0)

    rows, columns = shape
    lines = rows * places(columns) + columns * places(rows) + 2 * places(rows) * places(columns)
    board = np.full(shape, ord("a"), np.uint8)
    assert gw.count(board, ["a" * length], "word-search") == {"a" * length: 2 * lines}


@pytest.mark.parametrize("search", [gw.solve, gw.count])
@pytest.mark.parametrize("side", [3, 200])
def test_progress_runs_from_zero_to_the_total(small_chunks, side, search):
    calls = []
    search(letters(side, side), ["a", "q" * 12], "snake", progress=lambda *call: calls.append(call))
    assert calls == sorted(set(calls))
    assert (calls[0], calls[-1]) == ((0, side * side), (side * side, side * side))


def test_masked_cell_of_a_dask_array_is_a_hole():
    array = pytest.importorskip("dask.array")
    cells = array.from_array(np.frombuffer(b"cats", np.uint8).reshape(2, 2), chunks=1)
    board = array.ma.masked_array(cells, mask=np.array([[0, 0], [0, 1]], bool))
    assert (
        gw.solve(board, ["cat", "cats"]).words == list(gw.count(board, ["cat", "cats"])) == ["cat"]
    )


@pytest.mark.parametrize("search, count", [(gw.solve, 3), (gw.count, 2)])
def test_dask_loads_a_block_once_for_each_round(small_chunks, search, count):
    dask, array, loads = pytest.importorskip("dask"), pytest.importorskip("dask.array"), []
    chunk = dask.delayed(lambda: loads.append(1) or np.full((240, 240), ord("c"), np.uint8))()
    search(array.from_delayed(chunk, (240, 240), np.uint8), ["cat", "ccc"])
    assert len(loads) == count


def test_dask_array(small_chunks):
    array = pytest.importorskip("dask.array")
    (board, words), calls = planted(200, 300), []
    lazy = array.from_array(board, chunks=(70, 45))
    found = gw.solve(lazy, [*words, "zzz", "zzzy"], progress=lambda *call: calls.append(call))
    assert found.words == [*words, "zzz"]
    assert all(spelt(gw.Board(board), found.path(word)) == word for word in found)
    assert calls[-1] == (60_000, 60_000)
    assert list(gw.paths(lazy, words[:1])) == list(gw.paths(board, words[:1]))
    assert gw.count(lazy, [*words, "zzz"]) == gw.count(board, [*words, "zzz"])


def test_dask_array_on_a_cluster(small_chunks):
    array, distributed = pytest.importorskip("dask.array"), pytest.importorskip("distributed")
    board, words = planted(100, 200)
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 1}
    with distributed.LocalCluster(n_workers=2, **options) as cluster, distributed.Client(cluster):
        assert gw.solve(array.from_array(board, chunks=50), words, timeout=100).words == words
        assert gw.count(array.from_array(board, chunks=50), words) == dict.fromkeys(words, 1)


@pytest.mark.parametrize("rules", ["word-search", "boggle"])
def test_a_mapped_board_of_many_characters_is_searched_as_in_memory(shrink, tmp_path, rules):
    board = np.random.default_rng(1).integers(0x4E00, 0x6000, (120, 120), np.uint32).view("U1")
    board[7, 3:9], board[90, 70:73] = [*"É#? ß字"], [*"字éa"]
    words = ["".join(board[row, 50:54]) for row in range(120)] + [
        "字éa",
        "é" + "".join(board[8:10, 3]),
    ]
    np.save(tmp_path / "board.npy", board)
    expected = gw.count(board, words, rules)
    shrink(100)
    assert gw.count(np.load(tmp_path / "board.npy", mmap_mode="r"), words, rules) == expected
    assert len(expected) == len(words)
    board[100, 4] = "\t"
    np.save(tmp_path / "bad.npy", board)
    with pytest.raises(gw.InputError, match="row 101, column 5"):
        gw.count(np.load(tmp_path / "bad.npy", mmap_mode="r"), words, rules)
