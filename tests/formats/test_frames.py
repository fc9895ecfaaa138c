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
