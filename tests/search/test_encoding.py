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
    with force("trace"):
        expected = gw.solve(rows, words, "snake").words
    with force("breadth_first"):
        assert gw.solve(rows, words, "snake").words == expected


def test_a_wildcard_reads_a_rare_letter_of_a_large_alphabet():
    words = ["абвгдеёжзийклмнопрстуфхцчшыьэюя" * 9, "щи", "съ"]
    assert gw.solve("?и/с.", words, "snake").words == ["съ", "щи"]


@given(st.integers(33, 1200), st.randoms(use_true_random=True))
@settings(max_examples=25)
def test_tiles_of_many_symbols_give_the_tracers_paths_and_points(force, size, rng):
    letters = [chr(0x4E00 + number) for number in range(size)]
    some = rng.sample(letters, 4)
    tiles = [*some * 2, "?", some[0] + some[1], f"{some[2]}|{some[3]}", f"{some[1]}-"]
    rows = [rng.choices(tiles, k=4) for _ in range(3)]
    words = gw.Trie([*letters, *("".join(rng.choices(some, k=3)) for _ in range(20))])
    rules = gw.Rules(min_length=1, values={letter: ord(letter) % 7 for letter in letters})
    results = []
    for kernel in "trace", "breadth_first":
        with force(kernel, may_leave=True):  # a path may spell a word in two ways
            results.append((gw.count(rows, words, rules), gw.solve(rows, words, rules).score))
    assert results[0] == results[1]


def test_a_long_word_may_be_cut_inside_a_tile():
    for tile in "qu", "que", "x|que":
        tiles = [*"ab" * 14, "c", tile, "d"]
        word = "".join(tiles).replace("x|", "")
        assert gw.solve([tiles], [word, word + "e"]).words == [word]
        assert gw.count([tiles], [word, word + "e"]) == {word: 1}
