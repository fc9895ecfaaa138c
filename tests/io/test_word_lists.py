import bz2
import gzip
import lzma

import pytest

import gridwords as gw
from gridwords._base import limits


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
        "word,count\ncat,120\ndog,80\n",
        "name,count\ncat,120\ndog,80\n",
        "word count\ncat 120\ndog 80\n",
        "rank,Word,gloss\n1,cat,pet\n2,dog,pet\n",
        "#,word\n1,cat\n2,dog\n",
        "Słowo;Definicja\ncat;kot\ndog;pies\n",
        "colour,word\n#ff0000,cat\n#0000ff,dog\n",
        "clue,word\nOur #1 pet,cat\nBarks # a lot,dog\n",
        "# pets\ncat,1\n#more\ndog,2\n",
        'cat,"pet #1; furry"\ndog,"a; b\nc; d"\n',
        "cat,Pet; purrs\ndog,Pet; barks\n",
        "cat: a pet, or so\ndog - a hound\n",
        "cat    dog\ncat\n",
        "  5 cat\n  3 dog\n",
        "cat|5\ndog|3\n",
        "cat n.\ndog v.\n",
        "cat  K AE1 T\ndog  D AO1 G\n",
        "1.cat\n2.dog\n",
        "a) cat\nb) dog\n",
        "cat dog\n",
        '["cat", "dog"]',
        "['cat', 'dog']",
        '[{"word": "cat", "count": 3}, {"word": "dog"}]',
        '```json\n// pets\n["cat", "dog"]\n```\n',
        gzip.compress(b"cat\n", mtime=0) + gzip.compress(b"dog\n", mtime=0),
    ],
)
def test_forms_of_one_list(load, data):
    assert load(data) == ["cat", "dog"]


@pytest.mark.parametrize(
    "data",
    [
        "My pets,\nname,count\ncat,120\ndog,80\n",
        "Details,Values\nword,count\ncat,120\ndog,80\n",
        "Pets:\ncat\ndog\n",
        "Pets:\ncat, dog\n",
        "Pets\n1. cat\n2. dog\n",
        "Some Scrabble words (2019). 279,496 of them.\n\ncat\ndog\n",
        "Some words, with definitions.\n\ncat\ta small pet\ndog\ta hound, or pet\n",
    ],
)
def test_a_title_is_skipped_with_a_warning(load, data):
    with pytest.warns(UserWarning, match="line 1, .* is skipped as a title"):
        assert load(data) == ["cat", "dog"]


def test_definitions_after_a_word_in_capitals(load):
    text = "CAT a small pet [n -S]\nDOG DOGGY, or a hound; a pet [n]\n"
    assert load(text) == ["CAT", "DOG"]
    assert load("EM a letter [n -S]\nOX a bovine [n OXEN]\n") == ["EM", "OX"]


@pytest.mark.parametrize(
    "data, cause, first_column",
    [
        ("cat,chat\ndog,chien\n", "line 1 has 'cat' and 'chat'", ["cat", "dog"]),
        ("cat\ndog, pig\nhen\n", "line 2, 'dog, pig'", ["cat", "dog", "hen"]),
        ("a small pet\na big pet\n", "line 1, 'a small pet'", ["a big pet", "a small pet"]),
        ("TV show\nUS army\ncat\n", "line 1, 'TV show'", ["cat", "TV show", "US army"]),
        ("Apollo 11\nApollo 13\n", "line 1, 'Apollo 11'", ["Apollo"]),
        ("cat 9\ndog 4\nhen\n", "line 1, 'cat 9'", ["cat", "dog", "hen"]),
        ("cat\ndog: a pet\nhen\n", "line 2, 'dog: a pet'", ["cat", "dog", "hen"]),
    ],
)
def test_two_readings_are_refused_until_the_column_settles_them(load, data, cause, first_column):
    with pytest.raises(gw.InputError, match=f"{cause}.*--column"):
        load(data)
    assert load(data, column=1, header=False) == first_column


def test_a_last_row_may_be_a_total_only_if_it_adds_up(load):
    assert load("cat,3\ndog,2\ntotal,1\n") == ["cat", "dog", "total"]
    with pytest.raises(gw.InputError, match="line 3, 'Total', may be a total"):
        load("cat,3\ndog,2\nTotal,5\n")


def test_a_number_that_few_entries_have_is_theirs(load):
    assert load("Apollo 11\ncomet\norbit\n") == ["Apollo 11", "comet", "orbit"]


def test_a_csv_file_of_one_column_has_a_header_and_no_comments(load):
    assert load("word\n#tag\ncat\n", "list.csv") == ["#tag", "cat"]
    assert load("word\n#tag\ncat\n", "list.txt") == ["cat", "word"]


def test_quotes_come_before_comments_and_separators(load):
    assert load('"C #1",5\n"a;b;c",7\n"#tag",1\n') == ["#tag", "a;b;c", "C #1"]


