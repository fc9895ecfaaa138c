"""Hands a file of words to the reader of its format."""

import os
import re
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from gridwords._base import limits
from gridwords._base.arguments import clean_entry, whole_number
from gridwords._base.errors import InputError, quote, warn
from gridwords._files.decoding import check_encoding, text_of
from gridwords._files.files import opened, read_bytes
from gridwords._files.list_marks import ListedWord
from gridwords._files.word_list import entries_of, is_capitals, joined
from gridwords._files.word_table import is_table_name
from gridwords._files.workbook import is_workbook
from gridwords._formats import saved_trie
from gridwords._letters.folding import check_fold
from gridwords._words.lexicon import Lexicon

# Gives the entries of a text, from the column asked for and whether the file is a table.
Splitter: TypeAlias = Callable[[str, str | int | None, bool], list[ListedWord]]

_GERMAN_NOUN = re.compile("...(?:ung|heit|keit|schaft)(?:en)?$")


class Options(NamedTuple):
    """As `Trie.load` has them."""

    fold: str | None = None
    proper_nouns: bool = True
    encoding: str | None = None
    column: str | int | None = None


def read_word_file(path: str | os.PathLike[str], options: Options) -> Lexicon:
    options = _checked(options)
    with opened(path, "word list") as file:
        return read_words(read_bytes(file, limits.LIST_BYTES), os.fsdecode(path), options)


def read_in_order(
    path: str | os.PathLike[str], options: Options, split: Splitter
) -> tuple[list[ListedWord], str | None]:
    """A file's entries, in its own order; and the fold, if the file is a saved trie."""
    options = _checked(options)
    with opened(path, "word list") as file:
        data, name = read_bytes(file, limits.LIST_BYTES), os.fsdecode(path)
        if (is_saved := saved_trie.is_saved(data)) or _is_hunspell(data, name, options):
            lexicon = read_words(data, name, options)
            words = lexicon.entries.text.decode().split("\n")[:-1]
            return list(map(ListedWord, words)), lexicon.fold if is_saved else None
        entries = split(text_of(data, options.encoding), options.column, _is_table(data, name))
        return [ListedWord(*map(clean_entry, entry)) for entry in entries], None


def read_words(data: bytes, name: str, options: Options) -> Lexicon:
    fold, language = options.fold or "case", ""
    if saved_trie.is_saved(data):
        saved = saved_trie.decode(data)
        if options.fold not in (None, saved.fold):
            raise InputError(
                f"the trie was saved with fold {saved.fold!r}, not {options.fold!r}; "
                "leave the fold out, or compile the list again"
            )
        if options.proper_nouns:
            return saved
        text, fold = saved.entries.text.decode(), saved.fold
    elif _is_hunspell(data, name, options):
        from gridwords._formats.hunspell import read_dictionary

        text, language = read_dictionary(data, name, options.encoding)
    else:
        text = entries_of(text_of(data, options.encoding), options.column, _is_table(data, name))
    if not options.proper_nouns:
        text = _without_proper_nouns(text, language.startswith("de") or fold.startswith("german"))
    return Lexicon.from_text(text, fold)


def _checked(options: Options) -> Options:
    if options.fold is not None:
        check_fold(options.fold)
    if options.encoding is not None:
        check_encoding(options.encoding)
    if isinstance(options.column, str | None):
        return options
    return options._replace(column=whole_number(options.column, "column", 1))


def _is_table(data: bytes, name: str) -> bool:
    return is_table_name(name) or is_workbook(data)


def _is_hunspell(data: bytes, name: str, options: Options) -> bool:
    if options.column is not None or (".dic" not in name.lower() and b"/" not in data):
        return False
    from gridwords._formats.hunspell import is_dictionary

    return is_dictionary(data, name)


def _without_proper_nouns(text: str, is_german: bool) -> str:
    """The entries that do not start with a capital; all of a list that is ALL CAPITALS."""
    entries = text.split("\n")[:-1]
    capitalised = [entry for entry in entries if entry[:1].istitle()]
    if is_capitals(text) or not capitalised:
        return text
    nouns = list(filter(_GERMAN_NOUN.search, capitalised))
    if is_german or len(nouns) > max(1, len(capitalised) // 50):
        raise InputError(
            f"German writes every noun with a capital, so {quote((nouns or capitalised)[0])} "
            "cannot be told from a name; leave out --no-proper-nouns, and drop names with --exclude"
        )
    if 3 * len(capitalised) > len(entries) + 1:
        warn(
            f"{len(capitalised):,} of {len(entries):,} entries start with a capital, such as "
            f"{quote(capitalised[0])}, and are dropped as proper nouns"
        )
    return joined([entry for entry in entries if not entry[:1].istitle()])
