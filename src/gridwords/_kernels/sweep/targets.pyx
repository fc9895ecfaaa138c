"""The words that one search looks for, as a trie, with scratch that marks what it has found."""

cimport cython
from libc.string cimport memset

from gridwords._kernels.core.grid cimport write_key
from gridwords._kernels.core.strings cimport length_at, string_at, sort_strings
from gridwords._kernels.core.trie cimport ROOT, Node, subtree_end, subtree_start

import numpy as np


@cython.final
cdef class Targets(Arena):

    def __init__(self, Strings words not None, FlatTrie trie not None, count, nodes):
        self.words, self.trie, self.count, self.stamp = words, trie, count, 1
        self.found = <uint8_t*>self.zeros(count, 1)
        self.spent = <uint8_t*>self.zeros(nodes, 1)

    @property
    def branches(self):
        """How many first bytes the keys have. Threads may sweep different ones at once."""
        return self.trie.nodes[ROOT].children

    def missing(self):
        """The words not found yet."""
        result = np.empty(self.count + 1, np.uint32)
        cdef uint32_t[::1] words = result
        cdef Py_ssize_t key, count = 0
        for key in range(self.count):
            words[count] = word_for(self, key)
            count += is_wanted(self, key)
        return result[:count]

    def all_found(self):
        cdef Py_ssize_t key
        for key in range(self.count):
            if is_wanted(self, key):
                return False
        return True

    cdef void forget(self) noexcept nogil:
        """Make ready for another board."""
        if self.stamp == 255:
            memset(self.found, 0, self.count)
            memset(self.spent, 0, self.trie.size)
            self.stamp = 0
        self.stamp += 1

    cdef void mark_spent(self, uint32_t branch) noexcept nogil:
        """Bring a branch's marks up to date with words that were found outside the sweep."""
        cdef const Node* nodes = self.trie.nodes
        cdef uint32_t node
        for node in range(subtree_start(nodes, branch), subtree_end(nodes, branch)):
            self.mark_if_spent(node)  # children stand before their parent
        self.mark_if_spent(branch)

    cdef inline void mark_if_spent(self, uint32_t node) noexcept nogil:
        cdef Node here = self.trie.nodes[node]
        cdef bint all_found = not here.is_terminal or not is_wanted(self, here.key)
        cdef uint32_t child
        for child in range(here.first_child, here.first_child + here.children):
            all_found &= self.spent[child] == self.stamp
        self.spent[node] = self.stamp if all_found else 0


def whole_list(Strings words not None, FlatTrie trie not None, lengths, min_length):
    """Every word that is long enough, read from its first letter in the list's own trie."""
    cdef Targets targets = Targets(words, trie, words.count, trie.size)
    targets.lengths = <uint32_t*>targets.keep(lengths)
    targets.min_length = min(min_length, 0xFFFFFFFF)
    return targets


def anchored(
    Strings words not None, const uint32_t[::1] numbers, const uint32_t[::1] anchors,
    const uint32_t[::1] places,
):
    """The words at some places of `numbers`, read from their anchors, in a trie of their own."""
    cdef Py_ssize_t key, size = 1, longest = 0, count = places.shape[0]
    cdef uint32_t word
    cdef int length
    with nogil:
        for key in range(count):
            length = length_at(words, numbers[places[key]])
            size, longest = size + length + 2, max(longest, length + 1)
    cdef FlatTrie trie = FlatTrie(size, longest)
    cdef Targets targets = Targets(words, trie, count, size)
    cdef uint32_t* word_of = <uint32_t*>targets.empty(count, sizeof(uint32_t))
    cdef Arena scratch = Arena()
    cdef uint8_t* keys = <uint8_t*>scratch.empty(size, 1)
    cdef uint32_t* starts = <uint32_t*>scratch.empty(count, sizeof(uint32_t))
    cdef uint32_t* order = <uint32_t*>scratch.empty(count, sizeof(uint32_t))
    with nogil:
        size = 0
        for key in range(count):
            word, starts[key] = numbers[places[key]], size
            length = length_at(words, word)
            write_key(keys + size, string_at(words, word), length, anchors[places[key]])
            size += length + 2
        sort_strings(keys, starts, order, count)
        trie.fill(keys, starts, order, count)
        for key in range(count):
            word_of[key] = numbers[places[order[key]]]
    targets.word_of = word_of
    return targets
