"""A puzzle's words and those that it must not hold, from the arguments that name them."""

import functools
import itertools
import numbers
import os
import re
import unicodedata
from collections.abc import Iterable, Mapping, Set
from typing import Any, NamedTuple, TypeAlias

from gridwords._base import limits
from gridwords._base.arguments import clean_entry
from gridwords._base.deadline import polled
from gridwords._base.errors import InputError, quote
from gridwords._io.frames import entries_in, is_frame, names_in, values_in, with_index
from gridwords._io.lists.entries import Entry, ListOptions
from gridwords._io.lists.puzzle import PuzzlePolicy, with_hints
from gridwords._io.lists.source import read_puzzle_words
from gridwords._io.lists.table import of_records
from gridwords._trie import FileName, Trie, as_trie, fold_of
from gridwords._words.english import rude_words
from gridwords._words.folding import PUNCTUATION, check_fold, fold_text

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
    spelt = [entry.word for entry in entries]
    fold = check_fold(own_fold or (_default_fold(spelt) if fold is None else fold))
    if not (wanted := _distinct(spelt, fold)):
        raise InputError("a puzzle needs at least one word; the list is empty")
    word_of = {key: word for word, key in wanted.items()}
    hinted = (Entry(word_of[fold_text(word, fold)], hint) for word, hint, _ in entries if hint)
    hints = with_hints(hinted)
    return WordLists(wanted, avoided_words(avoid, allow_rude, fold), fold, hints)


def listed_words(words: WordList, name: str, fold: str) -> dict[str, str]:
    """Each with its folded form."""
    entries = _in_order(words, name, None, limits.PUZZLE_WORDS)[0]
    return _distinct([entry.word for entry in entries], fold)


def avoided_words(avoid: WordList | None, allow_rude: bool, fold: str) -> dict[str, str]:
    if isinstance(avoid, str | os.PathLike):
        avoid = as_trie(avoid, None)
    entries = [] if avoid is None else _in_order(avoid, "avoid", None, None)[0]
    avoided = _folded((entry.word for entry in entries), fold)
    return avoided if allow_rude else _rude(fold) | avoided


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
    """With the places of Greek accents, which a grid leaves out."""
    parts = re.split("[- ]+", unicodedata.normalize("NFD", word.strip()).replace("\u0301", "'-"))
    return [fold_text(part, fold) for part in parts]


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
) -> tuple[list[Entry], str | None]:
    """The entries, and the fold if they bring their own."""
    own_fold, end = None, most and most + 1
    if isinstance(words, str | os.PathLike):
        entries, own_fold = read_puzzle_words(words, ListOptions(fold))
    elif is_frame(words) and len(names := names_in(words := with_index(words))) > 1:
        records = [dict(zip(names, row, strict=True)) for row in values_in(words)[:end]]
        entries = PuzzlePolicy().from_table(of_records(records), ListOptions())
        entries = [Entry(*map(clean_entry, entry)) for entry in entries]
    elif isinstance(words, bytes) or not (isinstance(words, Iterable) or is_frame(words)):
        raise InputError(f"{name} must be an iterable of strings or a file, not {quote(words)}")
    else:
        own_fold = fold_of(as_trie(words, fold)) if isinstance(words, Trie) else None
        given = itertools.islice(entries_in(words) if is_frame(words) else words, end)
        # A mapping without any text among its values, such as a Counter, is just its words.
        hints = words if isinstance(words, Mapping) else {}
        hints = hints if any(isinstance(value, str) for value in hints.values()) else {}
        entries = [Entry(clean_entry(w), _hint(hints.get(w))) for w in polled(given)]
    if most is not None and len(entries) > most:
        raise too_many_words(most)
    if isinstance(words, Set) and own_fold is None:
        entries.sort()  # or a seed's puzzle would change from run to run
    for hint in (entry.hint for entry in entries if entry.hint and not entry.word.strip()):
        raise InputError(f"the hint {quote(hint)} has no word; add one, or remove it")
    return [entry for entry in entries if entry.word.strip()], own_fold


def _hint(value: object) -> str:
    if not isinstance(value, str | numbers.Real | None):
        raise InputError(f"a hint must be text or None, not {quote(value)}")
    is_missing = value is None or value != value  # as pandas has it
    return "" if is_missing else clean_entry(" ".join(str(value).split()))


def too_many_words(most: int) -> InputError:
    return InputError(f"the list is over the limit of {most:,} words for a puzzle; choose fewer")
