"""Rules x tiles x routes through the kernels."""

import contextlib
import dataclasses
import random

import oracle
import pytest
from helpers import any_rules, assert_matches, puzzles
from hypothesis import given, settings, strategies as st

import gridwords as gw

pytestmark = pytest.mark.filterwarnings("ignore:the word list shares no letter")


@given(puzzles(), any_rules)
def test_solve(puzzle, rules):
    assert_matches(gw.solve(*puzzle, rules), oracle.solve(*puzzle, rules))


@given(puzzles(max_side=22), any_rules, st.sampled_from([1, 3]))
def test_chunks_from_anchors(form, force, tiny_chunks, puzzle, rules, workers):
    with force("rounds"):
        found = gw.solve(*puzzle, rules, workers=workers)
    assert_matches(found, oracle.solve(*puzzle, rules))


@pytest.mark.parametrize("name", ["breadth_first", "rounds", "trace"])
@given(puzzles(max_side=11), any_rules)
def test_each_kernel(form, force, name, puzzle, rules):
    expected = oracle.solve(*puzzle, rules)
    with force(name):
        assert_matches(gw.solve(*puzzle, rules), expected)


@given(puzzles(max_side=11), any_rules)
def test_the_kernel_for_lines_hands_on_what_it_cannot_read(force, puzzle, rules):
    rules = dataclasses.replace(rules, straight=True)
    expected = oracle.solve(*puzzle, rules)
    with force("lines", may_leave=True):
        assert_matches(gw.solve(*puzzle, rules), expected)
        assert gw.count(*puzzle, rules) == {word: len(paths) for word, paths in expected.items()}


@pytest.mark.parametrize("name", ["breadth_first", "rounds"])
@given(puzzles(max_side=8), any_rules)
def test_each_kernel_on_a_batch(form, tune, force, name, puzzle, rules):
    tune(small_cells=100 if name == "breadth_first" else 0)
    grid, words = puzzle
    boards = [grid, grid[::-1], [list(column) for column in zip(*grid, strict=True)]]
    lengths = [list(map(len, oracle.solve(board, words, rules))) for board in boards]
    expected = [(sum(own), len(own), max(own, default=0)) for own in lengths] * 3
    with force(name):
        assert gw.stats_many(boards * 3, words, rules).tolist() == expected
        scores = gw.score_many(boards * 3, words, rules)
    assert scores.tolist() == [score for score, _, _ in expected]


@given(puzzles(), any_rules)
def test_find(puzzle, rules):
    grid, words = puzzle
    for word in words:
        assert gw.find(grid, word, rules) in (oracle.all_paths(grid, word, rules) or {None})


@pytest.mark.parametrize("way", ["whole", "in pieces", "traced in pieces"])
@given(puzzles(max_side=14, max_length=4), any_rules)
@settings(max_examples=60)
def test_paths_and_their_counts(form, request, force, way, puzzle, rules):
    if "pieces" in way:
        request.getfixturevalue("tiny_chunks")
    expected = oracle.solve(*puzzle, rules)
    with force("trace") if "traced" in way else contextlib.nullcontext():
        counts, listed = gw.count(*puzzle, rules, workers=2), list(gw.paths(*puzzle, rules))
    assert list(counts.items()) == [(word, len(paths)) for word, paths in expected.items()]
    assert sorted(listed) == sorted((word, path) for word in expected for path in expected[word])
    lengths = [len(word) for word, _ in listed]
    assert lengths == sorted(lengths, reverse=True)


@pytest.mark.parametrize("seed", range(60))
def test_long_words_on_repetitive_boards(force, seed):
    """These searches get stuck, so the lookahead prunes them; it must cut no real path."""
    rng = random.Random(seed)
    rules = gw.Rules(neighbors=8 if seed % 4 == 0 else 4, reuse=seed % 5 == 0, scoring="length")
    rows, columns, length = (3, 3, 7) if rules.neighbors == 8 else (4, 5, 15)
    length = 7 if rules.reuse else length
    tiles = [*"a" * 14, "b", "b", "#", *["aa", "a|ab", "?"] * (seed % 3 == 0)]
    grid = [rng.choices(tiles, k=columns) for _ in range(rows)]
    words = ["".join(rng.choices("a" * 9 + "b", k=length + extra)) for extra in (-2, -1, 0, 0)]
    names = [name for name in oracle.COMPASS if rules.neighbors == 8 or len(name) == 1]
    rules = dataclasses.replace(rules, directions=rng.sample(names, len(names) - seed // 30))
    expected = oracle.solve(grid, [*words, "a"], rules)
    with force("trace"):
        assert_matches(gw.solve(grid, words, rules), expected)
    assert_matches(gw.solve(grid, words, rules), expected)
    listed = sorted(gw.paths(grid, words, rules))
    assert listed == sorted((word, path) for word in expected for path in expected[word])


@pytest.mark.parametrize("seed", range(40))
def test_scarce_wildcards_are_not_wasted_and_none_is_lost(force, seed):
    rng, rules = random.Random(seed), gw.Rules(neighbors=(4, 8)[seed % 2], scoring="length")
    grid = [rng.choices([*"abcdef??", "a|b", "cd|e"], k=3) for _ in range(3)]
    words = ["".join(rng.choices("abcdefg", k=rng.randint(4, 9))) for _ in range(60)]
    with force("trace"):
        assert_matches(gw.solve(grid, words, rules), oracle.solve(grid, words, rules))


@pytest.mark.parametrize("seed", range(10))
def test_long_paths_on_a_board_whose_cells_share_bits(form, force, seed):
    rng, rules = random.Random(seed), gw.Rules(neighbors=4, scoring="length")
    grid = [rng.choices("abcde", k=20) for _ in range(20)]
    words = []
    for _ in range(40):  # random walks, of which some cross themselves
        row, column, word, last = rng.randrange(20), rng.randrange(20), "", None
        for _ in range(rng.randint(8, 18)):
            word += grid[row % 20][column % 20]
            last = rng.choice([m for m in (1, -1, 1j, -1j) if last is None or m != -last])
            row, column = row + int(last.real), column + int(last.imag)
        words.append(word)
    expected = oracle.solve(grid, words, rules)
    with force("breadth_first"):
        assert_matches(gw.solve(grid, words, rules), expected)
        assert gw.count(grid, words, rules) == {w: len(paths) for w, paths in expected.items()}


@pytest.mark.parametrize("in_pieces", [False, True])
def test_kinds_that_share_a_code_are_told_apart(in_pieces, request, force):
    if in_pieces:
        request.getfixturevalue("tiny_chunks")
    rng, rules = random.Random(1), gw.Rules(min_length=2, scoring="length")
    kinds = [chr(0x4E00 + number) for number in range(900)]
    grid = [kinds[start : start + 30] for start in range(0, 900, 30)]
    words = [
        kinds[at] + kinds[at + step] + kinds[at + step + 30] * rng.randrange(2)
        for at in rng.sample(range(500), 30)
        for step in (1, 30, 256, 285)
    ]
    expected = oracle.solve(grid, words, rules)
    with force("rounds"):
        assert_matches(gw.solve(grid, words, rules), expected)
    assert [w for w in words if gw.find(grid, w, rules)] == [w for w in words if w in expected]
    assert gw.score_many([grid], words, rules) == sum(map(len, expected))
