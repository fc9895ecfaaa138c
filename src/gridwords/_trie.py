"""The word list as a mutable set with prefix queries."""

import bisect
import contextlib
import itertools
import os
import threading
from collections.abc import Iterable, Iterator, MutableSet, Sequence
from typing import TYPE_CHECKING, Any, Self, TypeAlias

import numpy as np

from gridwords._base.arguments import clean_entry, one_of, whole_number
from gridwords._base.errors import InputError, quote
from gridwords._base.public import public
from gridwords._io.frames import entries_in, is_frame
from gridwords._words.english import RUDE, VOCABULARIES, english
from gridwords._words.folding import Fold, check_fold, fold_text
from gridwords._words.lexicon import Lexicon

if TYPE_CHECKING:
    from sortedcontainers import SortedDict

FileName: TypeAlias = str | os.PathLike[str]

# One lock guards every Trie, so that a fork can wait until none is half changed. Rebuilding a
# list, or copying it for its first change, is done outside the lock.
_lock = threading.RLock()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock.release
    )


@public
class Trie(MutableSet[str]):
    """A set of words, matched and sorted by their folded forms and shown as they were spelt.

    Args:
        words: Any iterable of strings. Empty ones are ignored, and line ends are dropped.
        fold: Which letters count as the same: `none`, `case`, `accents`, `turkish`, `spanish`,
            `french` or `german`, each with or without `+punctuation`.

    >>> trie = gw.Trie(["Été", "cat"], fold="accents")
    >>> trie.add("dog")
    >>> "ete" in trie, list(trie)
    (True, ['cat', 'dog', 'Été'])
    """

    _changes = 0

    def __init__(self, words: Iterable[str] = (), *, fold: Fold = "case") -> None:
        # Searches read `_flat`. The first change copies the words into `_edited`, which answers
        # every query from then on; `_flat` is made again only when a search asks for it.
        self._flat: Lexicon | None
        self._edited: SortedDict[str, tuple[str, ...]] | None = None
        self._fold: str = check_fold(fold)
        if isinstance(words, str | bytes) or not (isinstance(words, Iterable) or is_frame(words)):
            raise InputError(
                f"words must be an iterable of strings, not {quote(words)}; "
                "put one word in a list, or read a file with Trie.load"
            )
        if isinstance(words, Trie) and words._fold == fold:
            self._flat = words._snapshot()
        else:
            self._flat = Lexicon.from_words(_entries(words), fold)

    @classmethod
    def english(cls, vocabulary: str = "full") -> Self:
        """A copy of the bundled English list.

        Args:
            vocabulary: `full`; `common` or the smaller `basic`, which have no obscenities or slurs;
                or `rude`, the words of several languages that a puzzle's filler must not spell.

        >>> "minbars" in gw.Trie.english(), "minbars" in gw.Trie.english("common")
        (True, False)
        """
        return cls._of(english(one_of(vocabulary, "vocabulary", (*VOCABULARIES, RUDE)), "case"))

    @classmethod
    def load(
        cls,
        path: FileName,
        *,
        fold: Fold | None = None,
        proper_nouns: bool = True,
        encoding: str | None = None,
        column: str | int | None = None,
        header: bool | None = None,
        sheet: str | int | None = None,
    ) -> Self:
        """Read a word list or a saved trie.

        Args:
            path: The file, which may be gzipped.
            fold: None is a saved trie's own, else `case`.
            proper_nouns: False drops the entries that start with a capital.
            encoding: Of a file that is not Unicode, such as `cp1252`.
            column: Of a table: a header's name, or a number from 1.
            header: Whether a table's first row is one. With None, a doubtful row is refused.
            sheet: Of a workbook that has several: a name, or a number from 1.

        >>> _ = Path("words.txt").write_text("cat\\nParis\\n")
        >>> list(gw.Trie.load("words.txt", proper_nouns=False))
        ['cat']
        """
        from gridwords._io.lists.entries import ListOptions
        from gridwords._io.lists.source import read_word_file

        options = ListOptions(fold, proper_nouns, encoding, sheet, column, header)
        return cls._of(read_word_file(path, options))

    def save(self, path: FileName) -> None:
        """Write the file `path`, which `load` reads in this and every later release.

        >>> gw.Trie(["cat"]).save("words.trie")
        >>> list(gw.Trie.load("words.trie"))
        ['cat']
        """
        from gridwords._io.lists import saved_trie
        from gridwords._io.replacing import replacing

        with replacing(path) as file:
            file.write(saved_trie.encode(self._snapshot()))

    def add(self, value: str) -> None:
        """Add `value`, as a word or as another spelling of one."""
        entry = clean_entry(value)
        key = self._key(entry)
        if key and entry not in self.spellings(entry):
            with self._editing() as edited:
                if entry not in (known := edited.get(key, ())):
                    edited[key] = (*known, entry)

    def discard(self, value: str) -> None:
        """Remove the word that `value` folds to, with all its spellings, if it is there."""
        if value in self:
            with self._editing() as edited:
                edited.pop(self._key(value), None)

    def clear(self) -> None:
        """Remove every word."""
        self._adopt(Lexicon.from_text("", self._fold))

    def has_prefix(self, prefix: str) -> bool:
        """Whether some word starts with `prefix`.

        >>> gw.Trie(["apple"]).has_prefix("app")
        True
        """
        with _lock:
            return bool(self._span(self._key(prefix)))

    def complete(self, prefix: str, limit: int | None = None) -> list[str]:
        """The words that start with `prefix`, sorted; with a `limit`, only so many.

        >>> gw.Trie(["apply", "apple", "bat"]).complete("app")
        ['apple', 'apply']
        """
        with _lock:
            return self._words(self._span(self._key(prefix)), limit)

    def suggest(self, text: str, limit: int | None = 10) -> list[str]:
        """Up to `limit` completions of the longest prefix of `text` that has any.

        >>> gw.Trie(["apple", "bat"]).suggest("apz")
        ['apple']
        """
        key = self._key(text)
        with _lock:
            size = bisect.bisect(range(len(key)), False, key=lambda n: not self._span(key[: n + 1]))
            return self._words(self._span(key[:size]), limit)

    def spellings(self, word: str) -> list[str]:
        """Every entry that folds to the same letters as `word`, in the order given.

        >>> gw.Trie(["polish", "Polish"]).spellings("POLISH")
        ['polish', 'Polish']
        """
        with _lock:
            return self._spellings(self._key(word))

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and bool(self.spellings(word))

    def __len__(self) -> int:
        with _lock:
            return len(self._snapshot() if self._edited is None else self._edited)

    def __iter__(self) -> Iterator[str]:
        """Goes on from the last word given, so the set may change meanwhile."""
        beyond, size = "", 1
        while True:
            with _lock:
                if not (ranks := range(self._rank(beyond), len(self))[:size]):
                    return
                words, beyond = self._words(ranks, None), self._key_at(ranks[-1]) + "\0"
            yield from words
            size = min(2 * size, 4096)

    def __repr__(self) -> str:
        return f"<Trie of {len(self):,} words, fold={self._fold!r}>"

    def __getstate__(self) -> bytes:
        from gridwords._io.lists import saved_trie

        return saved_trie.encode(self._snapshot())

    def __setstate__(self, state: bytes) -> None:
        from gridwords._io.lists import saved_trie

        self._adopt(saved_trie.decode(state))

    # The inherited operators would keep one spelling a word, and not always this Trie's.

    def __or__(self, other: Iterable[Any]) -> Self:
        return self._alike(itertools.chain(_entries(self), _entries(self._alike(other))))

    def __ror__(self, other: Iterable[Any]) -> Self:
        return self._alike(other) | self

    def __ior__(self, other: Iterable[Any]) -> Self:
        for entry in list(_entries(self._alike(other))):
            self.add(entry)
        return self

    def __and__(self, other: Iterable[Any]) -> Self:
        shared = filter(self.__contains__, self._alike(other))
        return self._alike(entry for word in shared for entry in self.spellings(word))

    __rand__ = __and__

    def __sub__(self, other: Iterable[Any]) -> Self:
        unwanted = {self._key(entry) for entry in _entries(self._alike(other))}
        return self._alike(e for e in _entries(self) if self._key(e) not in unwanted)

    def __isub__(self, other: Iterable[Any]) -> Self:
        for word in self._alike(other):
            self.discard(word)
        return self

    def __rsub__(self, other: Iterable[Any]) -> Self:
        return self._alike(other) - self

    def __xor__(self, other: Iterable[Any]) -> Self:
        others = self._alike(other)
        return (self - others) | (others - self)

    __rxor__ = __xor__

    def __ixor__(self, other: Iterable[Any]) -> Self:
        others = self._alike(other)
        shared = self & others
        self -= shared
        self |= others - shared
        return self

    def _alike(self, words: Iterable[str]) -> Self:
        return type(self)(words, fold=self._fold)

    @classmethod
    def _of(cls, lexicon: Lexicon) -> Self:
        trie = cls.__new__(cls)
        trie._adopt(lexicon)
        return trie

    def _adopt(self, lexicon: Lexicon) -> None:
        with _lock:
            self._fold, self._flat, self._edited = lexicon.fold, lexicon, None
            self._changes += 1

    def _key(self, text: str) -> str:
        if not isinstance(text, str):
            raise InputError(f"a word must be a str, not {type(text).__name__}: {quote(text)}")
        return fold_text(text.rstrip("\r\n"), self._fold)

    def _spellings(self, key: str) -> list[str]:
        if self._edited is not None:
            return list(self._edited.get(key, ()))
        index = self._snapshot().index(key)
        return [] if index is None else self._snapshot().spellings(index)

    def _snapshot(self) -> Lexicon:
        if (flat := self._flat) is None:
            with _lock:
                changes, entries = self._changes, _entries(self)
            flat = Lexicon.from_words(entries, self._fold)
            with _lock:
                if changes == self._changes:  # or a word added meanwhile would be lost for good
                    self._flat = flat
        return flat

    @contextlib.contextmanager
    def _editing(self) -> Iterator["SortedDict[str, tuple[str, ...]]"]:
        while True:
            flat = self._flat
            copy = _editable_copy(flat) if self._edited is None and flat is not None else None
            with _lock:
                if self._edited is None and self._flat is flat:
                    self._edited = copy
                if self._edited is not None:
                    self._flat, self._changes = None, self._changes + 1
                    yield self._edited
                    return

    def _span(self, prefix: str) -> range:
        """The ranks of the words whose folded forms start with `prefix`."""
        stem = prefix.rstrip("\U0010ffff")
        end = self._rank(stem[:-1] + chr(ord(stem[-1]) + 1)) if stem else len(self)
        return range(self._rank(prefix), end)

    def _rank(self, key: str) -> int:
        return self._snapshot().rank(key) if self._edited is None else self._edited.bisect_left(key)

    def _key_at(self, rank: int) -> str:
        return (
            self._snapshot().keys[rank].decode()
            if self._edited is None
            else self._edited.peekitem(rank)[0]
        )

    def _words(self, span: range, limit: int | None) -> list[str]:
        if limit is not None:
            span = span[: whole_number(limit, "limit", 0)]
        if self._edited is None:
            return self._snapshot().shown(np.arange(span.start, span.stop, dtype=np.uint32))
        return [
            _shown(key, self._edited[key]) for key in self._edited.islice(span.start, span.stop)
        ]


