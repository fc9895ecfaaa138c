"""A word list that never changes: what searches read, and what solutions keep."""

import bisect
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridwords._base import limits
from gridwords._base.arguments import check_word_size, clean_entry
from gridwords._base.caching import cached_property
from gridwords._base.deadline import poll, polled
from gridwords._base.errors import InputError
from gridwords._kernels.core.strings import Strings, plain_keys
from gridwords._kernels.core.trie import FlatTrie, flatten
from gridwords._words.folding import fold_text, is_mark, letter_count, letter_pattern

Indices = NDArray[np.uint32]

_PRINTABLE_BYTES = bytes(range(32, 127)) + bytes(range(128, 256)) + b"\n"
_SHORT_LIST = 1000  # bytes; Python sorts or measures such a list before numpy has started
_FOLDED_AT_ONCE = 1 << 20  # characters; folding needs several times the text's room


class Lexicon:
    """Words numbered in the order of their folded forms, each with its spellings.

    `folded` and `spelt` are UTF-8 texts with a line for each entry, in any order.
    """

    def __init__(self, folded: bytes, spelt: bytes, fold: str) -> None:
        self.fold = fold
        self.keys = keys = Strings(folded)
        self.entries = entries = keys if spelt == folded else Strings(spelt)
        self._first_entries: Indices | None = None  # by word; None if each has one, its key
        self.compiled: Any = None  # the breadth-first kernel keeps its own trie here
        self.compiled_for_lines: Any = None  # likewise
        if entries is not keys or len(folded) > _SHORT_LIST:
            _check_sizes(keys, entries)
        if entries is not keys or folded[:1] == b"\n" or not keys.is_sorted(True):
            self._merge_entries()
        if folded.isascii():
            self.lengths = self.keys.sizes()

    @classmethod
    def from_text(cls, text: str, fold: str) -> "Lexicon":
        """From entries that each end in a newline."""
        spelt = encode_entries(text)
        if len(spelt) > _SHORT_LIST:
            folded = b"".join(fold_text(part, fold).encode() for part in _in_parts(text))
        elif (folded := fold_text(text, fold).encode()) == spelt and text.count("\n") > 1:
            folded = spelt = b"\n".join([*sorted(set(folded.split(b"\n")) - {b""}), b""])
        return cls(folded, spelt, fold)

    @classmethod
    def from_words(cls, words: Iterable[str], fold: str) -> "Lexicon":
        words = words if type(words) is list else list(polled(words))
        if keys := plain_keys(words, _SHORT_LIST, fold == "none"):
            return cls(keys, keys, fold)
        try:
            text = "\n".join([*words, ""])
        except TypeError:
            text = ""
        if text.count("\n") != len(words) or "\r" in text:
            text = "".join([clean_entry(word) + "\n" for word in words])
        return cls.from_text(text, fold)

    def __len__(self) -> int:
        return len(self.keys)

    def __reduce__(self) -> tuple[Any, ...]:
        """For Dask's tasks; nothing that is stored names this class."""
        return Lexicon, (*self.parallel_texts(), self.fold)

    def rank(self, key: str) -> int:
        """How many words sort before a folded text."""
        return bisect.bisect_left(self.keys, key.encode(errors="surrogatepass"))

    def index(self, key: str) -> int | None:
        rank = self.rank(key)
        return rank if rank < len(self) and self.keys[rank].decode() == key else None

    def subset(self, words: Indices) -> "Lexicon":
        """Some words, given in rising order, in their folded forms and numbered anew."""
        keys = self.keys.take(words).text
        return Lexicon(keys, keys, self.fold)

    def shown(self, words: Indices) -> list[str]:
        """The words as results spell them."""
        if self._first_entries is None:
            return self.keys.decode(words)
        return self.entries.decode(self._shown_entries[words])

    def sums(
        self, weight_of: Callable[[str], int], words: Indices | None = None
    ) -> NDArray[np.int64]:
        """The weights of each word's characters, added up; for all words, or for some."""
        weights = np.zeros(max(map(ord, self.characters), default=0) + 1, np.int64)
        weights[list(map(ord, self.characters))] = list(map(weight_of, self.characters))
        return (self.keys if words is None else self.keys.take(words)).sums(weights)

    def spellings(self, word: int) -> list[str]:
        firsts = self._first_entries
        entries = [word] if firsts is None else range(firsts[word], firsts[word + 1])
        return list(dict.fromkeys(self.entries[entry].decode() for entry in entries))

    def parallel_texts(self) -> tuple[bytes, bytes]:
        """The sorted `folded` and `spelt` that would make this list again."""
        if self._first_entries is None:
            return self.keys.text, self.keys.text
        return self.keys.take(self._word_of_entries(self._first_entries)).text, self.entries.text

    @cached_property
    def trie(self) -> FlatTrie:
        return flatten(self.keys)

    @cached_property
    def lengths(self) -> Indices:
        """Each word's letters, not counting combining marks. `__init__` sets them for ASCII."""
        if len(self.keys.text) <= _SHORT_LIST:
            words = self.keys.text.decode().split("\n")[:-1]
            return np.array(list(map(letter_count, words)), np.uint32)
        return self.sums(lambda character: not is_mark(character)).astype(np.uint32)

    @cached_property
    def letters(self) -> dict[str, int]:
        """Each letter, with its marks, and how often it is used; the commonest first."""
        counts = self.characters
        if (pattern := letter_pattern(counts)) != ".":
            counts = Counter()
            for part in _in_parts(self.keys.text.decode()):
                counts.update(re.findall(pattern, part))
        return dict(counts.most_common())

    @cached_property
    def characters(self) -> Counter[str]:
        counts = self.keys.character_counts()
        counts[ord("\n")] = 0
        return Counter({chr(point): int(counts[point]) for point in np.flatnonzero(counts)})

    @cached_property
    def _shown_entries(self) -> Indices:
        """For each word, the entry that equals its folded form, else its first."""
        assert self._first_entries is not None
        words = self._word_of_entries(self._first_entries)
        entries = np.arange(len(words), dtype=np.uint32)
        exact = self.entries.equal(entries, self.keys, words)
        shown = self._first_entries[:-1].copy()
        shown[words[exact]] = entries[exact]
        return shown

    def _word_of_entries(self, first_entries: Indices) -> Indices:
        return np.repeat(np.arange(len(self), dtype=np.uint32), np.diff(first_entries))

    def _merge_entries(self) -> None:
        """Sort, drop empty words, and make one word of entries that fold alike."""
        folded, spelt = self.keys, self.entries
        order = folded.order()[np.count_nonzero(folded.sizes() == 0) :]
        is_first = np.ones(len(order) + 1, bool)
        is_first[1:-1] = ~folded.equal(order[1:], folded, order[:-1])
        firsts = np.flatnonzero(is_first).astype(np.uint32)
        self.keys = self.entries = folded.take(order[firsts[:-1]])
        if spelt is not folded:
            self.entries, self._first_entries = spelt.take(order), firsts


def encode_entries(text: str) -> bytes:
    """Lines as UTF-8. They are checked as a whole, and one by one only to name a fault."""
    data = text.encode(errors="surrogatepass")
    if (
        data.translate(None, _PRINTABLE_BYTES)
        or (0xC2 in data and re.search(b"\xc2[\x80-\x9f]", data))
        or (0xED in data and re.search(b"\xed[\xa0-\xbf]", data))
    ):
        for line in text.split("\n"):
            clean_entry(line + " ")
    _check_list_size(len(data))
    return data


def _check_sizes(keys: Strings, entries: Strings) -> None:
    _check_list_size(len(keys.text))
    check_word_size(max(keys.longest, entries.longest))
    if len(keys) != len(entries):
        raise InputError("the words and their spellings differ in number")


def _check_list_size(size: int) -> None:
    if size > limits.LIST_BYTES:
        raise InputError(
            f"the word list is over the limit of {limits.LIST_BYTES:,} bytes; split it"
        )


def _in_parts(text: str) -> Iterator[str]:
    start = 0
    while start < len(text):
        poll()
        end = text.find("\n", start + _FOLDED_AT_ONCE) + 1 or len(text)
        yield text[start:end]
        start = end
