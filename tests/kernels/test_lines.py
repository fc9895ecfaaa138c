import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from gridwords._kernels.lines import Lines
from gridwords._kernels.ranking import longest_first
from gridwords._kernels.trie import flatten

word_lists = st.lists(st.text("abé字", max_size=6).map(str.encode), min_size=30, max_size=200)


def as_lines(words):
    return Lines(b"".join(word + b"\n" for word in words))


@given(word_lists)
def test_sort_is_stable(words):
    assert as_lines(words).order().tolist() == sorted(range(len(words)), key=words.__getitem__)


@given(word_lists)
def test_trie_has_a_node_for_each_prefix(words):
    prefixes = {word[:end] for word in words for end in range(len(word) + 1)}
    assert flatten(as_lines(sorted(set(words) - {b""}))).size == len(prefixes)


def test_ranking_with_numbers_of_several_digits():
    words, lengths = np.random.default_rng(1).integers(1 << 24, size=(2, 5000), dtype=np.uint32)
    lengths &= 0x1803
    expected = np.lexsort([words, -lengths.astype(int)])
    assert longest_first(words, lengths).tolist() == expected.tolist()
