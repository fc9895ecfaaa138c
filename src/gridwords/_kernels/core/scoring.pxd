cimport cython
from libc.stdint cimport int64_t, uint32_t

from gridwords._kernels.core.runtime cimport Arena


@cython.final
cdef class Scoring(Arena):
    cdef uint32_t min_length
    cdef const int64_t* by_length
    cdef uint32_t last  # the greatest length in that table
    cdef int64_t extra  # for each letter beyond it


cdef inline int64_t points_for(Scoring scoring, uint32_t length) noexcept nogil:
    cdef uint32_t listed = min(length, scoring.last)
    if length < scoring.min_length:
        return 0
    return scoring.by_length[listed] + (length - listed) * scoring.extra
