import pickle

import pytest

import gridwords as gw


def test_each_kind_of_fault():
    clues = ["sun", "Uranus", "Pluto", "cat", "level"]
    puzzle = gw.check("uranus/hidarn/xsuncc/catoaa/levelt", clues, avoid=["darn", "ran"])
    assert puzzle.key["sun"] == ((2, 1), (2, 2), (2, 3)) and puzzle.missing == ["Pluto"]
    assert puzzle.repeated == {"cat": [((2, 5), (3, 5), (4, 5)), ((3, 0), (3, 1), (3, 2))]}
    assert puzzle.unwanted == {"darn": ((1, 2), (1, 3), (1, 4), (1, 5))} and not puzzle.ok
    assert repr(pickle.loads(pickle.dumps(puzzle))) == "<Puzzle 5x6: 5 words, 3 faults>"


def test_a_clue_inside_another_counts_if_it_has_no_other_place():
    puzzle = gw.check("uranus/", ["sun", "Uranus"])
    assert puzzle.ok and puzzle.key["sun"] == ((0, 5), (0, 4), (0, 3))


@pytest.mark.parametrize(
    "board, clues, unwanted",
    [("xass/", ["x"], ["ass"]), ("class/", ["class"], []), ("ass/", ["Ass"], [])],
)
def test_rude_words_are_unwanted_outside_the_clues(board, clues, unwanted):
    assert list(gw.check(board, clues).unwanted) == unwanted
    assert list(gw.check(board, clues, avoid=["zebra"]).unwanted) == unwanted
    assert gw.check(board, clues, allow_rude=True).ok


def test_leftover_and_punctuation():
    puzzle = gw.check("Hstives/ioneil./cat.you", ["St. Ives", "O'Neil", "cat"])
    assert (puzzle.ok, puzzle.leftover) == (True, "Hiyou")


def test_clues_keep_their_files_order_and_a_tries_fold(tmp_path):
    (tmp_path / "clues").write_text("zebra\nété\napple\n", "utf-8")
    assert gw.check("ete/", tmp_path / "clues").missing == ["zebra", "été", "apple"]
    assert gw.check("ete/", gw.Trie(["été"], fold="accents")).ok


@pytest.mark.parametrize("words, cause", [([], "empty"), (["?!"], "no letters"), (3, "iterable")])
def test_bad_clues(words, cause):
    with pytest.raises(gw.InputError, match=cause):
        gw.check("ab/", words)


@pytest.mark.filterwarnings("ignore:.*skipped")
@pytest.mark.parametrize(
    "text",
    [
        "catx\noxex\nwenx\n\ncow\ncat\nwen\n",
        "cow\ncat\nwen\n\ncatx\noxex\nwenx\n",
        "Farm\r\n\r\nC A T X\r\nO X E X\r\nW E N X\r\nFind these words:\r\ncow, cat,\r\nwen",
        "cow,cat,wen,\n,,,\nc,a,t,x\no,x,e,x\nw,e,n,x\n",
        "Grid: catx/oxex/wenx\nWords: cow cat wen",
        "catx\noxex\nwenx\n\n1. cow (3)    2. cat\n\n• wen",
        "C A T X\n\nO X E X\nW E N X\n\ncow cat wen",
        "CATX\n\nOXEX\n\nWENX\n\nWords:\ncow cat wen",
        "3x4\nC A T X\nO X E X\nW E N X\ncow\ncat\nwen",
        "Words:\ncow\ncat\nwen\n\nCATX\nOXEX\nWENX",
        "-----\nWORD SEARCH\n-----\nC A T X\nO X E X\nW E N X\n\nFind these words: cow, cat, wen\n"
        "* Words can go E and S.\n\nAnswer Key: cow S @ (1, 1)",
        'Farm,,,\n,,,\nC,A,T,X\nO,X,E,X\nW,E,N,X\n,,,\n"Words:",,,\n"cow","cat",,\nwen,,,',
        "C,A,T,X\nO,X,E,X\nW,E,N,X\n,,,\nword,hint,,\ncow,moos,,\ncat,purrs,,\nwen,a cyst,,",
        "Farm\nName: ____\n\nC A T X\nO X E X\nW E N X\nWord Bank\ncow   cat   wen",
        "C,A,T,X,,cow\nO,X,E,X,,cat\nW,E,N,X,,wen",
        "Words;;;;;\ncow;;C;A;T;X\ncat;;O;X;E;X\nwen;;W;E;N;X",
        "C,A,T,X,,,word,hint\nO,X,E,X,,,cow,moos\nW,E,N,X,,,cat,purrs\n,,,,,,wen,a cyst",
        "cow\ncat\nwen\nc a t x\no x e x\nw e n x",
        "Farm\n\nc a t x\no x e x\nw e n x\ncow, cat, wen",
        "C,A,T,X\nO,X,E,X\nW,E,N,X\ncow,,,\ncat,,,\nwen,,,",
        "catx\noxex\nwenx\n\ncow\ncat\nwen\n\nAnswer Key\ncat.\no...\nwen.",
        "catx\noxex\nwenx\n\ncow\ncat\nwen\nAnswer Key\ncow S (1, 1)",
        "catx\noxex\nwenx\n\ncow\ncat\nwen\n\nSolution\n\nc a t x\no x e x\nw e n x",
        "catx\noxex\nwenx\n\ncow\ncat\nwen\nSolution:\nCATx\nOxex\nWENx",
        '{"Grid": ["catx", "oxex", "wenx"], "words": ["cow", "cat", "wen"]}',
    ],
)
def test_forms_of_one_puzzle(text):
    board, words = gw.read_puzzle(text)
    assert (str(board).lower(), words) == ("c a t x\no x e x\nw e n x", ["cow", "cat", "wen"])


