cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

from gridwords._kernels.runtime cimport Arena, Lanes, Walk

cdef enum:
    MOST_CELLS = 64
    SYMBOLS = 32
    BLANK = 32  # a tile that is in no word
    UNFIT = 33  # a tile that this kernel cannot read
    LONG = 63  # a word of this many letters, or more

cdef struct MaskNode:
    uint32_t letters  # a bit for each symbol that has a child; a popcount gives its rank
    uint32_t link  # the first child << 6 | the length of the word that ends here, or 0


@cython.final
cdef class MaskTrie(Arena):
    cdef MaskNode* nodes
    cdef uint32_t* word_of  # by first child, which is different for each word
    cdef MaskNode root
    cdef readonly Py_ssize_t size


@cython.final
cdef class SmallScorer(Arena):
    cdef MaskTrie trie
    cdef Lanes lanes
    cdef int cells
    cdef uint8_t source[64]  # by cell: where the board has it
    cdef uint8_t adjacent[64][8]  # by cell and move: the neighbour, or MOST_CELLS
    cdef uint32_t nearby[64]  # by cell: the letters around it
    cdef uint64_t own_bit[64]  # by cell: what it adds to a visited set
    cdef int64_t points[64]  # by length
    cdef uint32_t* places
    cdef uint64_t* visited
    cdef Walk* walks
    cdef uint32_t* words  # the links of the words on the last board, with repeats
    cdef Py_ssize_t word_count
    cdef uint8_t* counted  # by first child
    cdef uint8_t stamp
    cdef Py_ssize_t steps  # that the last board took
    cdef bint score(self, const uint8_t* symbols, int64_t* score) noexcept nogil
    cdef inline int start(self, const uint8_t* symbols) noexcept nogil
    cdef inline bint add_up(self, int64_t* score) noexcept nogil
