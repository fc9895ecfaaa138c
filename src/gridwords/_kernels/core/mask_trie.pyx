"""A trie in which a popcount finds a child. The bytes of its keys become 30 symbols.

Nodes stand level by level. Most paths are short, so most of a search reads one dense stretch.
"""

cimport cython
from libc.string cimport memset

from gridwords._kernels.core.runtime cimport ANY_SYMBOL, LINK_SHIFT, SYMBOLS, TURN_SHIFT, address_of
from gridwords._kernels.core.strings cimport Strings, length_at, shared_length, string_at
from gridwords._kernels.core.trie cimport ROOT, TURN

import numpy as np

cdef enum:
    LEVELS = DEEPEST + 3  # with the root's, a turn's, and an empty one

KEY_DTYPE = np.dtype(
    [
        ("word", "u4"),
        ("start", "u4"),
        ("size", "u1"),
        ("shared", "u1"),
        ("length", "u1"),
        ("is_mirrored", "?"),
    ]
)
MOST_SYMBOLS, MOST_PATH_TILES = SYMBOLS, DEEPEST
MOST_KEYS = (1 << 64 - LINK_SHIFT) // LEVELS  # so many fit, however few prefixes they share


def plain_keys(Strings words not None, lengths):
    """Of words that are sorted, all different and none empty, given the letters of each."""
    keys = np.empty(words.count, KEY_DTYPE)
    cdef Key* key = <Key*>address_of(keys)
    cdef const uint32_t* letters = <uint32_t*>address_of(lengths)
    cdef int word, size, length, shared = 0
    for word in range(words.count):
        size = min(length_at(words, word), <int>DEEPEST)
        if word:
            shared = min(shared_length(string_at(words, word - 1), string_at(words, word)), size)
        length = LONG if size == DEEPEST else letters[word]
        key[word] = Key(word, words.starts[word], size, shared, length, False)
    return keys


@cython.final
cdef class MaskTrie(Arena):
    """Of sorted keys into a text. `alphabet` has the bytes of that text in rising order, and
    perhaps others; 30 at most."""

    def __init__(self, bytes text not None, bytes alphabet not None, keys, bint is_anchored):
        cdef uint32_t levels[LEVELS]
        cdef uint64_t edges[256]  # by byte: what a child adds to its parent
        cdef int symbol
        cdef Trie* trie = &self.trie
        self.text, self.alphabet, self.keys = text, alphabet, keys
        trie.keys, trie.key_count, trie.is_anchored = <Key*>address_of(keys), len(keys), is_anchored
        for symbol in range(len(alphabet)):
            edges[(<const uint8_t*>alphabet)[symbol]] = 1ULL << symbol | 1ULL << LINK_SHIFT
        edges[<int>TURN] = 1ULL << TURN_SHIFT
        with nogil:
            trie.size = measure(trie, levels)
        if trie.size + 1 >> 64 - LINK_SHIFT:
            return
        trie.nodes = <uint64_t*>self.huge(trie.size + 1, sizeof(uint64_t) + sizeof(uint32_t))
        trie.key_of = <uint32_t*>(trie.nodes + trie.size)
        cdef const uint8_t* data = text
        with nogil:
            fill(trie, data, edges, levels)

    def __reduce__(self):
        return MaskTrie, (self.text, self.alphabet, self.keys, self.trie.is_anchored)

    @property
    def fits(self):
        """Whether the keys had few enough prefixes; if not, this trie is empty."""
        return self.trie.nodes != NULL

    def pruned(self, is_kept):
        """The trie of some keys, given a flag for each. Building it is as quick as cutting."""
        keys = np.empty(self.trie.key_count, KEY_DTYPE)
        cdef Key* kept = <Key*>address_of(keys)
        cdef const uint8_t* flags = <uint8_t*>address_of(is_kept)
        cdef const Key* source = self.trie.keys
        cdef Py_ssize_t key, count = 0
        cdef uint8_t shared = 0
        with nogil:
            for key in range(self.trie.key_count):
                shared = min(shared, source[key].shared)
                kept[count] = source[key]
                kept[count].shared = shared
                count, shared = count + flags[key], shared | -flags[key]
        return MaskTrie(self.text, self.alphabet, keys[:count], self.trie.is_anchored)


cdef void fill(
    Trie* trie, const uint8_t* text, const uint64_t* edges, uint32_t* free
) noexcept nogil:
    """`free` is the next node of each level, and the one before it is on the last key."""
    cdef uint64_t* nodes = trie.nodes
    cdef Py_ssize_t index, depth, place
    cdef uint64_t node
    cdef Key key
    nodes[ROOT], free[0] = leaf(free[1]), ROOT + 1
    for index in range(trie.key_count):
        key = trie.keys[index]
        key.shared *= index > 0
        if key.shared == key.size:
            continue
        place = free[key.shared] - 1
        node = nodes[place]
        for depth in range(key.shared, key.size):
            nodes[place] = node + edges[text[key.start + depth]]
            place, node = free[depth + 1], leaf(free[depth + 2])
            free[depth + 1] = place + 1
        nodes[place], trie.key_of[place] = node | <uint64_t>key.length << LENGTH_SHIFT, index


cdef inline uint64_t leaf(uint32_t first_child) noexcept nogil:
    return 1ULL << ANY_SYMBOL | (first_child + 1ULL) << LINK_SHIFT


cdef Py_ssize_t measure(Trie* trie, uint32_t* levels) noexcept nogil:
    """Note what the keys are like, write each level's first node, and return how many there are."""
    cdef Py_ssize_t index, depth, size = 1
    cdef uint32_t width = 0, shortest = LONG, longest = 0, renumbered = 0
    cdef Key key
    memset(levels, 0, LEVELS * sizeof(uint32_t))
    for index in range(trie.key_count):  # for now, how much wider each level is than the one above
        key = trie.keys[index]
        levels[key.shared * (index > 0) + 1] += 1
        levels[key.size + 1] -= 1
        shortest, longest = min(shortest, key.length), max(longest, key.length)
        renumbered |= key.word ^ index
    trie.shortest, trie.longest = shortest, longest
    trie.is_whole_list = not renumbered
    for depth in range(1, LEVELS):
        width += levels[depth]
        levels[depth], size = size, size + width
    return size
