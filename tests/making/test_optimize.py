import pytest

import gridwords as gw
from gridwords._making.optimize import _symmetries


def test_finds_the_best_board_of_a_tiny_list():
    best = gw.optimize(2, 2, ["cat", "act", "tact", "dog"], seconds=0.5, seed=1)
    assert (best.score, best.words) == (3, ["tact", "act", "cat"])


def test_gives_a_board_however_short_the_time():
    assert gw.optimize(3, 5, seconds=0, seed=1).board.shape == (3, 5)


def test_needs_letters():
    with pytest.raises(gw.InputError, match="no letters"):
        gw.optimize(3, 3, [], seconds=0)


@pytest.mark.parametrize(
    "shape, directions, count",
    [
        ((3, 3), [(0, 1), (0, -1), (1, 0), (-1, 0)], 8),
        ((3, 4), [(0, 1), (0, -1), (1, 0), (-1, 0)], 4),
        ((3, 3), [(0, 1), (1, 0)], 2),
        ((3, 3), [(0, 1), (1, 1)], 1),
    ],
)
def test_boards_are_alike_only_if_their_moves_are(only_directions, shape, directions, count):
    only_directions(directions)
    assert _symmetries(shape, gw.Rules()).shape[1] == count
