"""Finds the words that one given path spells, where its tiles may each be read in several ways.

It goes along the path with the set of trie nodes reached so far. Readings that reach the same node
are one state, so the work is at most the trie's size for each tile.
"""

from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport int64_t, uint32_t

from gridwords._kernels.core.strings cimport Strings
from gridwords._kernels.core.trie cimport ROOT, FlatTrie, Node, child_of

from gridwords._kernels.core.trie import flatten

import functools


def trie_of(strings):
    return flatten(Strings(b"\n".join([*strings, b""])))


cached_trie_of = functools.lru_cache(maxsize=1024)(trie_of)


def words_on_path(FlatTrie words not None, patterns, multipliers):
    """Each word's number, and the most that its tiles' values add up to, each multiplied."""
    cdef dict reached = {ROOT: 0}, ahead
    cdef FlatTrie readings
    cdef Py_ssize_t tiles_left = len(patterns)
    cdef uint32_t node
    for pattern, multiplier in zip(patterns, multipliers):
        readings, ahead = cached_trie_of(pattern.strings), {}
        values = [value * multiplier for value in pattern.values]
        for node, total in reached.items():
            if words.nodes[node].height >= min(tiles_left, 255):
                read_tile(words.nodes, node, readings.nodes, ROOT, total, values, ahead)
        PyErr_CheckSignals()
        reached, tiles_left = ahead, tiles_left - 1
        if not reached:
            break
    return {
        words.nodes[node].key: reached[node] for node in reached if words.nodes[node].is_terminal
    }


cdef int read_tile(
    const Node* words, uint32_t node, const Node* readings, uint32_t state, int64_t total,
    list values, dict reached,
) except -1:
    """Go down the words and a tile's readings together, and note each node where one ends."""
    cdef uint32_t child, longer
    for child in range(words[node].first_child, words[node].first_child + words[node].children):
        longer = child_of(readings, state, words[child].label)
        if longer == ROOT:
            continue
        if readings[longer].is_terminal:
            reached[child] = max(reached.get(child, 0), total + values[readings[longer].key])
        if readings[longer].children:
            read_tile(words, child, readings, longer, total, values, reached)
    return 0