@pytest.mark.parametrize(
    "text, cause",
    [
        ("cat\noxe\nwen", "blank line or a caption"),
        ("catxyz\noxe\nwenxyz\n\ncow\nhen", "row 2 has 3 tiles"),
        ('{"grid": ["ab"]}', "list of 'words'"),
        ("C A T X\nF R O G\n\nX A B\n\nWords: cat", "row 3 has 3 tiles"),
        ("puzzle.txt", "file name"),
        ("abc\ndef\n\nxyz\nzyx", "line 1 or on line 4; put 'Words:'"),
    ],
)
def test_bad_puzzle(text, cause):
    with pytest.raises(gw.InputError, match=cause):
        gw.read_puzzle(text)


@pytest.mark.parametrize(
    "word, place", [("solution", 0), ("solution", 1), ("Solution", 2), ("Answer key", 1)]
)
@pytest.mark.parametrize("caption", ["", "Words:\n"])
@pytest.mark.parametrize("form", ["{}\n", "{}\n\n", "{}: seen from 1914 to 1918\n"])
def test_a_word_is_not_taken_for_the_heading_of_a_key(word, place, caption, form):
    (words := ["cow", "cat"]).insert(place, word)
    text = "C A T\nO X E\nW E N\n\n" + caption + "".join(map(form.format, words))
    assert gw.read_puzzle(text)[1] == words


def test_a_caption_settles_which_block_is_the_list():
    assert gw.read_puzzle("N B H\nE H B\nE G I\n\nWords:\nbig\nhen")[1] == ["big", "hen"]


def test_a_missing_phrase_is_not_split():
    assert gw.read_puzzle("ICEXX\nCREAM\n\nWords: ice cream, cone")[1] == ["ice cream", "cone"]


def test_a_word_with_a_hint_is_no_caption():
    text = "CATX\nFROG\n\ncat: a pet\nkey: opens a door\nlist: a row\nboard: a plank"
    assert gw.read_puzzle(text)[1] == ["cat", "key", "list", "board"]


def test_a_puzzle_keeps_its_title_hints_and_rules():
    puzzle = gw.check("cat/dog", {"cat": "It purrs", "dog": None}, "snake", title="Pets")
    for same in puzzle, pickle.loads(pickle.dumps(puzzle)):
        assert (same.title, same.hints, same.rules.neighbors) == ("Pets", {"cat": "It purrs"}, 4)


@pytest.mark.parametrize("name", ["p.txt", "p.json"])
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"rules": "snake"},
        {"level": "easy", "fold": "accents"},
        {"rules": gw.Rules.preset("word-search", directions=["w", "n"])},
    ],
)
def test_a_saved_puzzle_loads_as_it_was(name, options, tmp_path):
    hints = {"words": None, "Apollo 11": "It flew: far", "Tom and Jerry": None, "crème": "1. Rich"}
    made = gw.make(hints, title="Mixed", seed=1, **options)
    gw.write_puzzles(made, tmp_path / name)
    loaded = gw.Puzzle.load(tmp_path / name)
    assert (loaded.ok, loaded.key, loaded.hints, loaded.title) == (
        True,
        made.key,
        made.hints,
        "Mixed",
    )
    assert loaded.rules == made.rules
