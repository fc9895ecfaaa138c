"""A puzzle's words and those that it must not hold, from the arguments that name them."""

import functools
import itertools
import os
import re
from collections.abc import Iterable, Mapping, Set
from typing import Any, NamedTuple, TypeAlias

from gridwords import InputError, Trie
from gridwords._base.arguments import clean_entry
from gridwords._base.deadline import polled
from gridwords._base.errors import quote
from gridwords._files.frames import entries_in, is_frame
from gridwords._games.puzzles.typed_list import read_puzzle_list
from gridwords._internal import FileName, as_trie, entries_in_order, fold_of, rude_words
from gridwords._letters.folding import PUNCTUATION, check_fold, fold_text

WordList: TypeAlias = Trie | Iterable[str] | FileName

PUZZLE_FOLD = "case" + PUNCTUATION


class WordLists(NamedTuple):
    """Each word, and each word to avoid, with its folded form."""

    wanted: dict[str, str]
    avoided: dict[str, str]
    fold: str
    hints: dict[str, str]

    def spelt_with(self, tiles: Iterable[str]) -> "WordLists":
        """Without those of the words to avoid that some tiles could not spell."""
        letters = set("".join(tiles))
        avoided = {w: key for w, key in polled(self.avoided.items()) if letters.issuperset(key)}
        return self._replace(avoided=avoided)

    def with_word(self, word: str) -> "WordLists":
        """It comes first, unless it is there already."""
        if fold_text(word, self.fold) in self.wanted.values():
            return self
        return self._replace(wanted=_distinct([word, *self.wanted], self.fold))


def checked_word_lists(
    words: WordList,
    avoid: WordList | None,
    allow_rude: bool,
    fold: str | None,
    most_words: int | None = None,
) -> WordLists:
    entries, own_fold = _in_order(words, "words", fold, most_words)
    fold = check_fold(own_fold or (_default_fold(entries) if fold is None else fold))
    wanted = _distinct(entries, fold)
    if not wanted:
        raise InputError("a puzzle needs at least one word; the list is empty")
    if isinstance(avoid, str | os.PathLike):
        avoid = as_trie(avoid, None)
    unwanted = [] if avoid is None else _in_order(avoid, "avoid", None, None)[0]
    avoided = _folded(unwanted, fold)
    return WordLists(wanted, avoided if allow_rude else _rude(fold) | avoided, fold, _hints(words))


def _hints(words: WordList) -> dict[str, str]:
    """Those of a mapping's values that are text."""
    pairs = words.items() if isinstance(words, Mapping) else ()
    return {
        clean_entry(word): clean_entry(hint)
        for word, hint in pairs
        if isinstance(hint, str) and hint
    }


def _default_fold(words: list[str]) -> str:
    """Only Turkish rules can write both ı and i as capitals, and read them back."""
    return "turkish" + PUNCTUATION if re.search("[ıİ]", "".join(words)) else PUZZLE_FOLD


def _distinct(words: list[str], fold: str) -> dict[str, str]:
    """A word that is given twice is kept once. Two words that fold alike are refused."""
    case = "turkish" if fold.startswith("turkish") else "case"
    first_with: dict[str, str] = {}
    for word in polled(iter(words)):
        if not (key := fold_text(word, fold)):
            raise InputError(f"the word {quote(word)} has no letters; remove it")
        first = first_with.setdefault(key, word)
        if first != word and _parts(first, case) != _parts(word, case):
            raise InputError(
                f"{quote(first)} and {quote(word)} have the same letters in a grid, so a solver "
                "could not tell them apart; drop one of them"
            )
    return {word: key for key, word in first_with.items()}


def _parts(word: str, fold: str) -> list[str]:
    return [fold_text(part, fold) for part in re.split("[- ]+", word.strip())]


def _folded(words: Iterable[str], fold: str) -> dict[str, str]:
    return {word: key for word in polled(iter(words)) if (key := fold_text(word, fold))}


@functools.cache
def _rude(fold: str) -> dict[str, str]:
    """In capitals too, where the fold tells those from the small letters."""
    small = _folded(rude_words(), fold)
    capitals = _folded(map(str.upper, small), fold)
    keys = set(small.values())
    return small | {word: key for word, key in capitals.items() if key not in keys}


def _in_order(
    words: Any, name: str, fold: str | None, most: int | None
) -> tuple[list[str], str | None]:
    """The entries, and the fold if they bring their own."""
    own_fold = None
    if isinstance(words, Trie):
        own_fold = fold_of(as_trie(words, fold))
    elif isinstance(words, str | os.PathLike):
        words, own_fold = entries_in_order(words, read_puzzle_list, fold=fold)
    elif isinstance(words, bytes) or not isinstance(words, Iterable):
        raise InputError(f"{name} must be an iterable of strings or a file, not {quote(words)}")
    given = entries_in(words) if is_frame(words) else words
    entries = list(polled(map(clean_entry, itertools.islice(given, most and most + 1))))
    if most is not None and len(entries) > most:
        raise too_many_words(most)
    if isinstance(words, Set) and own_fold is None:
        entries.sort()  # or a seed's puzzle would change from run to run
    return [entry for entry in entries if entry.strip()], own_fold


def too_many_words(most: int) -> InputError:
    return InputError(f"the list is over the limit of {most:,} words for a puzzle; choose fewer")
