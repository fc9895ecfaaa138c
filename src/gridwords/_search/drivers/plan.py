"""The missing words as the rounds of a search look for them: in a trie for each first letter."""

import itertools
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.breadth_first.anchors import Planner
from gridwords._kernels.core.mask_trie import MOST_KEYS, MOST_SYMBOLS, MaskTrie
from gridwords._rules.rules import moves_of
from gridwords._search.drivers.encoding import compiled_words
from gridwords._search.job import Job
from gridwords._search.threads import Threads

_FEWEST_SAMPLED, _PATHS_PER_SAMPLED_KEY = 2000, 12_000  # a larger sample gives better anchors
_LEARNING_ROUNDS = 3
_KEYS_PER_TASK = 6000
_FEWEST_DROPPED = 0.04  # of a trie's keys


class Plan(NamedTuple):
    """`joined_pairs` are those that its anchors allow for; -1 stands for all."""

    tries: list[MaskTrie]
    joined_pairs: int = -1

    def suits(self, joined_pairs: int) -> bool:
        """False if a key may turn inside a tile, or read it backward."""
        return not joined_pairs & ~self.joined_pairs


def pruned(tries: list[MaskTrie], is_missing: NDArray[np.bool_]) -> list[MaskTrie]:
    """Without the words that were found, where those are enough to pay for a new trie."""
    kept = []
    for trie in tries:
        is_kept = is_missing.take(trie.keys["word"])
        if count := np.count_nonzero(is_kept):
            is_due = count <= (1 - _FEWEST_DROPPED) * len(is_kept)
            kept.append(trie.pruned(is_kept) if is_due else trie)
    return kept


def plain_plan(job: Job) -> Plan:
    """Every word, read from its first letter."""
    return Plan(compiled_words(job.lexicon).branches)


def anchored_plan(
    is_missing: NDArray[np.bool_],
    counts: list[int],
    joined_pairs: int,
    paths_ahead: float,
    job: Job,
    threads: Threads,
) -> Plan:
    """Each missing word is read from the letter that is cheapest, given the symbols' counts."""
    words = compiled_words(job.lexicon)
    keys = words.keys.take(np.flatnonzero(is_missing))
    planner = Planner(words.text, words.labels, counts, joined_pairs, moves_of(job.rules))

    def every(step: int) -> NDArray[np.void]:
        return keys.take(np.arange(0, len(keys), step))

    def choose(some: NDArray[np.void]) -> NDArray[np.uint8]:
        parts = [some[at : at + _KEYS_PER_TASK] for at in range(0, len(some), _KEYS_PER_TASK)]
        return np.concatenate(list((threads.map if parts[1:] else map)(planner.choose, parts)))

    planner.learn(every(step := len(keys) // _FEWEST_SAMPLED + 1), None, step)
    sample = every(
        step := min(step, int(len(keys) * _PATHS_PER_SAMPLED_KEY / (paths_ahead + 1)) + 1)
    )
    for _ in range(_LEARNING_ROUNDS):
        planner.learn(sample, choose(sample), step)
    firsts = (ways := choose(keys))[:, 2]
    order = np.argsort(firsts, kind="stable").astype(np.uint32)
    ends = np.bincount(firsts, minlength=MOST_SYMBOLS).cumsum().tolist()
    branches = [
        order[at : min(at + MOST_KEYS, end)]
        for start, end in itertools.pairwise([0, *ends])
        for at in range(start, end, MOST_KEYS)
    ]
    branches.sort(key=len, reverse=True)  # the largest first, so that the threads end together
    tries = threads.map(lambda places: planner.trie_of(keys, ways, places), branches)
    return Plan(list(tries), joined_pairs)
