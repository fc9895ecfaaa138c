"""Found words with their points and paths, the same from every kernel."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridwords._base.public import public
from gridwords._kernels.core.match_log import MATCH_DTYPE, move_starts, paths_of
from gridwords._kernels.core.moves import END_OF_PATH
from gridwords._kernels.core.ranking import longest_first
from gridwords._kernels.core.strings import Strings

CellPath = tuple[tuple[int, int], ...]
Scores = NDArray[np.int64]
Stats = NDArray[np.void]  # a record for each board: its `score`, `words` and `longest`

_PATHS_AT_ONCE = 256


class Matches(NamedTuple):
    """An entry has a word's number, length and points, its first cell, and its place in `moves`."""

    entries: NDArray[np.void]
    moves: bytes
    score: int
    swaps: "Swaps | None" = None

    @classmethod
    def of(cls, moves: bytes, **fields: Iterable[int]) -> "Matches":
        """From the other fields, and moves that stand in the entries' order."""
        ends = np.flatnonzero(np.frombuffer(moves, np.uint8) == END_OF_PATH)
        entries = np.zeros(len(ends), MATCH_DTYPE)
        entries["first_move"][1:] = ends[:-1] + 1
        return cls(entries, moves, 0).changed(**fields)

    @classmethod
    def joined(cls, parts: Iterable["Matches"]) -> "Matches":
        parts = list(parts)
        if len(parts) == 1:
            return parts[0]
        # As bytes, since numpy would copy records field by field.
        entries = np.frombuffer(bytearray().join(part.entries.data for part in parts), MATCH_DTYPE)
        sizes = np.array([(len(part.entries), len(part.moves)) for part in parts], np.int64)
        counts, move_counts = sizes.reshape(-1, 2).T
        entries["first_move"] += np.repeat(np.cumsum(move_counts) - move_counts, counts)
        return cls(entries, b"".join(part.moves for part in parts), sum(p.score for p in parts))

    @classmethod
    def best_of(cls, parts: Iterable["Matches"], list_size: int) -> "Matches":
        """Each word's first entry with the most points, from parts that have a word once each."""
        parts = iter(parts)
        first, second = next(parts, None), next(parts, None)
        if first is None or second is None:
            return first or cls.joined([])
        most, kept = np.full(list_size, np.iinfo(np.int64).min), []
        for part in itertools.chain([first, second], parts):
            part = part.where(part.entries["points"] > most[part.entries["word"]])
            most[part.entries["word"]] = part.entries["points"]
            kept.append(part.with_own_moves())
        return cls.joined(kept).best()

    def stats(self) -> tuple[int, int, int]:
        """The score, the number of words, and the letters of the longest."""
        return self.score, len(self.entries), int(self.entries["length"].max(initial=0))

    def best(self) -> "Matches":
        """Where a word's later entries are better than its earlier ones."""
        words = self.entries["word"][::-1]
        return self._with(self.entries[::-1].take(np.unique(words, return_index=True)[1]))

    def changed(self, **fields: Iterable[int]) -> "Matches":
        entries = np.frombuffer(bytearray(self.entries.data), MATCH_DTYPE)
        for name, values in fields.items():
            entries[name] = values
        return self._with(entries)

    def where(self, kept: NDArray[np.bool_] | NDArray[np.intp] | slice) -> "Matches":
        """Some entries, by flags or by their places."""
        return self._with(self.entries[kept])

    def placed(self, window: tuple[slice, slice], board_columns: int) -> "Matches":
        """Moves the fresh matches of one window to where they lie on the whole board."""
        rows, columns = window
        corner = rows.start * board_columns + columns.start
        move_starts(self.entries, columns.stop - columns.start, corner, board_columns)
        return self

    def ranked(self) -> "Matches":
        """Longest word first, then by number."""
        if len(self.entries) < 2:
            return self
        return Matches(longest_first(self.entries), self.moves, self.score, self.swaps)

    def paths(self, columns: int) -> Iterator[CellPath]:
        """On a board of that many columns."""
        return itertools.chain.from_iterable(
            paths_of(self.entries[at : at + _PATHS_AT_ONCE], self.moves, columns)
            for at in range(0, len(self.entries), _PATHS_AT_ONCE)
        )

    def path_texts(self, columns: int, inside: str, between: str) -> list[str]:
        """`inside` stands between a row and a column, and `between` between cells."""
        from gridwords._kernels.core.path_text import path_texts

        entries = np.ascontiguousarray(self.entries)
        return path_texts(entries, self.moves, columns, inside.encode(), between.encode())

    def arrays(self, shape: tuple[int, int]) -> "OccurrenceBatch":
        """On a board of that shape."""
        from gridwords._kernels.core.path_cells import path_cells

        entries, dtype = np.ascontiguousarray(self.entries), "i4" if max(shape) < 2**31 else "i8"
        return OccurrenceBatch(*path_cells(entries, self.moves, shape[1], dtype))

    def path(self, place: int, columns: int) -> CellPath:
        return paths_of(self.entries[place : place + 1], self.moves, columns)[0]

    def moves_in_order(self) -> bytes:
        """As `of` takes them."""
        firsts, moves = self.entries["first_move"].tolist(), self.moves
        return b"".join([moves[at : moves.index(END_OF_PATH, at) + 1] for at in firsts])

    def with_own_moves(self) -> "Matches":
        """Without the moves of entries that were dropped."""
        fields = {name: self.entries[name] for name in ("word", "length", "points", "start")}
        return Matches.of(self.moves_in_order(), **fields)

    def _with(self, entries: NDArray[np.void]) -> "Matches":
        return Matches(entries, self.moves, int(entries["points"].sum()))