@pytest.mark.parametrize("column", ["pl", "PL"])
def test_column_and_encoding(load, column):
    data = "en;pl\nangle;kąt\nturtle;żółw\n".encode("latin2")
    assert load(data, encoding="latin2", column=column) == ["kąt", "żółw"]
    assert load(data, encoding="latin2", column=2, header=True) == ["kąt", "żółw"]


@pytest.mark.parametrize(
    "first, rest, column",
    [("answer", "{}", None), ("Animals", "{}", None), ("V1", "{}", None), ("en,x", "{},y", 1)],
)
def test_a_doubtful_header_is_refused_until_it_is_settled(load, first, rest, column):
    text = "\n".join([first, rest.format("whale"), rest.format("zebra")])
    with pytest.raises(gw.InputError, match=r"line 1.*--header or --no-header"):
        load(text, "a.csv", column=column)
    assert load(text, "a.csv", column=column, header=True) == ["whale", "zebra"]
    assert load(text, "a.csv", column=column, header=False)[:-2] == first.split(",")[:1]


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
def test_one_definition_among_many_words_is_refused(load, name):
    with pytest.raises(gw.InputError, match="line 5,001, 'dog: a pet'"):
        load("cat\n" * 5000 + "dog: a pet\n", name)
    assert load("cat\nhen\nEU:s\n", name) == ["cat", "EU:s", "hen"]


def test_a_mark_with_no_word_before_it_starts_no_definition(load):
    assert load("=cat\n:dog\n") == [":dog", "=cat"]


def test_a_byte_order_mark_outranks_the_named_encoding(load):
    assert load("\ufeffкот\n", encoding="cp1251") == ["кот"]


@pytest.mark.parametrize(
    "options, cause",
    [
        ({"column": "de"}, "no column is named 'de'"),
        ({"column": 3}, "no column 3"),
        ({"column": 0}, "column must be"),
        ({"encoding": "rot13"}, "unknown encoding"),
        ({"encoding": "ascii"}, "line 2 is not ascii"),
    ],
)
def test_bad_column_or_encoding(load, options, cause):
    with pytest.raises(gw.InputError, match=cause):
        load("en;fr\nx;yé\n", **options)


def test_phrases_accents_and_a_word_like_the_magic_are_kept(load):
    assert load("GRIDWORDS\r\nNew York\r\nÉté\r\n") == ["GRIDWORDS", "New York", "Été"]


@pytest.mark.parametrize(
    "data, kept",
    [("Bob\nbob\nÉva\ncat\ndog\n", ["bob", "cat", "dog"]), ("CAT\nFUß\n", ["CAT", "FUß"])],
)
def test_proper_nouns(load, data, kept):
    assert load(data, proper_nouns=False) == kept


def test_nouns_with_capitals_are_not_dropped_in_silence(load):
    with pytest.raises(gw.InputError, match=r"German.*'Zeitung'"):
        load("Zeitung\nFreiheit\nlaufen\n", proper_nouns=False)
    with pytest.warns(UserWarning, match="2 of 3 entries"):
        assert load("Haus\nHund\nlaufen\n", proper_nouns=False) == ["laufen"]


@pytest.mark.parametrize(
    "data, cause",
    [
        (b"\x7fELF\x02\x01\x01" + bytes(99), "binary"),
        (b"cat\nd\x1bog\n", "control character"),
        (b"cat\n" * 5000 + b"d\x1bog\n", "control character"),
        (gzip.compress(b"cat\n" * 100, mtime=0)[:-9], "gzip data is damaged"),
        ('[{"word": ["cat"]}]', "nested too deep"),
        (lzma.compress(b"cat\n"), "packed with xz; unpack it"),
        (bz2.compress(b"cat\n"), "packed with bzip2; unpack it"),
        ('["cat", 3]', "must be a str"),
        ('"cat,1\ndog,2\n', "quote"),
        ('word,gloss\ncat,"pet\ndog,"pet"\n', "line 2 .*quote"),
    ],
)
def test_bad_list_is_named(load, data, cause):
    with pytest.raises(gw.InputError, match=f"words: .*{cause}"):
        load(data)


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_size_limit(load, pack, monkeypatch):
    monkeypatch.setattr(limits, "LIST_BYTES", 10_000)
    with pytest.raises(gw.InputError, match="limit of 10,000 bytes"):
        load(pack(b"cat\n" * 3000))


def test_folder_and_missing_file(tmp_path):
    with pytest.raises(gw.InputError, match="folder"):
        gw.Trie.load(tmp_path)
    with pytest.raises(FileNotFoundError):
        gw.solve("ca/xt", str(tmp_path / "none"))


@pytest.mark.parametrize("text", ["1 Samuel\n2 Kings", "1 Kings\n2 Kings\n3 John"])
def test_bare_numbers_that_may_belong_to_names_are_refused(tmp_path, text):
    (tmp_path / "words.txt").write_text(text)
    with pytest.raises(gw.InputError, match="may be a name, or have a label"):
        gw.Trie.load(tmp_path / "words.txt")
