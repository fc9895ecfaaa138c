"""Exact covers: solving, making and checking them."""

import dataclasses
import itertools
import json
import pickle

import oracle
import pytest
from helpers import any_rules, puzzles
from hypothesis import given, strategies as st

import gridwords as gw

WOODWINDS = ["woodwinds", "flute", "oboe", "clarinet", "bassoon", "piccolo", "recorder"]


def open_cells(grid):
    return {(r, c) for r, row in enumerate(grid) for c, tile in enumerate(row) if tile not in "#."}


def assert_cover(grid, answers, rules):
    assert sorted(itertools.chain(*answers.values())) == sorted(open_cells(grid))
    for answer, path in answers.items():
        assert " " in answer or path in oracle.all_paths(grid, answer, rules)
    pairs = itertools.combinations(map(oracle.diagonals, answers.values()), 2)
    assert not any(one & other for one, other in pairs)


def places_of(grid, words, rules):
    once = dataclasses.replace(rules, reuse=False)
    return [(word, path) for word in set(words) for path in oracle.all_paths(grid, word, once)]


def letters_of(answers):
    return sorted(answer.replace(" ", "") for answer in answers)


@given(puzzles(max_side=3, max_length=3), any_rules, st.none() | st.integers(1, 5), st.booleans())
def test_without_a_span_every_cover_is_found(puzzle, rules, count, knows_one):
    grid, words = puzzle
    if not (cells := open_cells(grid)):
        return
    every = set(oracle.covers(cells, places_of(grid, words, rules)))
    known = sorted(min(every, key=sorted))[:1] if every and knows_one else []
    expected = [one for one in every if count in (None, len(one)) and one.issuperset(known)]
    options = {"span": False, "count": count, "known": known}
    found = gw.cover(grid, words, rules, limit=None, **options)
    assert sorted(map(sorted, found)) == sorted(map(sorted, expected))
    for answers in found:
        assert_cover(grid, answers, rules)
    assert list(map(set, gw.cover(grid, words, rules, limit=2, **options))) == list(
        map(set, found[:2])
    )


@given(puzzles(max_side=3, max_length=4), st.sampled_from([4, 8]))
def test_with_a_short_list_every_spanning_phrase_is_tried(puzzle, neighbors):
    grid, words = puzzle[0], puzzle[1][:10]
    if not (cells := open_cells(grid)) or "?" in itertools.chain(*grid):
        return
    rules = gw.Rules(neighbors=neighbors, min_length=2)
    phrases = parts = places_of(grid, words, dataclasses.replace(rules, min_length=1))
    for _ in range(2):
        phrases = parts + [
            (start + word, one + path)
            for (start, one), (word, path) in itertools.product(phrases, parts)
            if (path[0][0] - one[-1][0], path[0][1] - one[-1][1]) in oracle.moves_of(rules)
            and set(one).isdisjoint(path)
        ]
    places = places_of(grid, words, rules)
    expected = {
        answers
        for text, path in set(phrases)
        if len(text) >= 2 and oracle.spans(path, cells)
        for answers in oracle.covers(
            cells - set(path), places, frozenset([text]), frozenset(oracle.diagonals(path))
        )
    }
    found = gw.cover(grid, words, rules, limit=None)
    assert sorted(map(letters_of, found)) == sorted(map(sorted, expected))
    for answers in found:
        assert_cover(grid, answers, rules)
        assert oracle.spans(next(iter(answers.values())), cells)


@pytest.mark.parametrize("span", ["woodwinds", "picnic hat"])
def test_everyday_answers_come_first(span):
    board = gw.make([span, *WOODWINDS[1:]], rules="strands", span=span, seed=1).board
    first = gw.cover(board, count=7)[0]
    assert next(iter(first)) == span and set(first) == {span, *WOODWINDS[1:]}


def test_a_known_answer_need_not_be_listed_and_may_span():
    found = gw.cover("zzxq/cats", ["cats"], known=["Zz-Xq"])
    assert [list(answers) for answers in found] in ([["Zz-Xq", "cats"]], [["cats", "Zz-Xq"]])
    assert gw.cover("zzxq/cats", ["cats"], known=["dogs"]) == []
    assert gw.cover("cats/dogs", known=["cats", "dogs"], count=1) == []


def test_sixty_four_cells_among_holes():
    rows = ["cats.dogs.hens.cows", "." * 19, "pigs.rams.ewes.owls", "." * 19]
    rows += ["bats.rats.bees.ants", "." * 19, "elks.yaks.emus.eels"]
    words = [word for row in rows for word in row.split(".") if word]
    assert [sorted(answers) for answers in gw.cover(rows, words, span=False)] == [sorted(words)]


@pytest.mark.parametrize(
    "options, cause",
    [
        ({"board": ["a" * 13] * 5}, "64 tiles"),
        ({"board": ["?" * 8] * 8}, "1,000,000 paths"),
        ({"known": "cats"}, "list"),
        ({"known": ["-"]}, "no letters"),
        ({"span": "cats"}, "known"),
        ({"count": 0}, "count"),
        ({"rules": gw.Rules(swaps=1)}, "swaps"),
    ],
)
def test_bad_arguments(options, cause):
    with pytest.raises(gw.InputError, match=cause):
        gw.cover(**{"board": "cats/dogs", "words": ["cats", "dogs", "planets"]} | options)


