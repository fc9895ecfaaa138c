cimport cython
from libc.stdint cimport int32_t, uint8_t, uint16_t, uint64_t

from gridwords._games.covers.geometry cimport MOST_CELLS, Area, Geometry, Place
from gridwords._kernels.core.runtime cimport Arena, StopCheck

cdef enum:
    NO_COVER = 0xFFFF  # in the place of a cost

cdef struct Known:  # of one region; its costs follow it in the table
    Area region
    int32_t pivot  # the cell with the fewest places; -1 if the region has no cover


@cython.final
cdef class Bounds(Arena):
    cdef Geometry board
    cdef StopCheck stop_check
    cdef const Place* places
    cdef int set_size  # 64-bit words, in a set of places
    cdef uint64_t* touching  # by four cells and by each choice of them: the places on any of those
    cdef uint64_t* outside  # the places that leave a region
    cdef int32_t* stack  # lists of places, each a part of the one before
    cdef int smallest  # cells of a place
    cdef int counts  # of words that are told apart, from 0; or 1 if any number will do
    cdef uint8_t* table
    cdef int table_bits, entry_size
    cdef Py_ssize_t entries
    cdef int pivot  # of the smallest region of the last `cheapest`
    cdef int cheapest(self, Area free, int32_t* places, int count, uint16_t* costs) except -1 nogil
    cdef Known* solved(self, Area region, int32_t* places, int count) except NULL nogil
    cdef int gather(self, Area region) noexcept nogil
    cdef Known* entry_for(self, Area region) noexcept nogil
    cdef int renew_table(self) except -1
