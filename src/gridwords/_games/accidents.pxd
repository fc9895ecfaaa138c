cimport cython
from libc.stdint cimport int32_t, uint8_t, uint32_t, uint64_t

from gridwords._kernels.core.moves cimport Heading, Moves
from gridwords._kernels.core.runtime cimport Arena, StopCheck

cdef struct Edge:  # of the trie, in a hash table
    int32_t parent
    int32_t letter
    int32_t child  # 0 in an empty slot


@cython.final
cdef class AccidentFinder(Arena):
    cdef Moves moves
    cdef StopCheck stop_check
    cdef Edge* edges
    cdef int slot_bits
    cdef uint8_t* ends_word  # by node, like the next
    cdef uint64_t* next_letters  # a bit for each that has an edge; letters may share one
    cdef int32_t node_count
    cdef int32_t offsets[8]
    cdef const int32_t* letters  # by cell, like the next two; 0 or less for none
    cdef uint8_t* is_own  # an occurrence on such cells alone is no accidental word
    cdef uint8_t* is_visited
    cdef int32_t first_cell
    cdef uint32_t first_move
    cdef int set_grid(self, const int32_t* letters, Py_ssize_t size, Py_ssize_t stride) except -1
    cdef int has_accident(self, int32_t cell) except -1 nogil
    cdef int goes_on(
        self, int32_t node, int32_t cell, Heading heading, uint32_t last, bint has_left
    ) except -1 nogil
    cdef inline Edge* edge(self, int32_t parent, int32_t letter) noexcept nogil
    cdef int32_t grow(self, int32_t parent, int32_t letter) noexcept
