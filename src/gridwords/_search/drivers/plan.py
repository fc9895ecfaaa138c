"""Chooses each missing word's anchor, and divides the words into shards that sweep apart."""

import itertools
import threading
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridwords._base.deadline import poll
from gridwords._kernels.core.strings import Strings
from gridwords._kernels.sweep.anchors import Planner
from gridwords._kernels.sweep.wanted import ANCHOR_DTYPE, AnchoredTrie
from gridwords._search.job import Job
from gridwords._search.patterns import Loaded
from gridwords._search.threads import Threads
from gridwords._words.lexicon import Indices

MOST_SHARDS = 32  # the same for any number of workers, so that paths are too
SAMPLE_WORDS = 4096


class Shard:
    """The words at some places of a list of anchors. Their trie is built where it is first used."""

    def __init__(self, anchors: NDArray[np.void], places: Indices) -> None:
        self._anchors, self._places = anchors, places
        self._trie: AnchoredTrie | None = None
        self._lock = threading.Lock()

    def trie(self, words: Strings) -> AnchoredTrie:
        with self._lock:
            self._trie = self._trie or AnchoredTrie(words, self._anchors, self._places)
            return self._trie

    def __reduce__(self) -> tuple[Any, ...]:
        return Shard, (self._anchors, self._places)


class Plan:
    """Some words, each read from the letter that is cheapest on a board like a given chunk."""

    def __init__(self, words: Indices, typical: Loaded, job: Job, threads: Threads) -> None:
        self._multi_letter, fewest = typical.patterns.multi_letter, job.tuning.shard_words
        may_mirror = not self._multi_letter  # a tile such as Qu would not spell a mirrored word
        some_words = words[:: len(words) // SAMPLE_WORDS + 1]
        planner = Planner(job.lexicon.keys, typical.grid, may_mirror, some_words, poll)
        anchors, openings = np.empty(len(words), ANCHOR_DTYPE), np.empty_like(words)

        def choose(part: slice) -> None:
            planner.choose(words[part], anchors[part], openings[part], poll)

        list(threads.map(choose, _even_slices(len(words), 4 * threads.workers, fewest)))
        order = openings.astype(np.uint64) << np.uint64(32)
        order |= np.arange(len(words), dtype=np.uint64)
        order.sort()
        places = order.astype(np.uint32)
        # The largest first, so that the threads end together.
        parts = sorted(_shard_slices(order, fewest), key=lambda part: part.start - part.stop)
        self.shards = [Shard(anchors, places[part]) for part in parts]

    def suits(self, chunk: Loaded) -> bool:
        """False if an anchor may fall inside a tile that the typical chunk lacked."""
        return chunk.patterns.multi_letter <= self._multi_letter


def _shard_slices(order: NDArray[np.uint64], fewest: int) -> list[slice]:
    """Nearly even slices, cut where the earliest letter changes, so that shards repeat least."""
    even = _even_slices(len(order), MOST_SHARDS, fewest)
    cuts = starts = np.array([part.start for part in even])
    for shift in np.uint64(40), np.uint64(48), np.uint64(56):  # past three letters, two, then one
        earlier = np.searchsorted(order, order[starts] >> shift << shift)
        cuts = np.where(starts - earlier < even[0].stop, earlier, cuts)
    return list(itertools.starmap(slice, itertools.pairwise([*cuts.tolist(), len(order)])))


def _even_slices(length: int, most: int, fewest: int) -> list[slice]:
    count = min(most, length // fewest + 1)
    return [slice(length * at // count, length * (at + 1) // count) for at in range(count)]
