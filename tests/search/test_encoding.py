"""Alphabets of more letters than the breadth-first kernel has symbols."""

from hypothesis import given, settings, strategies as st

import gridwords as gw


@given(st.integers(1, 1200), st.randoms(use_true_random=True))
@settings(max_examples=40)
def test_any_alphabet_gives_the_same_words_in_the_same_order(force, size, rng):
    letters = [chr(0x4E00 + number) for number in range(size)]
    weights = [rng.paretovariate(0.5) for _ in letters]
    rows = ["".join(rng.choices(letters, weights, k=4)) for _ in range(4)]
    words = gw.Trie(
        [*letters, *rows, *("".join(rng.choices(letters, weights, k=2)) for _ in range(99))]
    )
    with force("sweep"):
        expected = gw.solve(rows, words, "snake").words
    with force("breadth_first"):
        assert gw.solve(rows, words, "snake").words == expected


def test_a_wildcard_reads_a_rare_letter_of_a_large_alphabet():
    words = ["абвгдеёжзийклмнопрстуфхцчшыьэюя" * 9, "щи", "съ"]
    assert gw.solve("?и/с.", words, "snake").words == ["съ", "щи"]
