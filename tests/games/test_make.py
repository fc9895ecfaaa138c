import itertools

import oracle
import pytest
from helpers import python
from hypothesis import given, settings, strategies as st

import gridwords as gw
from gridwords._games.puzzles.masks import SHAPES

CLUES = ["sun", "Uranus", "level", "Milky Way", "Halley's", "comet", "stop", "pots"]
RULES = [
    gw.Rules.preset(name, directions=directions, min_length=1)
    for name in ("word-search", "snake", "boggle")
    for directions in (None, "e s", "e w s")
]


def assert_sound(puzzle, clues, avoid, rules):
    def letters(word):
        return "".join(filter(str.isalnum, word.lower()))

    grid = puzzle.board.tolist()
    places = {
        word: set(map(frozenset, oracle.all_paths(grid, letters(word), rules)))
        for word in [*clues, *avoid]
    }
    for word, found in places.items():
        least = len(letters(word)) + (word in clues)
        covers = [cells for clue in clues if len(letters(clue)) >= least for cells in places[clue]]
        alone = {cells for cells in found if not any(cells <= cover for cover in covers)}
        assert alone == ({frozenset(puzzle.key[word])} if word in clues else set())
    assert puzzle.ok and list(puzzle.key) == clues


@given(st.randoms(use_true_random=True), st.sampled_from(RULES), st.sampled_from([None, *SHAPES]))
@settings(max_examples=60)
def test_whatever_is_made_is_sound(rng, rules, mask):
    words = ["".join(rng.choices("abcdefghijklжя", k=rng.randint(3, 7))) for _ in range(9)]
    clues = list(dict.fromkeys([*words[:6], words[0][::-1], words[1] + "a"]))
    puzzle = gw.make(
        clues,
        rules=rules,
        mask=mask,
        fill_outside=rng.random() < 0.5,
        message="Hi, U!",
        avoid=words[6:],
        seed=rng.getrandbits(70),
    )
    assert_sound(puzzle, clues, words[6:], rules)
    assert puzzle.leftover.startswith("hiu") and set(puzzle.leftover[3:]) <= set("".join(clues))


def test_a_tight_fit():
    clues = [
        "one",
        "two",
        "three",
        "four",
        "five",
        "six",
        "seven",
        "eight",
        "nine",
        "ten",
        "eleven",
        "twelve",
    ]
    assert_sound(gw.make(clues, 6, 6, seed=1), clues, [], RULES[0])


def test_few_letters_on_a_large_snaking_board():
    assert_sound(gw.make(["cat", "dog"], 12, 12, RULES[6], seed=1), ["cat", "dog"], [], RULES[6])


@pytest.mark.filterwarnings("ignore:there is no list")
@pytest.mark.parametrize("clues", [["aa"], ["a", "b", "c"], ["猫", "犬"], ["ჯჯ"]])
def test_filler_takes_more_of_the_alphabet_if_the_clues_letters_will_not_do(clues):
    assert_sound(gw.make(clues, 4, seed=1), clues, [], RULES[0])


@pytest.mark.parametrize(
    "words, rude",
    [(["six", "seven", "ten"], "sex"), (["sun", "Saturn"], "anus"), (["муха", "зайка"], "хуй")],
)
@pytest.mark.parametrize("rules", [RULES[0], RULES[6]])
def test_filler_spells_nothing_rude_whatever_else_is_avoided(words, rude, rules):
    for seed in range(5):
        grid = gw.make(words, 14, rules=rules, avoid=["zebra"], seed=seed).board.tolist()
        assert not oracle.all_paths(grid, rude, rules)


def test_a_script_without_a_list_is_named_unless_one_is_given():
    with pytest.warns(UserWarning, match="no list of rude words in the Greek script"):
        gw.make(["γάτα"], seed=1)
    assert gw.make(["γάτα"], avoid=["τα"], seed=1).ok and gw.make(["γάτα"], allow_rude=True).ok


def test_a_word_given_twice_is_one():
    assert list(gw.make(["one", "One", "two", "one"], seed=1).key) == ["one", "two"]


@pytest.mark.filterwarnings("ignore:there is no list")
@pytest.mark.parametrize("word, cells", [("కృష్ణ", 2), ("क्षति", 2), ("ខ្មែរ", 2), ("пʼять", 4)])
def test_a_cell_holds_what_a_reader_takes_for_one_letter(word, cells):
    assert len(gw.make([word], 5, seed=1).key[word]) == cells


def test_a_seed_gives_the_same_puzzle_in_another_process():
    puzzle = gw.make(set(CLUES), seed=1)
    code = f"import gridwords as gw; print(gw.make(set({CLUES!r}), seed=1).board)"
    assert gw.Board(python("-c", code).stdout) == puzzle.board != gw.make(CLUES, seed=2).board
    assert puzzle.board.shape == (8, 8)


@pytest.mark.parametrize(
    "mask", ["xxx/#x#/.x.", "###/.#./_#_", "111/010/010", [[1, 1, 1], [0, 1, 0], [0, 1, 0]]]
)
def test_a_board_as_mask(mask):
    rows = gw.make(["abc"], mask=mask, seed=1).board.tolist()
    assert [[tile != "." for tile in row] for row in rows] == [[1, 1, 1], [0, 1, 0], [0, 1, 0]]


@pytest.mark.parametrize(
    "words, options, cause",
    [
        (["cat", "extraordinary"], {"rows": 5}, "'extraordinary' is too long for 5x5; try 13x13"),
        (["abcd"], {"mask": "xxx.x/xxx.x"}, "too long"),
        (["abcdef"], {"rows": 3, "rules": RULES[4]}, "too long"),
        (["abc", "def", "ghi"], {"rows": 3, "message": "x"}, "too many letters"),
        (["at"], {"rules": "boggle"}, "min_length"),
        (["well", "we'll"], {}, "'well' and \"we'll\" have the same letters"),
        (["😀", "🐱"], {"fold": "case", "rows": 4}, "too few different letters"),
        (["ab" * 251], {}, "limit of 500 letters"),
        (itertools.repeat("cat"), {}, "limit of 10,000 words"),
        (["a.b"], {"fold": "case"}, "cannot be a tile"),
        (["abc"], {"mask": "moon"}, "unknown mask"),
    ],
)
def test_what_plainly_cannot_fit(words, options, cause):
    with pytest.raises(gw.InputError, match=cause):
        gw.make(words, **options)


def test_what_cannot_be_found_runs_out_of_time():
    words = ["abc", "def", "ghi", "adg", "ceh"]
    with pytest.raises(TimeoutError):
        gw.make(words, 3, 3, timeout=0.05)
