"""Builds the flat trie from sorted strings. Searches only read it."""

cimport cython
from gridwords._kernels.core.strings cimport NEWLINE, length_at, string_at, shared_length

import numpy as np

NODE_DTYPE = np.dtype(
    [
        ("first_child", "u4"),
        ("key", "i4"),
        ("label", "u1"),
        ("children", "u1"),
        ("height", "u1"),
        ("is_terminal", "?"),
    ]
)


def flatten(Strings keys not None):
    """The trie of strings that are sorted, all different and none empty."""
    cdef Py_ssize_t index, size = 1
    for index in range(keys.count):
        size += length_at(keys, index)
        if index:
            size -= shared_length(string_at(keys, index - 1), string_at(keys, index))
    cdef FlatTrie trie = FlatTrie(size, keys.longest)
    with nogil:
        trie.fill(keys)
    return trie


@cython.final
cdef class FlatTrie(Arena):
    """A trie over bytes: one array of nodes, linked by indices."""

    def __init__(self, Py_ssize_t capacity, Py_ssize_t longest):
        self.node_array = np.empty(capacity, NODE_DTYPE)
        self.nodes = <Node*>self.keep(self.node_array)
        self.pending = <Node*>self.empty(min(capacity, 256 * longest + 1), sizeof(Node))
        self.groups = <uint32_t*>self.empty(longest + 1, sizeof(uint32_t))

    @property
    def table(self):
        """The nodes, root first; read-only, since the kernels follow its indices unchecked."""
        return np.asarray(memoryview(self.node_array[:self.size]).toreadonly())

    cdef void fill(self, Strings keys) noexcept nogil:
        """A node's children are written together as soon as a string leaves its prefix."""
        cdef Node* pending = self.pending
        cdef uint32_t* groups = self.groups
        cdef const uint8_t* string = NULL
        cdef const uint8_t* previous
        cdef uint32_t top = 1
        cdef int shared, depth = 0
        cdef Py_ssize_t index
        self.size = 1
        pending[0] = Node(0, -1, 0, 0, 0, False)
        groups[0] = top
        for index in range(keys.count):
            previous, string = string, string_at(keys, index)
            shared = shared_length(previous, string) if index else 0
            while depth > shared:
                top = self.close_group(groups[depth], top)
                depth -= 1
            while string[depth] != NEWLINE:
                pending[top] = Node(0, -1, string[depth], 0, 0, False)
                top += 1
                depth += 1
                groups[depth] = top
            pending[top - 1].key, pending[top - 1].is_terminal = index, True
        for depth in range(depth, -1, -1):
            top = self.close_group(groups[depth], top)
        self.nodes[ROOT] = pending[0]

    cdef inline uint32_t close_group(self, uint32_t start, uint32_t end) noexcept nogil:
        """Move pending[start:end] into the trie, as the children of the node before them."""
        cdef Node* parent = self.pending + start - 1
        cdef Node* out = self.nodes + self.size
        cdef uint32_t index
        cdef int height = 0
        for index in range(start, end):
            out[index - start] = self.pending[index]
            height = max(height, self.pending[index].height + 1)
        parent.first_child, parent.children = self.size, end - start
        parent.height = min(height, 255)
        self.size += end - start
        return start
