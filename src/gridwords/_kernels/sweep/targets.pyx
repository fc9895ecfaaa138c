"""The words that one search looks for, as a trie, with scratch that says what is still needed.

A word's need is the letter before its anchor, as a bit. A walk whose first cell has no such letter
beside it cannot spell the word, so it is dropped long before it would turn back to read that far.
"""

cimport cython
from libc.stdint cimport uint8_t
from libc.string cimport memset

from gridwords._kernels.core.grid cimport write_key
from gridwords._kernels.core.kinds cimport letter_bit
from gridwords._kernels.core.runtime cimport prefetch
from gridwords._kernels.core.strings cimport NEWLINE, length_at, string_at, sort_strings
from gridwords._kernels.core.trie cimport ROOT, Node, subtree_end, subtree_start

import numpy as np

ANCHOR_DTYPE = np.dtype([("word", "u4"), ("place", "u4"), ("is_mirrored", "u4")])


@cython.final
cdef class Targets(Arena):

    def __init__(self, Strings words not None, FlatTrie trie not None, count, nodes):
        self.words, self.trie, self.count = words, trie, count
        self.key_needs = <uint32_t*>self.empty(count, sizeof(uint32_t))
        self.needs = <uint32_t*>self.empty(nodes, sizeof(uint32_t))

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
        """Make a whole list ready for another board."""
        cdef const uint32_t* lengths = self.lengths
        cdef uint32_t* key_needs = self.key_needs
        cdef uint32_t min_length = self.min_length
        cdef Py_ssize_t key
        for key in range(self.count):
            key_needs[key] = ANYTHING * (lengths[key] >= min_length)
        memset(self.needs, 0xFF, self.trie.size * sizeof(uint32_t))

    cdef void gather_needs(self, uint32_t branch) noexcept nogil:
        """Bring a branch's needs up to date with words that were found outside the sweep."""
        cdef const Node* nodes = self.trie.nodes
        cdef uint32_t node
        for node in range(subtree_start(nodes, branch), subtree_end(nodes, branch)):
            self.gather_at(node)  # children stand before their parent
        self.gather_at(branch)

    cdef inline void gather_at(self, uint32_t node) noexcept nogil:
        cdef Node here = self.trie.nodes[node]
        # Most nodes have one child or none, and a branch for those would be mispredicted.
        cdef uint32_t child, needs = self.key_needs[max(here.key, 0)] * here.is_terminal
        needs |= self.needs[here.first_child] * (here.children > 0)
        for child in range(here.first_child + 1, here.first_child + here.children):
            needs |= self.needs[child]
        self.needs[node] = needs


def whole_list(Strings words not None, FlatTrie trie not None, lengths, min_length):
    """Every word that is long enough, read from its first letter in the list's own trie."""
    cdef Targets targets = Targets(words, trie, words.count, trie.size)
    targets.lengths = <uint32_t*>targets.keep(lengths)
    targets.min_length = min(min_length, 0xFFFFFFFF)
    targets.forget()
    return targets


def anchored(Strings words not None, const Anchor[::1] every, const uint32_t[::1] places):
    """The words at some places of a list, each read from its anchor, in a trie of their own."""
    cdef Py_ssize_t key, size = 1, longest = 0, count = places.shape[0]
    cdef int length
    cdef Arena scratch = Arena()
    cdef Anchor* anchors = <Anchor*>scratch.empty(count, sizeof(Anchor))
    with nogil:
        for key in range(count):
            anchors[key] = every[places[key]]
            length = length_at(words, anchors[key].word)
            size, longest = size + length + 3, max(longest, length + 2)
    cdef FlatTrie trie = FlatTrie(size, longest)
    cdef Targets targets = Targets(words, trie, count, size)
    cdef uint32_t* word_of = <uint32_t*>targets.empty(count, sizeof(uint32_t))
    cdef uint8_t* keys = <uint8_t*>scratch.empty(size, 1)
    cdef uint8_t* mirror = <uint8_t*>scratch.empty(longest, 1)
    cdef uint32_t* starts = <uint32_t*>scratch.empty(count, sizeof(uint32_t))
    cdef uint32_t* needs = <uint32_t*>scratch.empty(count, sizeof(uint32_t))
    cdef uint32_t* order = <uint32_t*>scratch.empty(count, sizeof(uint32_t))
    with nogil:
        size = 0
        for key in range(count):
            prefetch(string_at(words, anchors[min(key + 8, count - 1)].word))
            starts[key] = size
            size += write_anchored(keys + size, needs + key, words, anchors[key], mirror)
        sort_strings(keys, starts, order, count)
        trie.fill(keys, starts, order, count)
        for key in range(count):
            word_of[key], targets.key_needs[key] = anchors[order[key]].word, needs[order[key]]
        for key in range(1, trie.size):
            targets.gather_at(key)
    targets.word_of = word_of
    return targets


cdef inline int write_anchored(
    uint8_t* key, uint32_t* need, Strings words, Anchor anchor, uint8_t* mirror
) noexcept nogil:
    """Write a word's key, with its newline, and its need. Return the key's bytes."""
    cdef const uint8_t* word = string_at(words, anchor.word)
    cdef int size, length = length_at(words, anchor.word)
    if anchor.is_mirrored:
        word = write_mirror(mirror, word, length)
    need[0] = letter_bit(word[anchor.place - 1]) if anchor.place else ANYTHING
    size = write_key(key, word, length, anchor.place)
    key[size], key[size + anchor.is_mirrored] = MIRRORED, NEWLINE
    return size + anchor.is_mirrored + 1


cdef inline uint8_t* write_mirror(uint8_t* out, const uint8_t* word, int length) noexcept nogil:
    """A word's letters in reverse order, each with its bytes as they were."""
    cdef int at, start = 0, end
    while start < length:
        end = start + 1
        while word[end] & 0xC0 == 0x80:
            end += 1
        for at in range(start, end):
            out[length - end + at - start] = word[at]
        start = end
    return out
