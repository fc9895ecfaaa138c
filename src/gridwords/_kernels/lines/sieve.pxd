cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from gridwords._kernels.core.runtime cimport Arena, Filter

cdef enum:
    FIRST_AXIS = 4  # the moves east, south-west, south and south-east; a mirror has the others
    MOST_BUCKETS = 64

cdef struct Pattern:  # a word, or its mirror image
    const uint8_t* letters
    uint32_t length
    uint32_t word
    bint is_mirrored
    uint32_t axes  # a bit for each move along which it may lie
    uint32_t offset  # of its window: the letters that the filter knows it by
    uint32_t bucket
    uint64_t window  # those letters, a byte each
    uint64_t known  # a byte of ones for each of them, since a short word has fewer
    const Pattern* next  # in its bucket


@cython.final
cdef class Sieve(Arena):
    cdef Filter filter
    cdef const Pattern* buckets[MOST_BUCKETS]
    cdef uint8_t letter_of[256]  # by tile number
    cdef uint32_t axes  # a bit for each along which some pattern may lie
    cdef readonly float cost  # for each line, where a group of buckets costs 1