Words: TypeAlias = Trie | Iterable[str] | FileName | None


def as_trie(words: Words, fold: str | None) -> Trie:
    """The list that a call's `words` and `fold` name."""
    if isinstance(words, Trie):
        if fold is not None and check_fold(fold) != words._fold:
            raise InputError(
                f"fold={fold!r} contradicts the Trie's fold {words._fold!r}; "
                "leave it out, or build the Trie with it"
            )
        return words
    if isinstance(words, str | os.PathLike):
        return Trie.load(words, fold=fold)
    fold = "case" if fold is None else fold
    return bundled("full", fold) if words is None else Trie(words, fold=fold)


def as_lexicon(words: Words, fold: str | None) -> Lexicon:
    if type(words) is list:  # a Trie around it would take as long as a short search
        return Lexicon.from_words(words, "case" if fold is None else check_fold(fold))
    return as_trie(words, fold)._snapshot()


def bundled(vocabulary: str, fold: str) -> Trie:
    """As `Trie.english`, under any fold."""
    return Trie._of(english(vocabulary, check_fold(fold)))


def letter_counts(trie: Trie) -> dict[str, int]:
    """Each letter of the folded words, and how often it is used; the commonest first."""
    return trie._snapshot().letters


def words_starting(trie: Trie, prefix: str) -> Lexicon:
    """At least the words whose folded forms start so. It spares rebuilding a changed list."""
    with _lock:
        if trie._flat is not None or trie._edited is None or not prefix:
            spellings = None
        else:
            span = trie._span(prefix)
            spellings = trie._edited.values()[span.start : span.stop]
    if spellings is None:
        return trie._snapshot()
    return Lexicon.from_words(itertools.chain.from_iterable(spellings), trie._fold)


def fold_of(trie: Trie) -> str:
    return trie._fold


def _entries(words: Iterable[str]) -> Iterable[str]:
    """The words; of a Trie, with all their spellings."""
    if not isinstance(words, Trie):
        return entries_in(words) if is_frame(words) else words
    with _lock:
        if words._edited is not None:
            return list(itertools.chain.from_iterable(words._edited.values()))
        return words._snapshot().entries.text.decode().split("\n")[:-1]


def _editable_copy(lexicon: Lexicon) -> "SortedDict[str, tuple[str, ...]]":
    from sortedcontainers import SortedDict

    keys, entries = (text.decode().split("\n")[:-1] for text in lexicon.parallel_texts())
    spellings: dict[str, tuple[str, ...]] = {}
    for key, entry in zip(keys, entries, strict=True):
        if entry not in (known := spellings.get(key, ())):
            spellings[key] = (*known, entry)
    return SortedDict(spellings)


def _shown(key: str, spellings: Sequence[str]) -> str:
    return key if key in spellings else spellings[0]
