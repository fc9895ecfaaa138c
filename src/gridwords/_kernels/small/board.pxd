cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from gridwords._kernels.core.moves cimport Moves
from gridwords._kernels.core.runtime cimport Arena, Layout
from gridwords._kernels.small.faces cimport Faces, Spelling

cdef enum:
    EXACT_CELLS = 8  # no two cells of a path this long share a bit of the visited set
    STARTS_AT_ONCE = 128


@cython.final
cdef class SmallBoard(Arena):
    cdef Moves moves
    cdef int rows, columns, stride
    cdef Layout layout
    cdef uint8_t* symbols  # by cell, like the next five
    cdef const Spelling** faces
    cdef uint32_t* firsts  # of its face
    cdef uint64_t* around
    cdef uint32_t* nearby  # the symbols that start the tiles that a move leads to
    cdef uint32_t* unusual_nearby  # those of them that start a tile that is not plain
    cdef bint is_plain  # all its tiles are; the last array is then stale
    cdef uint32_t* cells  # all but the border, in reading order
    cdef uint32_t* places  # by cell: its place in that order
    cdef uint32_t* starts  # the cells that paths start on
    cdef int start_count
    cdef int fan  # the most ways in which a path can go on
    cdef void load(self, const void* numbers, int itemsize, Faces faces) noexcept nogil
    cdef void start_in(self, int top, int bottom, int left, int right) noexcept nogil
