import gzip

import pytest

import gridwords as gw
from gridwords import _limits


@pytest.fixture
def load(tmp_path):
    def load(data, name="words", **options):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return list(gw.Trie.load(tmp_path / name, **options))

    return load


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbfcat\r\ndog\r\n",
        "cat\r\ndog".encode("utf-16"),
        "dog\rcat",
        "# pets, mostly\n\n  cat \n\n\tdog # barks\ncat\n",
        "cat\t120\ndog\t8.5\n",
        "cat 120\ndog 1,080\n",
        "cat;0,5\ndog;0,25\n;\n",
        '"cat","1,200"\n"dog",80\n',
        "cat -0.5\ndog 3%\n",
        "cat: 5\ndog: 3\n",
        "cat,\ndog,\n",
        "cat, dog\n",
        "• cat\n•dog\n",
        "- cat (3)\n- dog [noun, animal]\n",
        "cat,n/a\ndog,80\n",
        "cat NaN\ndog 80\n",
        "1,cat,120\n2,dog,80\n",
        "cat     120\ndog      80\n",
        "cat\ndog\n\x1a",
        '["cat", "dog"]',
        "['cat', 'dog']",
        '```json\n// pets\n["cat", "dog"]\n```\n',
        gzip.compress(b"cat\n", mtime=0) + gzip.compress(b"dog\n", mtime=0),
    ],
)
def test_forms_of_one_list(load, data):
    assert load(data) == ["cat", "dog"]


@pytest.mark.parametrize(
    "data, message",
    [
        ("word,count\ncat,120\ndog,80\n", "header"),
        ("My pets,\nname,count\ncat,120\ndog,80\n", "header"),
        ("Details,Values\nword,count\ncat,120\ndog,80\n", "header"),
        ("word count\ncat 120\ndog 80\n", "header"),
        ("cat,chat\ndog,chien\n", "first column"),
        ("rank,Word,gloss\n1,cat,pet\n2,dog,pet\n", "header"),
        ('cat,"pet #1; furry"\ndog,"a; b\nc; d"\n', "first column"),
        ("cat    dog\ncat\n", "two spaces"),
        ("Pets:\ncat\ndog\n", "title"),
        ("  5 cat\n  3 dog\n", "starts with a number"),
        ("cat dog\n", "one line"),
        ("2\ncat/S\ndog/SM po:noun\n", "Hunspell"),
    ],
)
def test_doubtful_forms_warn(load, data, message):
    with pytest.warns(UserWarning, match=message):
        assert load(data) == ["cat", "dog"]


@pytest.mark.parametrize(
    "data",
    [
        "CAT a small pet [n -S]\nDOG DOGGY, or a hound; a pet [n]\n",
        "Some Scrabble words (2019). With definitions.\n\nCAT\tpet [n]\nDOG\ta hound, or pet\n",
        "CAT: a pet\nDOG - a hound\n",
    ],
)
def test_definitions_after_a_word_in_capitals(load, data):
    with pytest.warns(UserWarning):
        assert load(data) == ["CAT", "DOG"]


def test_sentences_warn(load):
    with pytest.warns(UserWarning, match="look like sentences"):
        assert len(load("cat a small pet\ndog a big pet\n")) == 2


def test_quotes_come_before_comments_and_separators(load):
    assert load('"C #1",5\n"a;b;c",7 # note\n"#tag",1\n') == ["#tag", "a;b;c", "C #1"]


@pytest.mark.parametrize("column", ["pl", "PL"])
def test_column_and_encoding(load, column):
    data = "en;pl\nangle;kąt\nturtle;żółw\n".encode("latin2")
    assert load(data, encoding="latin2", column=column) == ["kąt", "żółw"]
    assert load(data, encoding="latin2", column=2) == ["kąt", "pl", "żółw"]


@pytest.mark.parametrize(
    "options, cause",
    [
        ({"column": "de"}, "no column is named 'de'"),
        ({"column": 3}, "no column 3"),
        ({"column": 0}, "column must be"),
        ({"encoding": "rot13"}, "unknown encoding"),
        ({"encoding": "ascii"}, "byte 9 is not ASCII"),
    ],
)
def test_bad_column_or_encoding(load, options, cause):
    with pytest.raises(gw.InputError, match=cause):
        load("en;fr\nx;yé\n", **options)


@pytest.mark.parametrize(
    "affixes, flags",
    [
        ("FORBIDDENWORD d\nNEEDAFFIX h\nSFX Z 0 0 .", ["A", "d", "Ah", "hZ"]),
        (
            "FLAG long\nFORBIDDENWORD {}\nNEEDAFFIX ()\nSFX S. 0 0/L' .",
            ["a{}b", "{}", "()", "S.()"],
        ),
        ("FLAG num\nONLYINCOMPOUND 1\nNEEDAFFIX 2\nSFX 3 0 0 .", ["12", "4,1", "2", "2,3"]),
        ("AF 3\nAF A\nAF d\nAF Ad\nFORBIDDENWORD d", ["1", "2", "3", "1"]),
    ],
)
def test_hunspell_follows_its_affix_file(load, tmp_path, affixes, flags):
    (tmp_path / "el.aff").write_text(f"SET ISO8859-7\n{affixes}\n")
    text = "5\n\ta comment\nγάτα/{}\nγάττα/{}\nσπιτ/{}\nφως/{} po:nom\nkm\\/h\n".format(*flags)
    with pytest.warns(UserWarning, match="Hunspell"):
        assert load(text.encode("iso8859-7"), "el.dic") == ["km/h", "γάτα", "φως"]


def test_phrases_accents_and_a_word_like_the_magic_are_kept(load):
    assert load("GRIDWORDS\r\nNew York\r\nÉté\r\n") == ["GRIDWORDS", "New York", "Été"]


def test_windows_1252_warns(load):
    with pytest.warns(UserWarning, match="Windows-1252"):
        assert load("été\n".encode("cp1252")) == ["été"]


@pytest.mark.parametrize(
    "data, kept",
    [("Bob\nbob\nÉva\nNASA\ncat\n", ["bob", "cat"]), ("CAT\nFUß\n", ["CAT", "FUß"])],
)
def test_proper_nouns(load, data, kept):
    assert load(data, proper_nouns=False) == kept


@pytest.mark.parametrize(
    "data, cause",
    [
        (b"\x7fELF\x02\x01\x01" + bytes(99), "binary"),
        (b"cat\nd\x1bog\n", "control character"),
        (b"cat\n" * 5000 + b"d\x1bog\n", "control character"),
        (gzip.compress(b"cat\n" * 100, mtime=0)[:-9], "gzip data is damaged"),
        ('["cat", 3]', "must be a str"),
        ('"cat,1\ndog,2\n', "quote"),
    ],
)
def test_bad_list_is_named(load, data, cause):
    with pytest.raises(gw.InputError, match=f"words: .*{cause}"):
        load(data)


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_size_limit(load, pack, monkeypatch):
    monkeypatch.setattr(_limits, "LIST_BYTES", 10_000)
    with pytest.raises(gw.InputError, match="limit of 10,000 bytes"):
        load(pack(b"cat\n" * 3000))


def test_folder_and_missing_file(tmp_path):
    with pytest.raises(gw.InputError, match="folder"):
        gw.Trie.load(tmp_path)
    with pytest.raises(FileNotFoundError):
        gw.solve("ca/xt", str(tmp_path / "none"))
