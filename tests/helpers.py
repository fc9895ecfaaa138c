"""What several test files share."""

import subprocess
import sys

import numpy as np
from hypothesis import strategies as st

import gridwords as gw

TILE_SETS = [
    [*"abc"],
    [*"aab#"],
    [*"abcqu", "qu"],
    [*"abc" * 3, "ab", "cab", "a|c", "b|bc", "c|bc", "?", "#"],
    [*"aéж字1", "éж", "?"],
]

any_rules = st.builds(
    gw.Rules,
    neighbors=st.sampled_from([4, 8]),
    straight=st.sampled_from([False, False, True]),
    reuse=st.sampled_from([False, False, True]),
    min_length=st.integers(1, 3),
    q_is_qu=st.booleans(),
    scoring=st.just("length"),
)


@st.composite
def puzzles(draw, max_side=7, max_length=5):
    """A grid and a list over few letters, so that near misses are common."""
    rng, tiles = draw(st.randoms(use_true_random=True)), draw(st.sampled_from(TILE_SETS))
    rows, columns = draw(st.integers(1, max_side)), draw(st.integers(1, max_side))
    letters = sorted(set("".join(tiles)) - set("|?#"))
    words = ["".join(rng.choices(letters, k=rng.randint(1, max_length))) for _ in range(25)]
    return [rng.choices(tiles, k=columns) for _ in range(rows)], words


def letters(*shape, seed=1):
    return np.random.default_rng(seed).integers(ord("a"), ord("z") + 1, shape, dtype=np.uint8)


def tiles(board):
    rows, columns = board.shape
    return [[board[row, column] for column in range(columns)] for row in range(rows)]


def spelt(board, path):
    return "".join(board[cell] for cell in path)


def assert_matches(found, expected):
    """Compare a solution with the oracle's, under `length` scoring."""
    assert found.score == sum(map(len, expected))
    assert found.words == list(expected)
    assert all(found.path(word) in paths for word, paths in expected.items())


def python(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, **options)
