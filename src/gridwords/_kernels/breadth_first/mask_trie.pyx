"""A trie in which a popcount finds a child. The bytes of its keys become 32 symbols.

Nodes stand level by level. Most paths are short, so most of a search reads one dense stretch.
"""

cimport cython

from gridwords._kernels.core.strings cimport length_at, shared_length, string_at
from gridwords._kernels.core.trie cimport ROOT

cdef enum:
    MOST_NODES = 1 << 26

MOST_SYMBOLS = SYMBOLS


@cython.final
cdef class MaskTrie(Arena):
    """Of keys that are sorted, all different and none empty, with the letters of each.

    `alphabet` has the bytes of the keys in rising order, and perhaps others; 32 at most."""

    def __init__(self, Strings keys not None, lengths, bytes alphabet not None):
        cdef Arena scratch = Arena()
        cdef uint32_t* shared = <uint32_t*>scratch.zeros(keys.count, sizeof(uint32_t))
        cdef uint32_t* levels = <uint32_t*>scratch.zeros(keys.longest + 2, sizeof(uint32_t))
        cdef const uint32_t* letters = <uint32_t*>scratch.keep(lengths)
        cdef Py_ssize_t at
        self.word_count, self.shortest = keys.count, LONG
        for at in range(keys.count):
            self.shortest = min(self.shortest, letters[at])
            self.has_long_words |= letters[at] >= LONG
        for at in range(len(alphabet)):
            self.symbol_of[(<const uint8_t*>alphabet)[at]] = at
        self.size = place_levels(keys, shared, levels) + 1
        if self.size >= MOST_NODES:
            return
        self.nodes = <MaskNode*>self.huge(self.size, sizeof(MaskNode) + sizeof(uint32_t))
        self.words = <uint32_t*>(self.nodes + self.size)
        self.dead_end = self.size - 1
        self.nodes[self.dead_end] = MaskNode(0, 0)
        self.fill(keys, letters, shared, levels)

    @property
    def fits(self):
        """Whether the keys had few enough prefixes; if not, this trie is empty."""
        return self.nodes != NULL

    cdef void fill(
        self, Strings keys, const uint32_t* lengths, const uint32_t* shared, uint32_t* free
    ) noexcept:
        """`free` is the next node of each level, and the one before it is on the last key."""
        cdef MaskNode* nodes = self.nodes
        cdef const uint8_t* string
        cdef Py_ssize_t key, depth
        cdef uint32_t node = ROOT
        nodes[ROOT], free[0] = MaskNode(0, free[1] << 6), ROOT + 1
        for key in range(keys.count):
            string = string_at(keys, key)
            for depth in range(shared[key], length_at(keys, key)):
                nodes[free[depth] - 1].symbols |= 1U << self.symbol_of[string[depth]]
                node = free[depth + 1]
                nodes[node], free[depth + 1] = MaskNode(0, free[depth + 2] << 6), node + 1
            nodes[node].link |= min(lengths[key], <uint32_t>LONG)
            self.words[node] = key


cdef uint32_t place_levels(Strings keys, uint32_t* shared, uint32_t* levels) noexcept:
    """Write the bytes that each key shares with the one before, and each level's first node.
    Return the number of nodes."""
    cdef Py_ssize_t key, depth
    cdef uint32_t width = 0, size = 1
    for key in range(keys.count):  # for now, how much wider each level is than the one above
        if key:
            shared[key] = shared_length(string_at(keys, key - 1), string_at(keys, key))
        levels[shared[key] + 1] += 1
        levels[length_at(keys, key) + 1] -= 1
    for depth in range(1, keys.longest + 2):
        width += levels[depth]
        levels[depth], size = size, size + width
    return size
