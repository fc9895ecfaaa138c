cimport cython
from libc.stdint cimport int32_t, uint8_t, uint32_t

from gridwords._kernels.core.runtime cimport Arena
from gridwords._kernels.core.strings cimport Strings

cdef enum:
    ROOT = 0  # never anyone's child, so it also stands for "no node"
    TURN = 255  # in a key: go back to the first cell and read on backward; never in UTF-8

cdef struct Node:  # laid out as NODE_DTYPE
    uint32_t first_child  # children stand side by side, in the order of their labels
    int32_t key  # the rank of the string that ends here, or -1; a subtree holds a range
    uint8_t label  # the byte that leads here
    uint8_t children
    uint8_t height  # bytes to the farthest leaf, at most 255
    uint8_t is_terminal  # a string ends here


@cython.final
cdef class FlatTrie(Arena):
    cdef object node_array
    cdef Node* nodes
    cdef readonly Py_ssize_t size
    cdef Node* pending  # while building: nodes whose siblings are not all known
    cdef uint32_t* groups  # while building: where each depth's siblings start in `pending`
    cdef void fill(self, Strings keys) noexcept nogil
    cdef inline uint32_t close_group(self, uint32_t start, uint32_t end) noexcept nogil


cdef inline uint32_t child_of(const Node* nodes, uint32_t node, uint8_t label) noexcept nogil:
    cdef uint32_t child
    for child in range(nodes[node].first_child, nodes[node].first_child + nodes[node].children):
        if nodes[child].label == label:
            return child
    return ROOT
