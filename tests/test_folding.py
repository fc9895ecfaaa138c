import unicodedata

import pytest

import gridwords as gw


@pytest.mark.parametrize(
    "row, word, fold, found",
    [
        ("Ab", "Ab", "none", True),
        ("AB", "Ab", "none", False),
        (unicodedata.normalize("NFD", "mère한"), "mère한", "none", True),
        ("MERE", "mère", "case", False),
        ("FUSS", "Fuß", "case", True),
        ("fuß", "FUSS", "case", True),
        ("ΟΔΟΣ", "οδος", "case", True),
        ("newyork", "New York", "case", True),
        ("tshirt", "T‑shirt", "case", True),
        ("dont", "don't", "case", False),
        ("don?t", "don't", "case", False),
        ("r?d", "r2d", "case", False),
        ("?ป", "ที่ป", "case", True),
        ("MERE", "mère", "accents", True),
        ("lodzno", "Łódźñø", "accents", True),
        ("ΟΔΟΣ", "οδός", "accents", True),
        ("ΩΙΔΗ", "ᾠδή", "accents", True),
        ("istanbul", "İstanbul", "accents", True),
        ("еж", "ёж", "accents", False),
        ("ป", "ปู", "accents", False),
        ("KIR", "kır", "turkish", True),
        ("KIR", "kir", "turkish", False),
        ("KİR", "kir", "turkish", True),
        ("מימ", "מים", "case", True),
        ("מימ", "מים", "none", False),
        ("o'er", "o’er", "case", True),
        ("میرود", "می\u200cرود", "turkish", True),
        ("pena", "peña", "spanish", False),
        ("PEÑA", "péña", "spanish", True),
        ("coeur", "CŒUR", "french", True),
        ("cœur", "coeur", "french", True),
        ("coeur", "cœur", "accents", False),
        ("baer", "Bär", "german", True),
        ("bar", "Bär", "german", False),
        ("cafe", "café", "german", True),
        ("stives", "St. Ives", "case+punctuation", True),
        ("lete", "l’été", "french+punctuation", True),
        ("rd", "r2-d!", "case+punctuation", False),
        ("Ab", "A.b", "none+punctuation", True),
    ],
)
def test_what_each_fold_matches(row, word, fold, found):
    assert (gw.find([row], word, "snake", fold=fold) is not None) == found


def test_length_counts_folded_letters_and_no_marks():
    found = gw.solve(["ที่นี่ßa"], ["ที่นี่", "ßa"], "snake")
    assert (found.words, found.points("ที่นี่"), found.points("SSA")) == (["ßa", "ที่นี่"], 2, 3)


@pytest.mark.parametrize("words, message", [([], "is empty"), (["кот"], "shares no letter")])
def test_useless_list_warns_at_the_callers_line(words, message):
    with pytest.warns(UserWarning, match=message) as caught:
        gw.solve("ca/xt", words)
        gw.score_many(["ca/xt"], words)
    assert [warning.filename for warning in caught] == [__file__] * 2


def test_words_of_an_old_solution_that_now_fold_alike_both_stay():
    state = gw.solve("o'er/", ["o'er"]).__getstate__()
    state |= {key: state[key] * 2 for key in ("points", "starts", "moves")}
    found = gw.Solution.__new__(gw.Solution)
    found.__setstate__(state | {"words": ["o'er", "o’er"]})
    assert (found.words, found.score) == (["o'er", "o’er"], 2)


@pytest.mark.parametrize("between", ["", " ", "\u200d"])
def test_a_letters_marks_are_limited(between):
    assert len(gw.Trie(["a" + f"\u0301{between}\u0316" * 120, "字" * 1000])) == 2
    with pytest.raises(gw.InputError, match="over 256 combining marks"):
        gw.Trie(["a" + f"\u0301{between}\u0316" * 130])


@pytest.mark.parametrize("others", [[], ["घर"]])
def test_a_word_does_not_depend_on_the_rest_of_the_list(others):
    assert "राम" in gw.solve([["?", "ा", "म"]], ["राम", *others], "snake")


@pytest.mark.parametrize("before", [0, 1, 255, 256, 257, 1000])
def test_too_long_a_run_of_marks_is_refused_wherever_it_stands(before):
    assert len(gw.Trie(["я" * before + "\u0301" * 256])) == 1
    with pytest.raises(gw.InputError, match="over 256 combining marks"):
        gw.Trie(["я" * before + "\u0301" * 257])


@pytest.mark.parametrize("fold", ["case", "turkish", "case+punctuation"])
def test_greek_capitals_have_no_accents_but_keep_the_dialytika(fold):
    words = gw.Trie(["νερό", "Μαΐου", "ἄνθρωπος", "crème"], fold=fold)
    assert all(word in words for word in ("ΝΕΡΟ", "ΜΑΪΟΥ", "ΑΝΘΡΩΠΟΣ"))
    assert "ΜΑΙΟΥ" not in words and "creme" not in words


@pytest.mark.parametrize("fold", ["case", "accents", "turkish", "german+punctuation"])
@pytest.mark.parametrize(
    "word, capitals", [("τσάι", "ΤΣΑΪ"), ("άυλος", "ΑΫΛΟΣ"), ("είναι", "ΕΙΝΑΙ"), ("ᾄδω", "ΑΙΔΩ")]
)
def test_a_greek_word_equals_its_capitals(word, capitals, fold):
    for board in [word], [capitals]:
        path = gw.find(board, word, fold=fold)
        assert gw.judge(board, path, [capitals], fold=fold).word == capitals


def test_a_greek_puzzle_has_no_accents_and_tells_its_words_apart():
    assert "ό" not in str(gw.make(["νερό", "Νερό"], allow_rude=True).board)
    with pytest.raises(gw.InputError, match="same letters"):
        gw.make(["νόμος", "νομός"], allow_rude=True)


@pytest.mark.parametrize("word", ["क्षमा", "น้ำตา", "ที่นี่", "কৃষ্ণ", "ｶﾞｷｸｹｺ"])
def test_a_typed_board_has_the_cells_of_a_made_one(word):
    puzzle = gw.make([word], allow_rude=True, seed=1)
    assert gw.Board(word + "/").tolist() == [[puzzle.board[cell] for cell in puzzle.key[word]]]
