"""Pins what `json.detect_encoding` does for us: it is public, but has no documentation."""

import pytest

import gridwords as gw

LISTS = [["a"], ["cat", "dog"], ["été"], ["дом", "кот"], ["ręka", "żółw"], ["字", "猫"]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("words", LISTS)
def test_unicode_with_a_byte_order_mark(tmp_path, words, encoding):
    (tmp_path / "list").write_bytes(("\ufeff" + "\r\n".join(words)).encode(encoding))
    assert list(gw.Trie.load(tmp_path / "list")) == words


@pytest.mark.parametrize(
    "words, encoding",
    [*((words, "utf-8") for words in LISTS), (LISTS[1], "utf-16-le"), (LISTS[2], "utf-16-be")],
)
def test_unicode_without_one(tmp_path, words, encoding):
    (tmp_path / "list").write_bytes("\n".join(words).encode(encoding))
    assert list(gw.Trie.load(tmp_path / "list")) == words


@pytest.mark.parametrize(
    "words, encoding", list(zip(LISTS[2:], ["cp1252", "cp1251", "cp1250", "sjis"], strict=True))
)
def test_another_encoding_must_be_named(tmp_path, words, encoding):
    (tmp_path / "list").write_bytes("\r\n".join(words).encode(encoding))
    with pytest.raises(gw.InputError, match=r"line 1 is not Unicode.*CSV UTF-8.*--encoding"):
        gw.Trie.load(tmp_path / "list")
    assert list(gw.Trie.load(tmp_path / "list", encoding=encoding)) == words
