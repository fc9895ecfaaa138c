import io

import pytest

import gridwords as gw

pandas = pytest.importorskip("pandas")


@pytest.mark.parametrize(
    "frame",
    [
        pandas.DataFrame([["a", "b"], [None, "d"]], columns=["xy", "zw"]),
        pandas.DataFrame([["a", "b"], ["", "d"]], dtype="string"),
        pandas.DataFrame({"row": ["ab", ".d"]}),
        pandas.Series(["ab", ".d"]),
    ],
)
def test_board_is_read_by_its_values(frame):
    assert gw.Board(frame) == gw.Board("ab/.d")


@pytest.mark.parametrize(
    "columns", [{"gloss": ["x"], "Word": ["cat"]}, {"count": [1], "name": ["cat"]}, {0: ["cat"]}]
)
def test_words_are_read_by_their_values(columns):
    assert gw.solve("ca/st", pandas.DataFrame(columns)).words == ["cat"]


def test_missing_words_and_two_columns_of_text_are_refused():
    with pytest.raises(gw.InputError, match=r"1 of the words.*keep_default_na"):
        gw.Trie(pandas.read_csv(io.StringIO("word\ncat\nnull\n")))
    with pytest.raises(gw.InputError, match="pass just one"):
        gw.Trie(pandas.DataFrame({"en": ["cat"], "fr": ["chat"]}))


@pytest.mark.parametrize("library, kind", [("polars", "DataFrame"), ("pyarrow", "table")])
def test_other_libraries_are_read_row_by_row(library, kind):
    table = getattr(pytest.importorskip(library), kind)
    assert gw.Board(table({"a": ["c", "x"], "b": ["a", None]})) == gw.Board("ca/x.")
    words = table({"count": [1, 2], "word": ["cat", "act"]})
    assert list(gw.Trie(words)) == list(gw.Trie(words["word"])) == ["act", "cat"]
    assert gw.make(table({"word": ["cat"], "hint": ["pet"]})).hints == {"cat": "pet"}
    with pytest.raises(gw.InputError, match="missing values"):
        gw.Trie(table({"word": ["cat", None]}))


def test_a_puzzle_keeps_the_hints_of_a_table():
    table = pandas.DataFrame({"word": ["cat", "dog"], "meaning": ["It likes to purr", None]})
    assert (
        gw.make(table).hints
        == gw.make(table.set_index("word")).hints
        == {"cat": "It likes to purr"}
    )


def test_a_missing_category_is_a_hole():
    pyarrow = pytest.importorskip("pyarrow")
    frame = pandas.DataFrame([["c", "a"], ["d", None]]).astype("category")
    assert gw.Board(frame) == gw.Board(pyarrow.table(frame)) == gw.Board("ca/d.")
    with pytest.raises(gw.InputError, match="missing values"):
        gw.Trie(pyarrow.table(frame).column(1))
