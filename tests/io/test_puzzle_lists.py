import pytest

import gridwords as gw


@pytest.fixture
def words_of(tmp_path):
    def words_of(text, name="list.txt"):
        (tmp_path / name).write_text(text, "utf-8")
        return gw.check("./", tmp_path / name).missing

    return words_of


@pytest.mark.parametrize(
    "text",
    [
        "comet\nApollo 11\nice age\n",
        "comet, Apollo 11,\nice age\n",
        "comet,Apollo 11\nice age\n",
        "comet、Apollo 11，ice age",
        "comet / Apollo 11 / ice age",
        "Name: _____\n-comet\n-Apollo 11\n-ice age",
        "i. comet (an icy body)\nii. Apollo 11—a flight\niii. ice age",
        "- **comet:** icy\n- **Apollo 11**: a flight\n- **ice age**",
        "| **Word** | **Clue** |\n|:--|--:|\n| comet | a \\| b |\n| Apollo 11 | |\n| ice age | |",
        "Word: Definition\ncomet: icy\nApollo 11: ______\nice age -cold",
        "1. comet\n2. Apollo 11 - a flight\n   Example: It went far.\n3. ice age",
        "1. comet       2. Apollo 11\n3. ice age",
        "#1 comet\n#2 Apollo 11\n#3 ice age",
        "o\tcomet\no\tApollo 11\no\tice age",
        'words = ["comet", "Apollo 11", "ice age"]',
        "word, count\ncomet, 3\nApollo 11, 2\nice age, 1",
        "3\ncomet\nApollo 11\nice age",
        ",word\n0,comet\n1,Apollo 11\n2,ice age",
        "1-comet\n2- Apollo 11\n3-ice age",
        "а) comet- icy\nб) Apollo 11- a flight\n３．“ice age”",
        "comet; Apollo 11; ice age",
        "Words: comet, Apollo 11, ice age",
        "comet    Apollo 11\nice age\n",
        "# space\n- comet (5)\n- Apollo 11 # the first\n- ice  age\n",
        "1.comet\n2) Apollo 11\n(3) ice age\n",
        "1. comet 2. Apollo 11 3. ice age",
        "1 comet\n2 Apollo 11\n3 ice age\n",
        "a. comet\nb. Apollo 11\nc. ice age\n",
        "1.\tcomet\n2.\tApollo 11\n3.\tice age\n",
        "comet: icy, dusty body\nApollo 11 - a flight\nice age = cold\n",
        "comet, an icy body\nApollo 11, the first landing\nice age, a cold time",
        "| word | hint |\n|---|---|\n| comet | icy |\n| Apollo 11 | flight |\n| ice age | cold |",
        "Name: ____  Date: __/__\nClass ______\n\ncomet\nApollo 11\nice age",
        '[{"word": "comet", "n": 1}, {"word": "Apollo 11"}, {"word": "ice age", "n": null}]',
        "hint,word\nicy,comet\nflight,Apollo 11\ncold,ice age\n",
        "comet\tan icy body\nApollo 11\tthe first landing\nice age\n",
        '["comet", "Apollo 11", "ice age"]',
    ],
)
def test_forms_of_one_list(words_of, text):
    assert words_of(text) == ["comet", "Apollo 11", "ice age"]


@pytest.mark.parametrize(
    "words",
    [
        ["Apollo 11", "Apollo 13", "Gemini 4"],
        ["7 dwarfs", "101 Dalmatians"],
        ["A. Lincoln", "G. Washington"],
        ["DNA replication", "RNA polymerase"],
        ["Sammy Davis, Jr.", "Nina Simone", "Sting"],
        ["ice cream", "cone"],
        ["word", "C#", "10:30", "3.14"],
    ],
)
def test_an_entry_keeps_what_is_its_own(words_of, words):
    assert words_of("\n".join(words)) == words


def test_one_line_is_parted_at_its_spaces(words_of):
    assert words_of("cat dog hen\n") == ["cat", "dog", "hen"]


def test_a_table_may_have_its_words_in_one_cell(words_of):
    assert words_of('"cat, dog\nice age"', "a.csv") == ["cat", "dog", "ice age"]


def test_a_csv_file_has_a_header_and_keeps_quoted_commas(words_of):
    assert words_of('word\n"Paris, Texas"\nRome\n', "a.csv") == ["Paris, Texas", "Rome"]


@pytest.mark.parametrize("text", ["Space\n1. a\n2. b", "Space\n• a\n• b", "Space:\na\nb"])
def test_a_title_is_named(words_of, text):
    with pytest.warns(UserWarning, match="line 1, 'Space:?', is skipped as a title"):
        assert words_of(text) == ["a", "b"]


