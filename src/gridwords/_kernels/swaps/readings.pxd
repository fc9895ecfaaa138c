cimport cython
from libc.stdint cimport uint8_t, uint32_t

from gridwords._kernels.core.runtime cimport Arena

cdef enum:
    ANY_TILE = 0  # the class of a swap

cdef struct Reading:
    const uint8_t* text
    int length  # in bytes
    uint32_t tile_class
    int position
    double value


@cython.final
cdef class ReadingTable(Arena):
    cdef Reading* readings  # by their last bytes; among equals, swaps come last
    cdef int starts[257]  # by last byte
    cdef int longest  # of the readings
    cdef int most_alike  # readings that end in one byte
    cdef uint32_t classes
    cdef uint32_t* class_of  # by tile number; ANY_TILE for a hole
