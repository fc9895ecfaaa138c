"""A trie in which a popcount finds a child. The bytes of its keys become 32 symbols.

Nodes stand level by level. Most paths are short, so most of a search reads one dense stretch.
"""

cimport cython
from libc.string cimport memset

from gridwords._kernels.core.strings cimport NEWLINE, length_at, shared_length, string_at
from gridwords._kernels.core.trie cimport ROOT

cdef enum:
    MOST_NODES = 1 << 26

MOST_SYMBOLS = SYMBOLS


@cython.final
cdef class MaskTrie(Arena):
    """Of keys that are sorted, all different and none empty, with the letters of each."""

    def __init__(self, Strings keys not None, lengths):
        cdef Arena scratch = Arena()
        cdef uint32_t* shared = <uint32_t*>scratch.zeros(keys.count, sizeof(uint32_t))
        cdef uint32_t* levels = <uint32_t*>scratch.zeros(keys.longest + 2, sizeof(uint32_t))
        self.shortest = lengths.min(initial=LONG)
        self.has_long_words = lengths.max(initial=0) >= LONG
        if self.number_symbols(keys) > SYMBOLS:
            return
        self.size = place_levels(keys, shared, levels)
        if self.size >= MOST_NODES:
            return
        self.nodes = <MaskNode*>self.huge(self.size, sizeof(MaskNode) + sizeof(uint32_t))
        self.words = <uint32_t*>(self.nodes + self.size)
        self.fill(keys, <uint32_t*>scratch.keep(lengths), shared, levels)

    @property
    def fits(self):
        """Whether the keys had few enough bytes and prefixes; if not, this trie is empty."""
        return self.nodes != NULL

    cdef int number_symbols(self, Strings keys) noexcept:
        """Give each byte of the keys a symbol, and say how many there are."""
        cdef uint8_t* symbol_of = <uint8_t*>memset(self.symbol_of, NO_SYMBOL, 256)
        cdef const uint8_t* data = keys.data
        cdef Py_ssize_t at
        cdef int count = 0
        for at in range(keys.starts[keys.count]):
            symbol_of[data[at]] = 0
        symbol_of[<int>NEWLINE] = NO_SYMBOL
        for at in range(256):
            if symbol_of[at] == 0:
                symbol_of[at], count = count, count + 1
        return count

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