@pytest.mark.parametrize(
    "text, cause",
    [
        ("Space\n\ncomet\norbit", "line 1, 'Space', may be a title or an entry"),
        ("Space words\ncomet\norbit", "may be a title or an entry"),
        ("Rome\nParis, Texas\nOslo", "line 2, 'Paris, Texas', may be one entry or two"),
        ("cat dog hen\nowl pig cow", "may be one entry or several"),
        ("New York", "may be one entry or several"),
        ("Pets: cat, dog, hen", "a heading and its words"),
        ("comet   icy body\norbit   a path", "'comet' and 'icy body'.*--column"),
        ("comet: icy, orbit: a path", "a heading and its words"),
        ("cat: a pet\ndog:\nhen: a bird", "line 2, 'dog:', may be a title, or a word"),
        ("| Animal | Sound |\n|---|---|\n| cat | meow |\n| dog | woof |", "--column"),
        ("Unit 3 - Animals\n\ncat\ndog\nhen", "may be a title or an entry"),
        ("Animals\ncat: a small pet\ndog: it barks", "may be a title or an entry"),
        ("A small pet: cat\nIt lays eggs: hen", "a hint before its word"),
        ("cat\nA small pet that purrs.\ndog\nIt barks at night.", "line 2, .* a hint or a remark"),
        ("cat, a small pet\ndog, loyal friend\nhen, bird", "--column"),
        ("word,A unit of language\nverb,An action or a state", "--header or --no-header"),
        ('word\thint\ncat\t"Meow" it says', "line 2 .* check its quotes"),
        ("E=mc2\nmass\nlight", "line 1, 'E=mc2', may be one entry"),
        ("word,Welsh\notter,dyfrgi\nnewt,madfall", "column 'Welsh'.*--hint-column"),
        ("word,hint,more\notter,swims,It is wet", "column 'more'"),
        ("hint,word\nsmall, furry,cat\nbarks,dog", "line 2 has more cells"),
        ("otter,Swims\nheron,It stands still\nnewt,It is small", "--header or --no-header"),
        ("Rivers,\notter,It swims and plays\nnewt,It is small", "'Rivers', may be a header"),
        ("Star Wars: A New Hope\nJaws\nAlien", "line 1, .* may be one entry, a word and its hint"),
        ("cat, dog and hen", "ended by one entry or by two"),
        ("cat, dog, and hen", "ended by one entry or by two"),
        ("cat - dog - hen", "several words, or a word and its hint"),
        ("A. Lincoln\nB. Obama", "a name, or have a label"),
        ("4\ncat\ndog\nhen", "a wrong count or an entry"),
        ("Saturn,Ringed\ncomet,a ball of ice\norbit,a path round a star", "--header"),
        ("answer,It ends a question\nHeron,It stands still", "--header"),
        ("chat,cat\nchien,dog", "--column"),
    ],
)
def test_two_readings_are_refused(words_of, text, cause):
    with pytest.raises(gw.InputError, match=cause):
        words_of(text)


@pytest.mark.parametrize(
    "name, text",
    [
        ("a.txt", "1. comet: icy, far (rare)\n2. orbit - a path: round\n3. moon"),
        ("a.txt", '• comet = "icy, far (rare)"\n• orbit — a path: round\n• moon\n'),
        ("a.csv", 'Definition,Word\n"icy, far (rare)",comet\na path: round,orbit\n,moon\n'),
        ("a.tsv", "Sky\n\nwords\thints\ncomet\ticy, far (rare)\norbit\ta path: round\nmoon\n"),
    ],
)
@pytest.mark.filterwarnings("ignore:.*skipped as a title")
def test_hints_are_kept_whole(name, text, tmp_path):
    (tmp_path / name).write_text(text, encoding="utf-8")
    puzzle = gw.make(tmp_path / name, seed=1)
    assert list(puzzle.key) == ["comet", "orbit", "moon"]
    assert puzzle.hints == {"comet": "icy, far (rare)", "orbit": "a path: round"}


@pytest.mark.parametrize(
    "name, text, hints",
    [
        (
            "a.csv",
            "Word,Clue\ncat,small, furry\ndog,barks\n",
            {"cat": "small, furry", "dog": "barks"},
        ),
        ("a.txt", "bat: flies\nbat: hits\nowl: hoots\n", {"bat": "flies; hits", "owl": "hoots"}),
        ("a.txt", "cow: it\n  eats hay\nowl: hoots\n", {"cow": "it eats hay", "owl": "hoots"}),
        (
            "a.txt",
            "barn: Hay is in the ___\nowl: ___ hoots",
            {"barn": "Hay is in the ___", "owl": "___ hoots"},
        ),
        (
            "a.txt",
            "sharp: The # sign\nflat = Like this:",
            {"sharp": "The # sign", "flat": "Like this:"},
        ),
        (
            "a.txt",
            'yes: "a" or "b"\nclues: They help you',
            {"yes": '"a" or "b"', "clues": "They help you"},
        ),
        ("a.txt", "one: first\nOne: only", {"one": "first; only"}),
        (
            "a.csv",
            "It flies by night,owl\nIt has a mane,lion",
            {"owl": "It flies by night", "lion": "It has a mane"},
        ),
        ("a.csv", "owl,It flies by night", {"owl": "It flies by night"}),
        ("a.csv", "word,clue\nseven,7\nsix,3 x 2", {"seven": "7", "six": "3 x 2"}),
    ],
)
def test_no_part_of_a_hint_is_lost(name, text, hints, tmp_path):
    (tmp_path / name).write_text(text)
    puzzle = gw.make(tmp_path / name, seed=1)
    assert puzzle.hints == hints and list(puzzle.key) == list(hints)


def test_a_hint_without_a_word_is_named(tmp_path):
    (tmp_path / "a.csv").write_text("Word,Clue\ncat,purrs\n,barks\n")
    with pytest.raises(gw.InputError, match="line 3 has a hint without a word"):
        gw.make(tmp_path / "a.csv")


def test_the_hints_of_a_mapping():
    assert gw.make({"seven": 7, "twelve": "3 x 4", "six": None}).hints == {
        "seven": "7",
        "twelve": "3 x 4",
    }
    assert gw.make({"seven": 7, "twelve": 2}).hints == {}
    with pytest.raises(gw.InputError, match="hint must be text"):
        gw.make({"cat": ["pet"], "dog": "barks"})


def test_a_header_alone_is_no_list(tmp_path):
    (tmp_path / "a.csv").write_text("Word,Clue\n")
    with pytest.raises(gw.InputError, match="empty"):
        gw.make(tmp_path / "a.csv")
