import dataclasses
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
        ("ruzzle", [0, 5, 9, 11, 17, 26, 34, 43, 49, 64]),
        ("wordament", [0, 0, 10, 13, 21, 38, 46, 67, 72, 97]),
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


def test_each_way_to_write_a_field_gives_the_same_rules():
    text = gw.Rules(directions="S,e", values={"b": 2, "a": 1}, bonuses="DW .\n. tl", factors=[1.0])
    data = gw.Rules(
        directions=["e", "s"], values={"a": 1, "b": 2}, bonuses={(1, 1): "tl", (0, 0): "dw"}
    )
    assert {text, dataclasses.replace(text), pickle.loads(pickle.dumps(text))} == {data}


@pytest.mark.parametrize(
    "fields, cause",
    [
        ({"directions": "ne", "neighbors": 4}, "directions has the diagonal 'ne'"),
        ({"values": "ruzzle", "bonuses": {(0, 2): "dw"}}, "bonuses .* off the 2x2 board"),
        ({"values": {"a": 1, "A": 2}}, "values has 'a' twice"),
    ],
)
def test_rules_at_odds(fields, cause):
    with pytest.raises(gw.InputError, match=cause):
        gw.solve("ca/st", ["cat"], gw.Rules(**fields))


@pytest.mark.parametrize("search", [gw.count, gw.paths])
def test_a_bonus_off_the_board_is_refused_where_points_are_not_wanted_too(search):
    with pytest.raises(gw.InputError, match="off the 2x2 board"):
        search("ca/st", ["cat"], gw.Rules.preset("ruzzle", bonuses=". . dw"))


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
        ("scoring", [1.5]),
        ("directions", "up"),
        ("directions", ""),
        ("directions", [(0, 1)]),
        ("values", "scrabble"),
        ("values", {"a": 1.5}),
        ("values", {"a": -1}),
        ("values", {"a b": 1}),
        ("values", {1: 1}),
        ("values", [1, 2]),
        ("bonuses", {(0, 0): "dw"}),
        ("bonuses", {(0, 0): "x"}),
        ("bonuses", {(0, -1): "dw"}),
        ("bonuses", {0: "dw"}),
        ("bonuses", "dw ./tl"),
        ("factors", []),
        ("factors", 2),
        ("factors", [-1]),
        ("factors", [float("nan")]),
        ("factors", ["2"]),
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


@pytest.mark.parametrize(
    "search",
    [
        gw.solve,
        gw.count,
        gw.check,
        lambda board, words, rules: gw.find(board, "pig", rules),
        lambda board, *rest: gw.score_many([board], *rest),
        lambda board, *rest: gw.judge(board, [(0, 0)], *rest),
    ],
)
@pytest.mark.parametrize("board", ["cat*/?***", "é a/* b"])
def test_a_star_is_refused_in_straight_lines(search, board):
    words = gw.Trie(["pig", "cat"])
    search(board, words, "snake")
    with pytest.raises(gw.InputError, match=r"'\*'.*'\.'.*'\?'"):
        search(board, words, "word-search")


def test_factors_need_values():
    with pytest.raises(gw.InputError, match="values"):
        gw.Rules(factors=[5])


def test_a_word_that_is_too_short_is_named():
    with pytest.warns(UserWarning, match="'at' cannot be found, since the rules ask for 3"):
        assert gw.solve("cat/", ["at", "cat"]).words == ["cat"]
