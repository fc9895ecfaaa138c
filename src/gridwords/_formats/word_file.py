"""Reads a file of words, be it a list or a saved trie."""

import os
from typing import NamedTuple

from gridwords import _limits
from gridwords._errors import InputError, whole_number
from gridwords._folding import check_fold
from gridwords._formats import hunspell, saved_trie
from gridwords._formats.decoding import check_encoding, decode, opened, read_bytes
from gridwords._formats.word_list import entries_of, joined, without_proper_nouns
from gridwords._lexicon import Lexicon


class Options(NamedTuple):
    """As `Trie.load` has them."""

    fold: str | None = None
    proper_nouns: bool = True
    encoding: str | None = None
    column: str | int | None = None


def read_word_file(path: str | os.PathLike[str], options: Options) -> Lexicon:
    if options.fold is not None:
        check_fold(options.fold)
    if options.encoding is not None:
        check_encoding(options.encoding)
    if not isinstance(options.column, str | None):
        options = options._replace(column=whole_number(options.column, "column", 1))
    with opened(path, "word list") as file:
        return read_words(read_bytes(file, _limits.LIST_BYTES), os.fsdecode(path), options)


def read_words(data: bytes, name: str, options: Options) -> Lexicon:
    fold, proper_nouns = options.fold, options.proper_nouns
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
        text = _entries(data, name, options)
    return Lexicon.from_text(text if proper_nouns else without_proper_nouns(text), fold or "case")


def _entries(data: bytes, name: str, options: Options) -> str:
    affixes = hunspell.affixes_beside(name)
    text = decode(data, options.encoding or (affixes.encoding if affixes else None))
    if options.column is None and (affixes or hunspell.is_dictionary(text, name)):
        return joined(hunspell.stems_of(text, affixes or hunspell.Affixes()))
    return entries_of(text, options.column)
