import pickle

import pytest

import gridwords as gw


@pytest.mark.parametrize(
    "rules, points",
    [
        ("boggle", [0, 0, 1, 1, 2, 3, 5, 11, 11, 11]),
        ("big-boggle", [0, 0, 0, 1, 2, 3, 5, 11, 11, 11]),
        ("super-big-boggle", [0, 0, 0, 1, 2, 3, 5, 11, 18, 20]),
        ("word-hunt", [0, 0, 100, 400, 800, 1400, 1800, 2200, 2600, 3000]),
        ("snake", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]),
        ("word-search", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]),
        (gw.Rules(min_length=2, scoring=[0, 5, -1, 7]), [0, -1, 7, 7, 7, 7, 7, 7, 7, 7]),
    ],
)
def test_points_by_length(rules, points):
    words = ["abcdefghij"[:length] for length in range(1, 11)]
    found = gw.solve(["abcdefghij"], words, rules)
    assert [found.points(word) if word in found else 0 for word in words] == points
    assert gw.score_many([["abcdefghij"]] * 4, words, rules).tolist() == [found.score] * 4


@pytest.mark.parametrize(
    "board, q_is_qu, expected",
    [("qu i/t a", False, ["quit"]), ("qi/ta", False, ["qat"]), ("Qi/ta", True, ["quit"])],
)
def test_qu_face(board, q_is_qu, expected):
    assert gw.solve(board, ["quit", "qat"], gw.Rules(q_is_qu=q_is_qu)).words == expected


def test_rules_are_frozen_values():
    rules = gw.Rules.preset("snake", scoring=[0, 1])
    assert {pickle.loads(pickle.dumps(rules))} == {
        gw.Rules(neighbors=4, min_length=1, scoring=(0, 1))
    }
    with pytest.raises(AttributeError):
        rules.reuse = True


@pytest.mark.parametrize(
    "field, value",
    [
        ("neighbors", 6),
        ("min_length", 0),
        ("min_length", 2.5),
        ("reuse", "no"),
        ("scoring", "scrabble"),
        ("scoring", []),
        ("scoring", {3: 1}),
    ],
)
def test_bad_rules(field, value):
    with pytest.raises(gw.InputError, match=field):
        gw.Rules(**{field: value})


@pytest.mark.parametrize(
    "option, value",
    [
        ("rules", "chess"),
        ("workers", 0),
        ("timeout", -1),
        ("timeout", "1"),
        ("fold", ""),
        ("progress", 1),
    ],
)
def test_bad_options(option, value):
    with pytest.raises(gw.InputError, match=option):
        gw.solve("ca/xt", **{option: value})
