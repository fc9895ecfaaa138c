import pickle

import numpy as np
import pytest
from helpers import letters

import gridwords as gw

CODES = np.frombuffer(b"abcd\0f", np.uint8).reshape(2, 3)
CLEAN = [["a", "b", "c"], ["d", ".", "f"]]


@pytest.mark.parametrize(
    "source",
    [
        ["abc", "d#f"],
        ["a b c\n", "d _ f\n"],
        (("a", "b", "c"), ("d", "", "f")),
        CODES,
        np.asfortranarray(CODES),
        CODES.view("S1"),
        np.array(CLEAN),
        np.array(CLEAN, ">U2"),
        np.array(CLEAN, object),
        np.array([["a", "b", "c"], ["d", None, "f"]], object),
        np.array([["a", "b", "c"], ["d", np.nan, "f"]], object),
        np.array(["abc", "d.f"]),
        np.ma.masked_equal(np.frombuffer(b"abcdef", np.uint8).reshape(2, 3), ord("e")),
    ],
)
def test_sources(source):
    board = gw.Board(source)
    assert board.tolist() == pickle.loads(pickle.dumps(board)).tolist() == CLEAN


@pytest.mark.parametrize("source", [list("abcd.f"), CODES.ravel(), np.array(list("abcd.f"))])
def test_flat_source_takes_a_shape(source):
    assert gw.Board(source, shape=(2, 3)).tolist() == CLEAN


@pytest.mark.parametrize("side", [3, 1100])
def test_npy_file(side, tmp_path):
    codes = letters(side, side)
    np.save(tmp_path / "board.npy", codes)
    board = gw.Board(tmp_path / "board.npy")
    assert (board.shape, board[-1, 1]) == ((side, side), chr(codes[-1, 1]))


def test_index_outside_the_board():
    with pytest.raises(IndexError, match="2x3"):
        gw.Board(CLEAN)[2, 0]


@pytest.mark.parametrize(
    "source, shape, cause",
    [
        ([], None, "empty"),
        ([[]], None, "empty"),
        (list("armbesnim"), None, r"shape=\(3, 3\)"),
        ([["a", "b"], ["c"], ["d", "e"]], None, "row 2"),
        (["th", *"abcdefgh"], None, "flat list"),
        ([["a", None]], None, "row 1, column 2"),
        ([["a", "b c"]], None, "never a letter"),
        ([["a" * 1001]], None, "1,000 characters"),
        ([1, 2], None, "row 1"),
        (b"abc", None, "not bytes"),
        (None, None, "not NoneType"),
        (np.ones((3, 3)), None, "float64"),
        (np.zeros((2, 2, 2), "u1"), None, "rows and columns"),
        (np.array([[97, 1]], "u1"), None, "column 2.*control"),
        (np.array([[97, 233]], "u1"), None, "no ASCII code"),
        ("abc/def", (3, 2), "is 2x3"),
        ("abcde", (3, 2), "5 tiles"),
        ("abcdef", 6, "shape must be"),
    ],
)
def test_bad_source(source, shape, cause):
    with pytest.raises(gw.InputError, match=cause):
        gw.Board(source, shape=shape)


def test_missing_file(tmp_path):
    with pytest.raises(FileNotFoundError):
        gw.Board(tmp_path / "board.txt")


@pytest.mark.parametrize("kinds", [3, 300, 5000])
@pytest.mark.parametrize("dtype", ["U1", "U3", "S6"])
def test_array_of_many_kinds_keeps_each_tile(kinds, dtype):
    points = np.random.default_rng(1).integers(0x4E00, 0x4E00 + kinds, (90, 100), np.uint32)
    array = points.view("U1").T
    source = np.char.encode(array, "utf-8") if dtype == "S6" else array
    assert gw.Board(source.astype(dtype)).tolist() == array.tolist()


@pytest.mark.skipif(np.__version__ < "2", reason="needs numpy's StringDType")
@pytest.mark.parametrize("missing", [None, np.nan])
def test_a_missing_string_is_a_hole(missing):
    dtype = np.dtypes.StringDType(na_object=missing)
    assert gw.Board(np.array([["a", missing], ["qu", "b"]], dtype)) == gw.Board("a ./qu b")


@pytest.mark.skipif(np.__version__ < "2", reason="needs numpy's StringDType")
@pytest.mark.filterwarnings("ignore:Custom dtypes")
def test_a_saved_array_of_string_dtype_gets_advice_that_works(tmp_path):
    board = np.array(CLEAN, np.dtypes.StringDType())
    np.save(tmp_path / "board.npy", board)
    with pytest.raises(gw.InputError, match=r"save np.array\(board.tolist\(\)\)"):
        gw.Board(tmp_path / "board.npy")
    np.save(tmp_path / "board.npy", np.array(board.tolist()))
    assert gw.Board(tmp_path / "board.npy").tolist() == CLEAN


@pytest.mark.parametrize("odd", ["Z", "qu", "", ".", "?", "é", "@", "[", "`", "{", "š", 7])
def test_lists_of_letters_are_read_like_any_other_rows(odd):
    def outcome(rows):
        try:
            return gw.Board(rows).tolist()
        except gw.InputError as error:
            return str(error)

    for rows in [["a", "b"], ["c", odd]], [["a", "b"], [odd]], [[odd, ""]], [[], []]:
        assert outcome(rows) == outcome(tuple(map(tuple, rows)))
