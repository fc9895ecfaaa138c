"""A view of a flat trie in which a popcount finds a child. Its labels become 32 symbols."""

cimport cython
from libc.string cimport memset

from gridwords._kernels.core.trie cimport ROOT, FlatTrie

cdef enum:
    MOST_NODES = 1 << 26

MOST_SYMBOLS = SYMBOLS


@cython.final
cdef class MaskTrie(Arena):

    def __init__(self, FlatTrie flat not None, const uint32_t[::1] lengths):
        cdef const Node* nodes = flat.nodes
        cdef uint32_t symbols = 0
        cdef MaskNode root
        cdef Py_ssize_t node
        cdef int label, count = 0
        self.size = flat.size
        self.shortest = lengths.base.min(initial=LONG)
        self.has_long_words = lengths.base.max(initial=0) >= LONG
        memset(self.symbol_of, NO_SYMBOL, 256)
        for node in range(1, flat.size):
            self.symbol_of[nodes[node].label] = 0
        for label in range(256):
            if self.symbol_of[label] == 0:
                self.symbol_of[label], count = count, count + 1
        if count > SYMBOLS or flat.size >= MOST_NODES:
            return
        self.nodes = <MaskNode*>self.huge(flat.size, sizeof(MaskNode) + sizeof(uint32_t))
        self.words = <uint32_t*>(self.nodes + flat.size)
        # Siblings stand together, before their parent unless that is the root. So a running
        # exclusive or gives their set with no loop, whose length would be mispredicted.
        self.nodes[ROOT].symbols = 0
        for node in range(1, flat.size):
            symbols ^= 1U << self.symbol_of[nodes[node].label]
            self.nodes[node].symbols = symbols
        root = self.view(nodes[ROOT], &lengths[0]) if flat.size > 1 else MaskNode(0, 0)
        for node in range(flat.size - 1, ROOT, -1):
            self.nodes[node] = self.view(nodes[node], &lengths[0])
            self.words[node] = nodes[node].key
        self.nodes[ROOT] = root

    cdef inline MaskNode view(self, Node node, const uint32_t* lengths) noexcept:
        cdef const MaskNode* before = self.nodes + node.first_child - 1
        cdef uint32_t length = min(lengths[max(node.key, 0)], <uint32_t>LONG) * node.is_terminal
        return MaskNode(
            before[0].symbols ^ before[node.children].symbols, node.first_child << 6 | length
        )

    @property
    def fits(self):
        """Whether the flat trie had few enough labels and nodes; if not, this view is empty."""
        return self.nodes != NULL
