"""A puzzle's clues and the words that it must not hold, from the arguments that name them."""

import os
from collections.abc import Iterable, Set
from typing import Any, NamedTuple, TypeAlias

from gridwords._deadline import polled
from gridwords._english import rude_words
from gridwords._errors import InputError, quote
from gridwords._folding import PUNCTUATION, check_fold, fold_text
from gridwords._formats.frames import entries_in, is_frame
from gridwords._lexicon import clean_entry
from gridwords._trie import FileName, Trie, as_trie, fold_of

WordList: TypeAlias = Trie | Iterable[str] | FileName

PUZZLE_FOLD = "case" + PUNCTUATION


class Clues(NamedTuple):
    """Each clue, and each word to avoid, with its folded form."""

    wanted: dict[str, str]
    avoided: dict[str, str]
    fold: str


def checked_clues(words: WordList, avoid: WordList | None, fold: str | None) -> Clues:
    entries, own_fold = _in_order(words, "words", fold)
    fold = check_fold(own_fold or (PUZZLE_FOLD if fold is None else fold))
    wanted = {clue: fold_text(clue, fold) for clue in entries}
    if not wanted:
        raise InputError("a puzzle needs at least one word; the list is empty")
    if blank := [clue for clue, key in wanted.items() if not key]:
        raise InputError(f"the word {quote(blank[0])} has no letters; remove it")
    if avoid is not None:
        is_file = isinstance(avoid, str | os.PathLike)
        unwanted = _in_order(as_trie(avoid, None) if is_file else avoid, "avoid", None)[0]
    elif fold.startswith("none"):
        unwanted = [*rude_words(), *map(str.upper, rude_words())]
    else:
        unwanted = rude_words()
    return Clues(wanted, {word: key for word in unwanted if (key := fold_text(word, fold))}, fold)


def _in_order(words: Any, name: str, fold: str | None) -> tuple[list[str], str | None]:
    """The entries, and the fold if they bring their own."""
    own_fold = None
    if isinstance(words, Trie):
        own_fold = fold_of(as_trie(words, fold))
    elif isinstance(words, str | os.PathLike):
        from gridwords._formats.word_file import Options, read_puzzle_words

        words, own_fold = read_puzzle_words(words, Options(fold))
    elif isinstance(words, bytes) or not isinstance(words, Iterable):
        raise InputError(f"{name} must be an iterable of strings or a file, not {quote(words)}")
    entries = list(map(clean_entry, entries_in(words) if is_frame(words) else polled(words)))
    if isinstance(words, Set) and own_fold is None:
        entries.sort()  # or a seed's puzzle would change from run to run
    return [entry for entry in entries if entry.strip()], own_fold
