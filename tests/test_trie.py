import copy
import pickle

import pytest
from hypothesis import given, strategies as st

import gridwords as gw

short_words = st.text("abé\U0010ffff", min_size=1, max_size=3)


@given(st.sets(short_words), st.lists(st.tuples(st.sampled_from(["add", "discard"]), short_words)))
def test_behaves_as_a_set_with_prefixes(start, actions):
    trie, model = gw.Trie(start), set(start)
    for action, word in [("discard", "x"), *actions]:
        getattr(trie, action)(word)
        getattr(model, action)(word)
        assert list(trie) == sorted(model)
        for prefix in "", "a", word[:2]:
            matches = sorted(w for w in model if w.startswith(prefix))
            assert trie.complete(prefix) == matches
            assert trie.complete(prefix, 2) == matches[:2]
            assert trie.has_prefix(prefix) == bool(matches)


def test_removing_a_word_keeps_its_prefix_and_reaches_the_next_search():
    trie = gw.Trie(["app", "apple"])
    assert gw.solve(["apple"], trie).words == ["apple", "app"]
    trie.remove("APPLE")
    assert gw.solve(["apple"], trie).words == ["app"]
    with pytest.raises(KeyError):
        trie.remove("apple")


def test_an_added_word_is_there_at_once():
    trie = gw.Trie(["cat"])
    trie.add("dog")
    assert ("dog" in trie, trie.has_prefix("do"), len(trie)) == (True, True, 2)


@pytest.mark.parametrize(
    "text, expected", [("appx", ["apple", "apply"]), ("b", ["bat"]), ("x", ["apple", "apply"])]
)
def test_suggest_falls_back_to_the_longest_prefix(text, expected):
    assert gw.Trie(["apple", "apply", "bat"]).suggest(text, 2) == expected


@pytest.mark.parametrize("edited", [False, True])
def test_entries_that_fold_alike_are_one_word(edited):
    entries = ["Côté", "cote", "Côté", "Mère", "mère", "", "-"]
    trie = gw.Trie(() if edited else entries, fold="accents")
    for entry in entries * edited:
        trie.add(entry)
    for same in trie, pickle.loads(pickle.dumps(trie)), copy.copy(trie):
        assert list(same) == ["cote", "Mère"]
        assert same.spellings("COTE") == ["Côté", "cote"]
        assert same.spellings("dog") == []


def test_set_operators_keep_the_fold_and_the_spellings():
    trie = gw.Trie(["Côte", "côté", "été"], fold="accents")
    assert (trie & {"COTE", "x"}).spellings("cote") == ["Côte", "côté"]
    assert ({"COTE"} & trie).spellings("cote") == ["Côte", "côté"]
    assert (trie | {"COTE"}).spellings("cote") == ["Côte", "côté", "COTE"]
    assert (trie - {"ETE"}).spellings("cote") == ["Côte", "côté"]
    assert list({"ETE", "Île"} - trie) == ["Île"]
    assert list(trie ^ {"ETE", "Île"}) == ["Côte", "Île"]
    trie |= gw.Trie(["Ile", "ILE"])
    trie &= {"île", "ete"}
    assert (list(trie), trie.spellings("île")) == (["été", "Ile"], ["Ile", "ILE"])
    trie ^= trie
    assert len(trie) == 0


def test_words_may_be_removed_while_iterating():
    trie = gw.Trie(["a", "b", "c", "d", "e", "f", "g"])
    for word in trie:
        trie.discard(word)
    assert len(trie) == 0


def test_changing_the_english_trie_leaves_the_default():
    trie = gw.Trie.english()
    assert len(trie) == 254_531
    trie.clear()
    assert "cat" in gw.solve("ca/xt")


def test_lines_of_a_file_are_words():
    assert list(gw.Trie(["cat\n", "dog\r\n"])) == ["cat", "dog"]


@pytest.mark.parametrize(
    "words, cause",
    [
        ("cat", "iterable of strings"),
        (["cat", 3], "must be a str"),
        ([b"cat"], "must be a str"),
        (["c\nat"], "control character"),
        (["c\x1b[0m"], "control character"),
        (["c\x9b"], "control character"),
        (["c\ud800"], "control character"),
        (["a" * 1_000_001], "over the limit"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_bad_words(words, cause):
    with pytest.raises(gw.InputError, match=cause):
        gw.Trie(words)


def test_other_things_are_not_in_it():
    assert not any(thing in gw.Trie(["cat"]) for thing in (3, None, "", "c\ud800", "cat\ncat"))


def test_fold_must_agree_with_the_tries():
    with pytest.raises(gw.InputError, match="contradicts"):
        gw.solve("ca/xt", gw.Trie(["cat"]), fold="none")


def test_vocabularies():
    basic, common, full = (set(gw.Trie.english(name)) for name in ("basic", "common", "full"))
    assert {"cafe", "house"} <= basic < common < full
    assert {"app", "apps", "tech", "cliche", "intro"} <= common and not {"mph", "etc"} & common
    assert {"shit", "milf"} <= full - common and "sex" in basic
    assert {"shit", "sex", "gun", "nazi", "puta", "хуй"} <= set(gw.Trie.english("rude"))
    assert not {"con", "pet", "bite"} & set(gw.Trie.english("rude"))
    with pytest.raises(gw.InputError, match="vocabulary"):
        gw.Trie.english("rare")
