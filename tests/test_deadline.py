"""Input that would never end by itself, or not for minutes, ends at the time-out."""

import itertools
import pickle
import time

import pytest

import gridwords as gw
from gridwords._base.deadline import Deadline

LONG_TILES = [["a" * 1000, "a" * 999, "a"], ["a" * 500, "b", "a"]]


@pytest.mark.parametrize(
    "call, arguments",
    [
        (gw.score_many, lambda: [itertools.repeat("abc/def/ghi")]),
        (gw.solve, lambda: [itertools.repeat("abc")]),
        (gw.count, lambda: [[itertools.repeat("a")]]),
        (gw.solve, lambda: ["ab/cd", itertools.repeat("cat")]),
        (gw.check, lambda: ["ab/cd", itertools.repeat("cat")]),
        (gw.make, lambda: [["ab" * 250]]),
        (gw.solve, lambda: [LONG_TILES, ["a" * 10**6], gw.Rules(reuse=True)]),
        (gw.count, lambda: [["a" * 30] * 30, ["a" * 25]]),
        (gw.check, lambda: [["a" * 30] * 30, ["a" * 25], "snake"]),
    ],
)
def test_ends(call, arguments):
    with pytest.raises(TimeoutError):
        call(*arguments(), timeout=0.02)


def test_a_deadline_travels_between_clocks_that_disagree(monkeypatch):
    sent = pickle.dumps(Deadline(100))
    now = time.monotonic() + 5000
    for clock in "time", "monotonic":
        monkeypatch.setattr(time, clock, lambda: now)
    (received := pickle.loads(sent)).check()
    now += 101
    with pytest.raises(TimeoutError):
        received.check()
