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
    "shape, fields, count",
    [
        ((3, 3), {"neighbors": 4}, 8),
        ((3, 4), {"neighbors": 4}, 4),
        ((3, 3), {"directions": "e s"}, 2),
        ((3, 3), {"directions": "e se"}, 1),
        ((3, 3), {"values": "ruzzle", "bonuses": {(0, 1): "dw"}}, 2),
    ],
)
def test_boards_are_alike_only_if_their_moves_and_bonuses_are(shape, fields, count):
    assert _symmetries(shape, gw.Rules(**fields)).shape[1] == count


def test_puts_the_dearest_letter_on_the_bonus():
    rules = gw.Rules.preset("ruzzle", bonuses={(1, 2): "tl"})
    best = gw.optimize(2, 3, ["zoo"], rules, seconds=0.3, seed=1)
    assert (best.board[1, 2], best.score) == ("z", 26)
