import numpy as np
import pytest
from hypothesis import given, strategies as st

from gridwords._kernels.core.strings import Strings
from gridwords._matches import Matches

word_lists = st.lists(st.text("abé字", max_size=6).map(str.encode), min_size=30, max_size=200)


def as_strings(words):
    return Strings(b"".join(word + b"\n" for word in words))


@given(word_lists)
def test_sort_is_stable(words):
    assert as_strings(words).order().tolist() == sorted(range(len(words)), key=words.__getitem__)


@given(word_lists)
def test_recoding_keeps_each_string(words):
    code = {"a": b"X", "b": b"YY", "é": b"Z", "字": b"WWWW"}
    recoded = [b"".join(code[character] for character in word.decode()) for word in words]
    assert list(as_strings(words).recoded(code)) == recoded


def test_ranking_with_numbers_of_several_digits():
    words, lengths = np.random.default_rng(1).integers(1 << 24, size=(2, 5000), dtype=np.uint32)
    lengths &= 0x1803
    expected = np.lexsort([words, -lengths.astype(int)])
    matches = Matches.of(b"\x08" * 5000, word=words, length=lengths, start=range(5000))
    assert matches.ranked().entries["start"].tolist() == expected.tolist()


@pytest.mark.parametrize("count", [100, 600_000], ids=["kept", "too many to keep"])
def test_decoding_again_gives_the_same_strings(count):
    strings = as_strings(f"é{number}".encode() for number in range(count))
    for seed in 1, 1, 2:
        chosen = np.random.default_rng(seed).integers(count, size=300, dtype=np.uint32)
        decoded = strings.decode(chosen)
        assert decoded == [f"é{number}" for number in chosen]
    del strings
    assert decoded == [f"é{number}" for number in chosen]
