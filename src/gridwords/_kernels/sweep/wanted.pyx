"""The words that a sweep looks for: their trie, and marks that say which are still missing.

A word's mark is the letter that precedes its anchor, as a bit. A walk whose first cell has no such
letter beside it cannot spell the word, so it is dropped long before it would turn back.
"""

cimport cython
from libc.stdint cimport uint8_t
from libc.string cimport memset

from gridwords._kernels.core.grid cimport write_key
from gridwords._kernels.core.tile_classes cimport letter_bit
from gridwords._kernels.core.runtime cimport prefetch
from gridwords._kernels.core.strings cimport NEWLINE, length_at, string_at, sort_strings
from gridwords._kernels.core.trie cimport ROOT, Node, subtree_end, subtree_start

import numpy as np

ANCHOR_DTYPE = np.dtype([("word", "u4"), ("place", "u4"), ("is_mirrored", "u4")])


@cython.final
cdef class AnchoredTrie(Arena):
    """The words at some places of a list of anchors, each read from its anchor."""

    def __init__(self, Strings words not None, const Anchor[::1] every, const uint32_t[::1] places):
        cdef Py_ssize_t key, size = 1, longest = 0, count = places.shape[0]
        cdef int length
        cdef Arena scratch = Arena()
        cdef Anchor* anchors = <Anchor*>scratch.empty(count, sizeof(Anchor))
        with nogil:
            for key in range(count):
                anchors[key] = every[places[key]]
                length = length_at(words, anchors[key].word)
                size, longest = size + length + 3, max(longest, length + 2)
        self.trie, self.count = FlatTrie(size, longest), count
        self.word_of = <uint32_t*>self.empty(count, sizeof(uint32_t))
        self.key_preceding = <uint32_t*>self.empty(count, sizeof(uint32_t))
        cdef uint8_t* keys = <uint8_t*>scratch.empty(size, 1)
        cdef uint8_t* mirror = <uint8_t*>scratch.empty(longest, 1)
        cdef uint32_t* starts = <uint32_t*>scratch.empty(count, sizeof(uint32_t))
        cdef uint32_t* preceding = <uint32_t*>scratch.empty(count, sizeof(uint32_t))
        cdef uint32_t* order = <uint32_t*>scratch.empty(count, sizeof(uint32_t))
        with nogil:
            size = 0
            for key in range(count):
                prefetch(string_at(words, anchors[min(key + 8, count - 1)].word))
                starts[key] = size
                size += write_anchored(keys + size, preceding + key, words, anchors[key], mirror)
            sort_strings(keys, starts, order, count)
            self.trie.fill(keys, starts, order, count)
            for key in range(count):
                self.word_of[key] = anchors[order[key]].word
                self.key_preceding[key] = preceding[order[key]]


@cython.final
cdef class WantedWords(Arena):
    """Those of a `FlatTrie` or an `AnchoredTrie` that are missing, by an array of flags."""

    def __init__(self, Strings words not None, trie, is_missing):
        cdef AnchoredTrie anchored = trie if isinstance(trie, AnchoredTrie) else None
        cdef uint32_t node
        self.words, self.is_missing = words, <uint8_t*>self.keep(is_missing)
        if anchored is None:
            self.trie, self.count = trie, words.count
        else:
            self.arrays.append(anchored)
            self.trie, self.count = anchored.trie, anchored.count
            self.word_of, self.before_anchor = anchored.word_of, anchored.key_preceding
        self.key_preceding = <uint32_t*>self.empty(self.count, sizeof(uint32_t))
        self.preceding = <uint32_t*>self.empty(self.trie.size, sizeof(uint32_t))
        with nogil:
            self.reset()
            for node in range(1, self.trie.size if is_anchored(self) else 0):
                self.gather_at(node)

    @property
    def branches(self):
        """How many first bytes the keys have. Threads may sweep different ones at once."""
        return self.trie.nodes[ROOT].children

    cdef void reset(self) noexcept nogil:
        """Forget what was found. Every node is open until the sweep has visited it."""
        cdef const uint8_t* is_missing = self.is_missing
        cdef uint32_t* key_preceding = self.key_preceding
        cdef Py_ssize_t key
        if is_anchored(self):
            for key in range(self.count):
                key_preceding[key] = self.before_anchor[key] * is_missing[self.word_of[key]]
        else:
            for key in range(self.count):
                key_preceding[key] = ANYTHING * is_missing[key]
        memset(self.preceding, 0xFF, self.trie.size * sizeof(uint32_t))

    cdef void gather_preceding(self, uint32_t branch) noexcept nogil:
        """Bring a branch's marks up to date with words that were found outside the sweep."""
        cdef const Node* nodes = self.trie.nodes
        cdef uint32_t node
        for node in range(subtree_start(nodes, branch), subtree_end(nodes, branch)):
            self.gather_at(node)  # children stand before their parent
        self.gather_at(branch)

    cdef inline void gather_at(self, uint32_t node) noexcept nogil:
        cdef Node here = self.trie.nodes[node]
        # Most nodes have one child or none, and a branch for those would be mispredicted.
        cdef uint32_t child, preceding = self.key_preceding[max(here.key, 0)] * here.is_terminal
        preceding |= self.preceding[here.first_child] * (here.children > 0)
        for child in range(here.first_child + 1, here.first_child + here.children):
            preceding |= self.preceding[child]
        self.preceding[node] = preceding


cdef inline int write_anchored(
    uint8_t* key, uint32_t* preceding, Strings words, Anchor anchor, uint8_t* mirror
) noexcept nogil:
    """Write a word's key, with its newline, and its mark. Return the key's bytes."""
    cdef const uint8_t* word = string_at(words, anchor.word)
    cdef int size, length = length_at(words, anchor.word)
    if anchor.is_mirrored:
        word = write_mirror(mirror, word, length)
    preceding[0] = letter_bit(word[anchor.place - 1]) if anchor.place else ANYTHING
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
