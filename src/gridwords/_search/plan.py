"""Divides the missing words into groups, each with a trie of its own that one thread sweeps."""

import itertools
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.sweep.anchors import Planner
from gridwords._kernels.sweep.targets import ANCHOR_DTYPE, Targets, anchored, whole_list
from gridwords._lexicon import Indices, Lexicon
from gridwords._search.job import Job
from gridwords._search.pieces import Loaded
from gridwords._search.threads import Threads

MOST_GROUPS = 32  # the same for any number of workers, so that paths are too
GROUP_WORDS = 256  # at least, since each group repeats its first steps
SAMPLE_WORDS = 4096


class Share(NamedTuple):
    """One task: a range of a trie's branches."""

    targets: Targets
    first: int
    end: int


class Plan(NamedTuple):
    groups: list[Targets]
    shares: list[Share]

    def missing(self) -> Indices:
        return np.concatenate([np.empty(0, np.uint32), *(group.missing() for group in self.groups)])

    def all_found(self) -> bool:
        return all(group.all_found() for group in self.groups)


def plain_plan(job: Job, divided: bool) -> Plan:
    """Every word from its first letter, which needs no preparation."""
    lexicon = job.lexicon
    targets = whole_list(lexicon.keys, lexicon.trie, lexicon.lengths, job.rules.min_length)
    if not divided:
        return Plan([targets], [Share(targets, 0, targets.branches)])
    return Plan([targets], [Share(targets, at, at + 1) for at in range(targets.branches)])


def anchored_plan(lexicon: Lexicon, words: Indices, piece: Loaded, threads: Threads) -> Plan:
    """Some words, each from the letter that is cheapest on a board like a piece."""
    check = threads.deadline.check
    sample = words[:: len(words) // SAMPLE_WORDS + 1]
    # A tile such as Qu would not spell its letters in a mirrored word.
    mirroring = all(len(join.decode()) == 1 for join in piece.readings.joins)
    planner = Planner(lexicon.keys, piece.grid, mirroring, sample, check)
    anchors, openings = np.empty(len(words), ANCHOR_DTYPE), np.empty_like(words)
    threads.map(
        lambda _, part: planner.choose(words[part], anchors[part], openings[part], check),
        _even_slices(len(words), 4 * threads.size),
    )
    order = openings.astype(np.uint64) << np.uint64(32)
    order |= np.arange(len(words), dtype=np.uint64)
    order.sort()
    places = order.astype(np.uint32)
    # The largest first, so that the threads end together.
    parts = sorted(_group_slices(order), key=lambda part: part.start - part.stop)
    groups = threads.map(lambda _, part: anchored(lexicon.keys, anchors, places[part]), parts)
    return Plan(groups, [Share(group, 0, group.branches) for group in groups])


def _group_slices(order: NDArray[np.uint64]) -> list[slice]:
    """Nearly even slices, cut where the earliest letter changes, so that groups repeat least."""
    even = _even_slices(len(order), MOST_GROUPS)
    cuts = starts = np.array([part.start for part in even])
    for shift in np.uint64(40), np.uint64(48), np.uint64(56):  # past three letters, two, then one
        earlier = np.searchsorted(order, order[starts] >> shift << shift)
        cuts = np.where(starts - earlier < even[0].stop, earlier, cuts)
    return list(itertools.starmap(slice, itertools.pairwise([*cuts.tolist(), len(order)])))


def _even_slices(length: int, most: int) -> list[slice]:
    count = min(most, length // GROUP_WORDS + 1)
    return [slice(length * at // count, length * (at + 1) // count) for at in range(count)]
