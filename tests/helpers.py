"""What several test files share."""

import dataclasses
import subprocess
import sys

import numpy as np
import oracle
from hypothesis import strategies as st

import gridwords as gw

TILE_SETS = [
    [*"abc"],
    [*"aab#"],
    [*"abcqu", "qu"],
    [*"abc" * 3, "ab", "cab", "a|c", "b|bc", "c|bc", "?", "#"],
    [*"aéж字1", "éж", "?"],
    [*"abc" * 2, "a-", "-a", "ab-", "-bc", "a|b-"],
]


@st.composite
def rules_of_moves(draw):
    neighbors = draw(st.sampled_from([4, 8]))
    names = [name for name in oracle.COMPASS if neighbors == 8 or len(name) == 1]
    return gw.Rules(
        neighbors=neighbors,
        directions=draw(st.none() | st.lists(st.sampled_from(names), min_size=1)),
        straight=draw(st.sampled_from([False, False, True])),
        reuse=draw(st.sampled_from([False, False, True])),
        min_length=draw(st.integers(1, 3)),
        q_is_qu=draw(st.booleans()),
        scoring="length",
    )


any_rules = rules_of_moves()


@st.composite
def puzzles(draw, max_side=7, max_length=5):
    """A grid and a list over few letters, so that near misses are common."""
    rng, tiles = draw(st.randoms(use_true_random=True)), draw(st.sampled_from(TILE_SETS))
    rows, columns = draw(st.integers(1, max_side)), draw(st.integers(1, max_side))
    letters = sorted(set("".join(tiles)) - set("|?#-"))
    words = ["".join(rng.choices(letters, k=rng.randint(1, max_length))) for _ in range(25)]
    return [rng.choices(tiles, k=columns) for _ in range(rows)], words


@st.composite
def games(draw, max_side=6, max_length=4):
    """A puzzle, and rules with values, bonuses and factors for it."""
    grid, words = draw(puzzles(max_side, max_length))
    rng, on_board = draw(st.randoms(use_true_random=True)), set().union(*grid) - {"#"}
    named = {*"abcquéж字1", *(tile for tile in sorted(on_board) if rng.random() < 0.3)}
    cells = [(row, column) for row in range(len(grid)) for column in range(len(grid[0]))]
    share = rng.choice([0, 0, 0.1, 0.6])
    rules = dataclasses.replace(
        draw(any_rules),
        values={tile: rng.randrange(9) for tile in sorted(named)},
        bonuses={c: rng.choice(["dl", "tl", "dw", "tw"]) for c in cells if rng.random() < share},
        factors=rng.choices([0, 1, 1, 1.15, 2.5], k=4),
        scoring=rng.choices([0, -40, 7], k=4),
    )
    return grid, words, rules


def letters(*shape, seed=1):
    return np.random.default_rng(seed).integers(ord("a"), ord("z") + 1, shape, dtype=np.uint8)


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
