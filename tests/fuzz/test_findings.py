"""Inputs that once broke a reader."""

import numpy as np
import pytest
from harnesses import HARNESSES

import gridwords as gw


@pytest.mark.parametrize("shape", [(1, 2), (2,)])
def test_array_of_numbers_beyond_unicode(shape, tmp_path):
    np.save(tmp_path / "board", np.array([97, 0, 113, 0x20202000], "u4").view("U2").reshape(shape))
    with pytest.raises(gw.InputError, match="not Unicode"):
        gw.Board(tmp_path / "board.npy")


def test_brackets_in_a_tile_are_no_nesting():
    assert gw.Board('[["[[[", "a"]]')[0, 0] == "[[["


def test_repeated_word_beside_one_that_folds_to_nothing(tmp_path):
    gw.Trie(["cat", "-", "cat"]).save(tmp_path / "saved")
    assert list(gw.Trie.load(tmp_path / "saved")) == ["cat"]


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(
    "name, data, read",
    [
        ("board", b"", None),
        ("board", b"\x93NUMPY", None),
        ("board", b"ab\nba\n", "a b\nb a"),
        ("board", "a;mn\u1160/".encode(), "a mn\u1160/"),
        ("puzzle", b"ab\nba\n\nab", ["ab"]),
        ("word_list", b"", []),
        ("word_list", b"a\n\0A\n", None),
        ("word_list", b"a,b\n-\na,b\n", None),
        ("puzzle_list", b"1. abc", ["abc"]),
        ("hunspell", b"SFX S Y 1\nSFX S 0 s\x001\ncat/S", ["cat", "cats"]),
        ("saved_trie", b"ab\nba\n", ["ab", "ba"]),
        ("saved_trie", b"a\n\0A\n", ["A"]),
        ("saved_trie", b"a,b\n-\na,b\n", None),
    ],
)
def test_harness_reads_or_refuses(name, data, read):
    assert HARNESSES[name](data) == read
