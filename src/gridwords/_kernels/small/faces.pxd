cimport cython
from libc.stdint cimport uint8_t, uint32_t

from gridwords._kernels.core.runtime cimport Arena

cdef struct Face:  # a tile in symbols; it is plain if it has one reading, of one symbol
    uint8_t symbol  # NO_SYMBOL unless it is plain
    uint32_t firsts  # a bit for each symbol that starts a reading
    uint32_t singles  # a bit for each that is a whole reading
    const uint8_t* longer  # the other readings, each ended by NO_SYMBOL, then one more of those


@cython.final
cdef class Faces(Arena):
    cdef Face* faces  # by tile number
