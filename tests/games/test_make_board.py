import json

import oracle
import pytest

import gridwords as gw

COMMON = gw.Trie.english("common")


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("rules", ["big-boggle", "ruzzle", gw.Rules(neighbors=4, q_is_qu=True)])
def test_every_condition_holds(rules, seed):
    order = {"include": ["quest", "classy"], "word_count": (50, 70), "avoid": ["set", "less"]}
    found = gw.make_board(5, 4, COMMON, rules, every_cell=True, seed=seed, **order)
    rules = gw.Rules.preset(rules) if isinstance(rules, str) else rules
    grid = found.board.tolist()
    assert found.records() == gw.solve(grid, COMMON, rules).records() and 50 <= len(found) <= 70
    assert len({cell for _, path in gw.paths(grid, COMMON, rules) for cell in path}) == 20
    themes = [
        set(path) for word in order["include"] for path in oracle.all_paths(grid, word, rules)
    ]
    any_length = gw.Rules(neighbors=rules.neighbors, q_is_qu=rules.q_is_qu, min_length=1)
    for _, path in gw.paths(grid, [*gw.Trie.english("rude"), *order["avoid"]], any_length):
        assert any(theme >= set(path) for theme in themes)
    assert "quest" in found and "classy" in found


def test_a_word_to_include_is_one_that_judge_accepts():
    trie = gw.Trie(["cat", "dog"])
    with pytest.raises(gw.InputError, match="list lacks 'zorb'"):
        gw.make_board(3, 3, trie, include=["zorb"])
    with pytest.warns(UserWarning, match="bundled list lacks 'zorb'"):
        day = gw.make_board(3, 3, include=["zorb"], word_count=(10, 12), seed=1)
    assert gw.judge(day.board, day.path("zorb"), day) and 10 <= len(day) <= 12
    assert "zorb" not in gw.Trie.english()


def test_the_letters_are_those_of_the_list():
    words = ["kala", "äiti", "talo", "yö"]
    drawn = {tile for row in gw.make_board(9, 9, words, seed=1).board.tolist() for tile in row}
    assert {"ä", "k"} <= drawn <= set("".join(words))
    assert "ä" not in str(gw.make_board(9, 9, words, "ruzzle", seed=1).board)


def test_every_cell_may_need_two_paths_of_one_word():
    found = gw.make_board(2, 2, ["cat"], every_cell=True, letters=gw.Trie(["cat"]), seed=1)
    assert len(list(gw.paths(found.board, ["cat"]))) == 2


def test_a_mask_another_script_and_a_seed():
    words = gw.Trie(["кот", "ток", "рот", "крот"])
    order = {"include": ["крот"], "mask": ".x./xxx/.x.", "seed": 3}
    board = gw.make_board(3, 3, words, **order).board
    assert board == gw.make_board(3, 3, words, **order).board
    assert set(str(board)) <= set("крот. \n") and board[0, 0] == "."


def test_a_word_may_fill_the_board():
    assert "misunderstanding" in gw.make_board(4, 4, include=["misunderstanding"], seed=1)


@pytest.mark.parametrize(
    "options, cause",
    [
        ({"include": ["extraordinary"]}, "'extraordinary' is too long"),
        ({"include": "cat"}, "list of words"),
        ({"include": ["at"]}, "min_length"),
        ({"word_count": 60}, "least, most"),
        ({"word_count": (9, 5)}, "9 or more"),
        ({"word_count": (0, 0), "include": ["cat"]}, "cannot be met"),
        ({"letters": "boggle"}, "dice"),
        ({"rules": gw.Rules(swaps=1)}, "swaps"),
        ({"rows": 400}, "limit of 900"),
    ],
)
def test_what_cannot_be(options, cause):
    with pytest.raises(gw.InputError, match=cause):
        gw.make_board(**{"rows": 3, "columns": 3} | options)


def test_a_timeout_says_what_to_change():
    with pytest.raises(TimeoutError, match="wider word count"):
        gw.make_board(2, 2, word_count=(5000, 6000), timeout=0.05)


def test_command(cli):
    order = "make-board", "4x4", "--include", "comet", "--word-count", "60-90", "--seed", 1
    lines = cli(*order, "--count", 3).out.splitlines()
    days = list(map(json.loads, cli(*order, "--count", 3, "--format", "json").out.splitlines()))
    assert [gw.Board(day["grid"]) for day in days] == list(map(gw.Board, lines))
    assert len(set(lines)) == 3 and gw.Board(cli(*order).out) == gw.Board(lines[0])
    assert "comet" in cli(*order, "--format", "words").out.split()
    assert cli(*order, "--count", 2, "--format", "csv").status == 2


def test_a_script_without_a_rude_list_is_named():
    with pytest.warns(UserWarning, match="no list of rude words in the Greek script"):
        gw.make_board(3, 3, ["γάτα", "νερό"], seed=1)
