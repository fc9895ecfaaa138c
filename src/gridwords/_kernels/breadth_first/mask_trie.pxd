cimport cython
from libc.stdint cimport uint8_t, uint32_t

from gridwords._kernels.core.runtime cimport Arena, count_bits
from gridwords._kernels.core.strings cimport Strings

cdef enum:
    SYMBOLS = 32
    NO_SYMBOL = 255
    LONG = 63  # a word of this many letters, or more

cdef struct MaskNode:
    uint32_t symbols  # a bit for each that has a child; a popcount gives the child's rank
    uint32_t link  # the first child << 6 | the length of the word that ends here, or 0


@cython.final
cdef class MaskTrie(Arena):
    cdef Py_ssize_t size, word_count
    cdef MaskNode* nodes  # NULL if the keys do not fit
    cdef uint32_t* words  # by node: the one that ends there
    cdef uint32_t dead_end  # a node with no word and no child
    cdef uint32_t shortest  # of the words' lengths
    cdef bint has_long_words
    cdef uint8_t symbol_of[256]  # by byte
    cdef void fill(
        self, Strings keys, const uint32_t* lengths, const uint32_t* shared, uint32_t* free
    ) noexcept


cdef inline uint32_t child_for(MaskNode node, uint32_t bit) noexcept nogil:
    """The child for one of a node's bits."""
    return (node.link >> 6) + count_bits(node.symbols & (bit - 1))
