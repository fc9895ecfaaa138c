"""Letter values, bonus cells and factors: each word scores its best path."""

import numpy as np
import oracle
import pytest
from helpers import games
from hypothesis import given, settings

import gridwords as gw

pytestmark = pytest.mark.filterwarnings("ignore:the word list shares no letter")


@pytest.fixture
def traced(force):
    with force("trace"):
        yield


@pytest.mark.parametrize("way", ["whole", "in pieces", "traced", "traced in pieces"])
@given(games(max_side=9))
@settings(max_examples=100)
def test_a_word_scores_its_best_path(request, way, game):
    if "pieces" in way:
        request.getfixturevalue("tiny_chunks")
    if "traced" in way:
        request.getfixturevalue("traced")
    grid, words, rules = game
    by_path = {w: paths for w in words if (paths := oracle.points_by_path(grid, w, rules))}
    best = {word: max(paths.values()) for word, paths in by_path.items()}
    found = gw.solve(grid, words, rules, workers=2)
    assert {word: found.points(word) for word in found} == best
    assert {word: by_path[word][found.path(word)] for word in found} == best
    assert all(by_path[w][gw.find(grid, w, rules)] == best[w] for w in found.words[:2])
    stats = sum(best.values()), len(best), max(map(len, best), default=0)
    assert found.score == stats[0]
    assert gw.stats_many([grid] * 2, words, rules).tolist() == [stats] * 2


def test_a_tile_of_two_letters_is_worth_both():
    assert gw.solve("qu i/t e", ["quiet"], "ruzzle").score == 10 + 2 + 1 + 1 + 1 + 5


@pytest.mark.parametrize("mapped", ["file", "dask"])
@pytest.mark.parametrize("bonuses, points", [(None, 6), ({(1499, 1002): "tw"}, 15)])
def test_best_path_of_a_mapped_board(tmp_path, mapped, bonuses, points):
    board = np.zeros((1500, 1200), np.uint8)
    board[0, :3], board[700, 998:1001], board[1499, 1000:1003] = map(list, [b"c?t", b"cat", b"ca?"])
    np.save(tmp_path / "board.npy", board)
    board = np.load(tmp_path / "board.npy", mmap_mode="r")
    if mapped == "dask":
        board = pytest.importorskip("dask.array").from_array(np.array(board))
    found = gw.solve(board, ["cat"], gw.Rules.preset("ruzzle", bonuses=bonuses))
    assert (found.score, found.path("cat")[0]) == (points, (1499, 1000) if bonuses else (700, 998))


@pytest.mark.parametrize(
    "board, values, fold, points",
    [
        ("É T e/", {"é": 5, "E": 1, "t": 2}, "accents", 8),
        ("è t e/", {"é": 5, "e": 1, "t": 2}, "accents", 4),
        ("e|x t e/", {"x|e": 20, "e": 1, "t": 2}, "case", 23),
        ("et- e/", {"et": 9, "e": 1}, "case", 10),
        ("et- e/", {"et-": 7, "et": 9, "e": 1}, "case", 8),
        ("* t e/", {"?": 4, "e": 1, "t": 2}, "case", 7),
    ],
)
def test_which_name_gives_a_tile_its_value(board, values, fold, points):
    assert gw.solve(board, ["ete"], gw.Rules(values=values, scoring=[0]), fold=fold).score == points


@pytest.mark.parametrize(
    "search",
    [
        gw.solve,
        lambda board, *rest: gw.score_many([board], *rest),
        lambda board, *rest: gw.judge(board, [(0, 0)], *rest),
    ],
)
def test_a_letter_without_a_value_is_refused(search):
    with pytest.raises(gw.InputError, match="no points for 'é'"):
        search("cé/ta", ["cat", "act"], "ruzzle")


@pytest.mark.parametrize(
    "preset, more, score",
    [("boggle", {}, 3), ("boggle", {"scoring": "boggle"}, 4), ("word-hunt", {}, 103)],
)
def test_values_count_alone_unless_points_by_length_are_given_too(preset, more, score):
    rules = gw.Rules.preset(preset, values=dict.fromkeys("catx", 1), **more)
    assert gw.solve("ca/xt", ["cat"], rules).score == score


def test_a_factor_is_the_decimal_that_was_written():
    assert (
        gw.solve(
            "ab/", ["ab"], gw.Rules.preset("snake", values={"a": 50, "b": 50}, factors=[1.15])
        ).score
        == 117
    )


@pytest.mark.parametrize("length", [25, 70, 700])
@pytest.mark.parametrize("search", [gw.solve, lambda board, *rest: gw.score_many([board], *rest)])
def test_points_past_the_limit_are_refused(search, length):
    word = ("abcde" * length)[:length]
    rules = gw.Rules(values="ruzzle", bonuses={(0, column): "tw" for column in range(length)})
    with pytest.raises(gw.InputError, match=r"'abcde.*over the limit of 2,147,483,648"):
        search([word], [word, "abc"], rules)


def test_only_a_found_word_is_refused_for_its_points():
    rules = gw.Rules(values={"a": 2**30, "b": 0}, scoring=[0])
    assert gw.solve("aab/", ["aab", "aaa"], rules).score == 2**31
    with pytest.raises(gw.InputError, match="'aaa' scores over"):
        gw.solve("aaa/", ["aab", "aaa"], rules)


@pytest.mark.parametrize("fold, words", [("case", ["ade", "dea"]), ("none", ["de-a", "ade-"])])
def test_a_hyphen_marks_a_tile_that_starts_words_unless_nothing_is_folded(fold, words):
    expected = ["dea"] if fold == "case" else sorted(words)
    assert gw.solve("de- a/", words, fold=fold).words == expected
