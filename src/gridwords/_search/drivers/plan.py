"""The missing words as the rounds of a search look for them: in a trie for each first letter."""

import itertools
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridwords._kernels.breadth_first.anchors import Planner
from gridwords._kernels.breadth_first.mask_trie import MOST_KEYS, MOST_SYMBOLS, MaskTrie
from gridwords._rules.rules import moves_of
from gridwords._search.drivers.encoding import compiled_words
from gridwords._search.job import Job
from gridwords._search.threads import Threads

_FEWEST_SAMPLED, _PATHS_PER_SAMPLED_KEY = 2000, 12_000  # a larger sample gives better anchors
_KEYS_PER_TASK = 8192
_FEWEST_DROPPED = 0.03  # of a trie's keys; for fewer it is not built anew


class Plan(NamedTuple):
    """`joined_pairs` are those that its anchors allow for; -1 stands for all."""

    tries: list[MaskTrie]
    joined_pairs: int = -1

    def suits(self, joined_pairs: int) -> bool:
        """False if a key may turn inside a tile, or read it backward."""
        return not joined_pairs & ~self.joined_pairs

    def pruned(self, is_missing: NDArray[np.bool_], threads: Threads) -> "Plan":
        def pruned(trie: MaskTrie) -> MaskTrie:
            is_kept = is_missing.take(trie.keys["word"])
            is_due = np.count_nonzero(is_kept) <= (1 - _FEWEST_DROPPED) * len(is_kept)
            return trie.pruned(is_kept) if is_due else trie

        tries = [trie for trie in threads.map(pruned, self.tries) if len(trie.keys)]
        return self._replace(tries=tries)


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
    step = int(len(keys) / max(paths_ahead / _PATHS_PER_SAMPLED_KEY, _FEWEST_SAMPLED)) + 1
    sample, moves = keys.take(np.arange(0, len(keys), step)), moves_of(job.rules)
    planner = Planner(words.text, words.labels, sample, step, counts, joined_pairs, moves)
    parts = (keys[at : at + _KEYS_PER_TASK] for at in range(0, len(keys), _KEYS_PER_TASK))
    ways = np.concatenate(list(threads.map(planner.choose, parts)))
    firsts = ways[:, 2]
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
