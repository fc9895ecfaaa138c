cimport cython
from libc.stdint cimport uint8_t, uint32_t

from gridwords._kernels.core.runtime cimport Arena
from gridwords._kernels.trace.pattern cimport Pattern

cdef struct Earned:  # by the first steps of a path
    double letters  # their values, with the letter bonuses
    double multiplier  # the product of the word bonuses
    double extra_letters  # how often those bonuses counted a value again


@cython.final
cdef class Bound(Arena):
    cdef Pattern pattern
    cdef const uint8_t* bonuses  # by cell
    cdef Earned all_bonuses  # if one path could take them all
    cdef Earned* earned  # by depth
    cdef double* rest  # by position: the most that the values from there on add up to
    cdef double top_value  # of one tile
    cdef double best  # the worth to beat
    cdef void set_word(self) noexcept nogil
    cdef double ceiling(self, Earned earned, uint32_t position) noexcept nogil
    cdef bint may_beat(self, int depth, uint32_t cell, const uint32_t* ends) noexcept nogil
