"""Reads a file of words, be it a list or a saved trie."""

import os
from typing import NamedTuple

from gridwords import _limits
from gridwords._errors import InputError, whole_number
from gridwords._folding import check_fold
from gridwords._formats import hunspell, saved_trie
from gridwords._formats.decoding import check_encoding, decode, opened, read_bytes
from gridwords._formats.word_list import entries_of, joined, without_proper_nouns
from gridwords._lexicon import Lexicon, clean_entry


class Options(NamedTuple):
    """As `Trie.load` has them."""

    fold: str | None = None
    proper_nouns: bool = True
    encoding: str | None = None
    column: str | int | None = None


def read_word_file(path: str | os.PathLike[str], options: Options) -> Lexicon:
    options = _checked(options)
    with opened(path, "word list") as file:
        return read_words(read_bytes(file, _limits.LIST_BYTES), os.fsdecode(path), options)


def read_in_order(path: str | os.PathLike[str], options: Options) -> tuple[list[str], str | None]:
    """The entries as the file has them; and the fold, if it is a saved trie."""
    options = _checked(options)
    with opened(path, "word list") as file:
        if saved_trie.is_saved(data := read_bytes(file, _limits.LIST_BYTES)):
            saved = read_words(data, "", options)
            return saved.entries.text.decode().split("\n"), saved.fold
        return list(map(clean_entry, _entries(data, os.fsdecode(path), options).split("\n"))), None


def read_words(data: bytes, name: str, options: Options) -> Lexicon:
    if not saved_trie.is_saved(data):
        return Lexicon.from_text(_entries(data, name, options), options.fold or "case")
    saved = saved_trie.decode(data)
    if options.fold not in (None, saved.fold):
        raise InputError(
            f"the trie was saved with fold {saved.fold!r}, not {options.fold!r}; "
            "leave the fold out, or compile the list again"
        )
    if options.proper_nouns:
        return saved
    return Lexicon.from_text(without_proper_nouns(saved.entries.text.decode()), saved.fold)


def _checked(options: Options) -> Options:
    if options.fold is not None:
        check_fold(options.fold)
    if options.encoding is not None:
        check_encoding(options.encoding)
    if isinstance(options.column, str | None):
        return options
    return options._replace(column=whole_number(options.column, "column", 1))


def _entries(data: bytes, name: str, options: Options) -> str:
    affixes = hunspell.affixes_beside(name)
    text = decode(data, options.encoding or (affixes.encoding if affixes else None))
    if options.column is None and (affixes or hunspell.is_dictionary(text, name)):
        text = joined(hunspell.stems_of(text, affixes or hunspell.Affixes()))
    else:
        text = entries_of(text, options.column)
    return text if options.proper_nouns else without_proper_nouns(text)
