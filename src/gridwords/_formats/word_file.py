"""Reads a file of words, be it a list or a saved trie."""

import os

from gridwords import _limits
from gridwords._errors import InputError
from gridwords._folding import check_fold
from gridwords._formats import saved_trie
from gridwords._formats.decoding import decode, opened, read_bytes
from gridwords._formats.word_list import entries_of, without_proper_nouns
from gridwords._lexicon import Lexicon


def read_word_file(path: str | os.PathLike[str], fold: str | None, proper_nouns: bool) -> Lexicon:
    if fold is not None:
        check_fold(fold)
    with opened(path, "word list") as file:
        return read_words(read_bytes(file, _limits.LIST_BYTES), os.fspath(path), fold, proper_nouns)


def read_words(data: bytes, name: str, fold: str | None, proper_nouns: bool) -> Lexicon:
    if saved_trie.is_saved(data):
        saved = saved_trie.decode(data)
        if fold not in (None, saved.fold):
            raise InputError(
                f"the trie was saved with fold {saved.fold!r}, not {fold!r}; "
                "leave the fold out, or compile the list again"
            )
        if proper_nouns:
            return saved
        text, fold = saved.entries.text.decode(), saved.fold
    else:
        text = entries_of(decode(data), name)
    return Lexicon.from_text(text if proper_nouns else without_proper_nouns(text), fold or "case")