def test_a_timeout_ends_the_search():
    words = ["".join(word) for word in itertools.product("ab", repeat=4)]
    with pytest.raises(TimeoutError):
        gw.cover(["abbabaab", "baababba"] * 4, words, limit=None, timeout=0.2)


@pytest.mark.parametrize(
    "words, changes, options",
    [
        (WOODWINDS, {}, {"span": "woodwinds"}),
        (WOODWINDS[1:], {}, {"span": "woodwinds", "rows": 6, "columns": 8}),
        (WOODWINDS, {"neighbors": 4}, {"span": "clarinet"}),
        (["cats", "dogs", "hens", "owls"], {"straight": True}, {}),
        (
            ["quilt", "square", "equal"],
            {"q_is_qu": True},
            {"mask": "..#../.###./#####/.###./..#.."},
        ),
        (
            ["кошка", "собака", "попугай", "хорёк", "змея", "мышка", "улитка", "рыбки", "ёжики"],
            {},
            {},
        ),
    ],
)
@pytest.mark.parametrize("seed", range(3))
def test_a_made_puzzle_is_a_cover_with_one_place_for_each_word(words, changes, options, seed):
    rules = gw.Rules.preset("strands", **changes)
    puzzle = gw.make(words, rules=rules, seed=seed, **options)
    grid = puzzle.board.tolist()
    assert puzzle.ok and gw.check(puzzle.board, puzzle.key, rules).ok
    assert_cover(grid, puzzle.key, rules)
    for word in puzzle.key:
        assert len(set(map(frozenset, oracle.all_paths(grid, word, rules)))) == 1
    assert "span" not in options or oracle.spans(puzzle.key[options["span"]], open_cells(grid))
    assert puzzle.board == gw.make(words, rules=rules, seed=seed, **options).board


def test_a_word_inside_another_has_its_own_cells_too():
    puzzle = gw.make(
        ["pancake", "cake", "toast", "jelly", "muffin", "egg", "butter"],
        seed=1,
        rules=gw.Rules(exact_cover=True),
    )
    assert puzzle.ok and puzzle.leftover == "" and puzzle.board.shape == (6, 6)


@pytest.mark.parametrize(
    "words, options, cause",
    [
        (WOODWINDS[:-1], {"rows": 8, "columns": 6}, "8 too few"),
        (WOODWINDS, {"rows": 6}, "12 too many"),
        (WOODWINDS, {"span": "oboe"}, "too short"),
        (WOODWINDS, {"message": "hi"}, "no filler"),
        (["stop", "pots"], {}, "backward"),
        ([f"word{n:03}" for n in range(60)], {}, "limit of 150"),
        (WOODWINDS, {"rules": "boggle", "span": "flute"}, "strands"),
    ],
)
def test_what_cannot_be_made(words, options, cause):
    with pytest.raises(gw.InputError, match=cause):
        gw.make(words, **{"rules": "strands"} | options)


def test_check_finds_the_paths_that_do_not_cross():
    # Either order of the two o's spells "boot", but one would cross "mild".
    for rows in "tm./ooi/bdl", "bm./ooi/tdl", ".bt/moo/ild":
        puzzle = gw.check(rows, ["boot", "mild"], "strands")
        assert puzzle.ok == bool(gw.cover(rows, ["boot", "mild"], span=False))


@pytest.mark.parametrize(
    "board, words, fault",
    [
        ("cats/dogx", ["cats"], "unused cells"),
        ("cats/dog.", ["cats", "dogs"], "shared cells"),
        ("cogs/dats", ["cats", "dogs"], "crossings"),
    ],
)
def test_check_says_why_a_key_is_no_cover(cli, tmp_path, board, words, fault):
    puzzle = pickle.loads(pickle.dumps(gw.check(board, words, "strands")))
    assert not puzzle.ok
    (tmp_path / "words").write_text("\n".join(words))
    run = cli("check", board, "--words", "words", "--rules", "strands")
    assert run.status == 1 and f"no cover: {fault}" in run.err


def test_commands(cli, tmp_path):
    assert (
        cli(
            "make",
            *WOODWINDS[1:],
            "--rules",
            "strands",
            "--span",
            "woodwinds",
            "--seed",
            1,
            "-o",
            "p.json",
        ).status
        == 0
    )
    assert cli("check", "p.json").status == 0
    assert json.loads((tmp_path / "p.json").read_text())["rules"]["exact_cover"]
    run = cli("cover", "p.json", "--count", 7, "--known", "flute, oboe", "--format", "json")
    assert {answer.lower() for answer in json.loads(run.out)[0]} == set(WOODWINDS)
    assert cli("cover", "qqqq/zzzz").status == 1


def test_the_best_cover_is_drawn(cli, tmp_path):
    (tmp_path / "words").write_text("cats\n<b>x\n")
    run = cli("cover", "c a < b/s t x >", "--words", "words", "--no-span")
    assert run.out.splitlines()[:3] == ["c → a   < → b", "    ↓       ↓", "s ← t   x ← >"]
    assert cli("cover", "c a < b/s t x >", "--words", "words", "-o", "p.html").status == 0
    page = (tmp_path / "p.html").read_text()
    assert "&lt;b&gt;x" in page and "<b>x" not in page