@public
class OccurrenceBatch(NamedTuple):
    """Some occurrences, as numpy arrays. Iterating over `Occurrences` gives these.

    Args:
        word_ids: Each occurrence's place in `Occurrences.words`.
        offsets: Occurrence `i` has the cells from `offsets[i]` to `offsets[i + 1]`.
        rows, columns: Those cells.

    >>> (batch,) = gw.occurrences("cat/", ["cat"])
    >>> batch.offsets.tolist(), batch.columns.tolist()
    ([0, 3], [0, 1, 2])
    """

    word_ids: NDArray[np.int32]
    offsets: NDArray[np.int64]
    rows: NDArray[np.signedinteger[Any]]
    columns: NDArray[np.signedinteger[Any]]


def joined_batches(parts: Sequence[OccurrenceBatch]) -> OccurrenceBatch:
    word_ids, offsets, rows, columns = zip(*parts, strict=True)
    ends = np.concatenate([[0], *map(np.diff, offsets)]).cumsum()
    return OccurrenceBatch(
        np.concatenate(word_ids), ends, np.concatenate(rows), np.concatenate(columns)
    )


def first_of_batch(batch: OccurrenceBatch, count: int) -> OccurrenceBatch:
    end = (offsets := batch.offsets[: count + 1])[-1]
    return OccurrenceBatch(batch.word_ids[:count], offsets, batch.rows[:end], batch.columns[:end])


class FirstMatches:
    """Each word's first match, gathered from one chunk after another."""

    def __init__(self, lengths: NDArray[np.uint32], min_length: int) -> None:
        self._lengths, self._min_length = lengths, min_length
        self._kept: list[Matches] = []
        self._is_missing: NDArray[np.bool_] | None = None

    @property
    def is_missing(self) -> NDArray[np.bool_]:
        """By word. It is made on first use, since a small board's one part does without it."""
        if self._is_missing is None:
            self._is_missing = self._lengths >= self._min_length
            for part in self._kept:
                self._is_missing[part.entries["word"]] = False
        return self._is_missing

    def add(self, *parts: Matches) -> None:
        """Each has a word once at most."""
        if len(parts) == 1 and self._is_missing is None and not self._kept:
            self._kept += parts
            return
        for part in parts:
            words = part.entries["word"].astype(np.intp)
            if (is_new := self.is_missing.take(words)).any():
                self._kept.append(part if is_new.all() else part.where(np.flatnonzero(is_new)))
                self.is_missing[words] = False

    def joined(self) -> Matches:
        return self._kept[0] if len(self._kept) == 1 else Matches.joined(self._kept)


class Swaps(NamedTuple):
    """Some words, and a record of the swaps on each one's path, as the kernel writes them."""

    words: NDArray[np.uint32]
    records: NDArray[np.void]

    def by_word(self, keys: Strings) -> dict[int, list[tuple[int, str]]]:
        """Each swap as a place in the word's path, and the letter that is read there."""
        fields = (self.records[name].tolist() for name in ("count", "steps", "starts", "ends"))
        return {
            word: [(steps[at], keys[word][starts[at] : ends[at]].decode()) for at in range(count)]
            for word, count, steps, starts, ends in zip(self.words.tolist(), *fields, strict=True)
        }


class Counts(NamedTuple):
    """How many paths each of some words has."""

    words: NDArray[np.uint32]
    paths: NDArray[np.int64]

    def ranked(self, lengths: NDArray[np.uint32]) -> "Counts":
        """As `Matches.ranked`, given the length of each word of the list. These two sorts are
        quicker than making entries for that: the words mostly rise already, and lengths are few."""
        order = np.argsort(self.words, kind="stable")
        own = lengths.take(self.words.take(order))
        narrow = own.astype(np.min_scalar_type(own.max(initial=0)))
        order = order.take(np.argsort(~narrow, kind="stable"))
        return Counts(self.words.take(order), self.paths.take(order))

    @classmethod
    def summed(cls, parts: Iterable["Counts"], list_size: int) -> "Counts":
        parts = iter(parts)
        first, second = next(parts), next(parts, None)
        if second is None:
            return first
        totals = np.zeros(list_size, np.int64)
        for words, paths in itertools.chain([first, second], parts):
            np.add.at(totals, words.astype(np.intp), paths)
        words = np.flatnonzero(totals).astype(np.uint32)
        return cls(words, totals[words])
