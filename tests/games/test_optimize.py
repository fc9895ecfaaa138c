import itertools
import time

import pytest

import gridwords as gw


@pytest.fixture(autouse=True)
def ticking_clock(monkeypatch):
    """Each look at the clock takes a millisecond, so a search goes as far on any machine."""
    ticks = itertools.count()
    monkeypatch.setattr(time, "monotonic", lambda: next(ticks) / 1000)


def test_finds_the_best_board_of_a_tiny_list():
    best = gw.optimize(2, 2, ["cat", "act", "tact", "dog"], seconds=0.5, seed=1)
    assert (best.score, best.words) == (3, ["tact", "act", "cat"])


def test_gives_a_board_however_short_the_time():
    assert gw.optimize(3, 5, seconds=0, seed=1).board.shape == (3, 5)


def test_needs_letters():
    with pytest.raises(gw.InputError, match="no letters"):
        gw.optimize(3, 3, [], seconds=0)


@pytest.mark.parametrize("directions, rows", [("e", [["c", "a", "t"]]), ("w", [["t", "a", "c"]])])
def test_a_mirror_image_is_another_board_where_moves_go_one_way(directions, rows):
    best = gw.optimize(1, 3, ["cat"], gw.Rules(directions=directions), seconds=0.3, seed=1)
    assert best.board.tolist() == rows


def test_puts_the_dearest_letter_on_the_bonus():
    rules = gw.Rules.preset("ruzzle", bonuses={(1, 2): "tl"})
    best = gw.optimize(2, 3, ["zoo"], rules, seconds=0.3, seed=1)
    assert (best.board[1, 2], best.score) == ("z", 26)
