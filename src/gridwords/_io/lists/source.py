"""Hands a file of words to the reader of its format."""

import os
import re

from gridwords._base import limits
from gridwords._base.arguments import clean_entry, name_or_number
from gridwords._base.errors import InputError, quote, warn
from gridwords._io.decoding import check_encoding, text_of, tidy
from gridwords._io.files import opened, read_bytes
from gridwords._io.lists import saved_trie
from gridwords._io.lists.dictionary import DictionaryPolicy, is_capitals, plain_words
from gridwords._io.lists.entries import Entry, ListOptions, Policy, read_list
from gridwords._io.workbook import Workbook, is_workbook
from gridwords._words.folding import check_fold
from gridwords._words.lexicon import Lexicon

_TABLE_ENDING = r"(?i)\.[ct]sv(\.gz)?$"
_GERMAN_NOUN = re.compile("...(?:ung|heit|keit|schaft)(?:en)?$")


def read_word_file(path: str | os.PathLike[str], options: ListOptions) -> Lexicon:
    options = _checked(options)
    with opened(path, "word list") as file:
        return read_words(read_bytes(file, limits.LIST_BYTES), os.fsdecode(path), options)


def read_puzzle_words(
    path: str | os.PathLike[str], options: ListOptions, is_book: bool = False
) -> tuple[list[Entry], str | None]:
    """A file's entries, in its own order; and the fold, if the file is a saved trie."""
    from gridwords._io.lists.puzzle import PuzzlePolicy

    options, policy = _checked(options), PuzzlePolicy(has_titles=is_book)
    with opened(path, "word list") as file:
        data, name = read_bytes(file, limits.LIST_BYTES), os.fsdecode(path)
        if (is_saved := saved_trie.is_saved(data)) or _is_hunspell(data, name, options):
            lexicon = read_words(data, name, options)
            words = lexicon.entries.text.decode().split("\n")[:-1]
            return list(map(Entry, words)), lexicon.fold if is_saved else None
        if is_book and is_workbook(data) and options.sheet is None:
            entries = _entries_of_sheets(Workbook(data), options, policy)
        else:
            text = text_of(data, options.encoding, options.sheet)
            entries = read_list(text, is_csv(data, name), options, policy)
        return [Entry(*map(clean_entry, entry)) for entry in entries], None


def _entries_of_sheets(book: Workbook, options: ListOptions, policy: Policy) -> list[Entry]:
    """Of several, each is titled by its name."""
    entries = []
    for name in book.names:
        try:
            own = read_list(tidy(book.as_csv(name)), True, options, policy)
        except InputError as error:
            raise InputError(f"sheet {quote(name)}: {error}") from None
        if not own:
            raise InputError(f"the sheet {quote(name)} has no words; add some, or hide it")
        entries += [one._replace(title=one.title or name * (len(book.names) > 1)) for one in own]
    return entries


def read_words(data: bytes, name: str, options: ListOptions) -> Lexicon:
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
        from gridwords._io.lists.hunspell import read_dictionary

        text, language = read_dictionary(data, name, options.encoding)
    else:
        text = _word_lines(data, name, options)
    if not options.proper_nouns:
        text = _without_proper_nouns(text, language.startswith("de") or fold.startswith("german"))
    return Lexicon.from_text(text, fold)


def _word_lines(data: bytes, name: str, options: ListOptions) -> str:
    text, is_table = text_of(data, options.encoding, options.sheet), is_csv(data, name)
    words = None if options.column or options.header else plain_words(text, is_table)
    if words is None:
        entries = read_list(text, is_table, options, DictionaryPolicy())
        words = "\n".join([entry.word for entry in entries])
    return words if words.endswith("\n") else words + "\n"


def _checked(options: ListOptions) -> ListOptions:
    if options.fold is not None:
        check_fold(options.fold)
    if options.encoding is not None:
        check_encoding(options.encoding)
    if options.header not in (None, False, True):
        raise InputError(f"header must be True, False or None, not {quote(options.header)}")
    column, sheet = name_or_number(options.column, "column"), name_or_number(options.sheet, "sheet")
    return options._replace(column=column, sheet=sheet)


def is_csv(data: bytes, name: str) -> bool:
    return re.search(_TABLE_ENDING, name) is not None or is_workbook(data)


def _is_hunspell(data: bytes, name: str, options: ListOptions) -> bool:
    if options.column is not None or (".dic" not in name.lower() and b"/" not in data):
        return False
    from gridwords._io.lists.hunspell import is_dictionary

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
    return "".join([entry + "\n" for entry in entries if not entry[:1].istitle()])
