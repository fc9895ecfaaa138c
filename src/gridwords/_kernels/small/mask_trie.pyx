"""A view of a flat trie in which a popcount finds a child. Its labels become 32 symbols."""

cimport cython
from libc.string cimport memset

from gridwords._kernels.core.trie cimport Node

cdef enum:
    MOST_NODES = 1 << 26

MOST_SYMBOLS = SYMBOLS


@cython.final
cdef class MaskTrie(Arena):

    def __init__(self, FlatTrie flat not None, const uint32_t[::1] lengths):
        cdef const Node* nodes = flat.nodes
        cdef uint32_t symbols, child, length
        cdef Py_ssize_t node
        cdef int label, count = 0
        self.flat = flat
        memset(self.symbol_of, NO_SYMBOL, 256)
        for node in range(1, flat.size):
            self.symbol_of[nodes[node].label] = 0
        for label in range(256):
            if self.symbol_of[label] == 0:
                self.symbol_of[label], count = count, count + 1
        if count > SYMBOLS or flat.size >= MOST_NODES:
            return
        self.nodes = <MaskNode*>self.empty(flat.size, sizeof(MaskNode))
        for node in range(flat.size):
            symbols, child = 0, nodes[node].first_child
            for child in range(child, child + nodes[node].children):
                symbols |= 1U << self.symbol_of[nodes[child].label]
            length = min(lengths[nodes[node].key], <uint32_t>LONG) if nodes[node].is_terminal else 0
            self.nodes[node] = MaskNode(symbols, nodes[node].first_child << 6 | length)

    @property
    def fits(self):
        """Whether the flat trie had few enough labels and nodes; if not, this view is empty."""
        return self.nodes != NULL
