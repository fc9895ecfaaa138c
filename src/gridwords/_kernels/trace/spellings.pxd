cimport cython
from libc.stdint cimport uint8_t, uint32_t

from gridwords._kernels.core.grid cimport Step
from gridwords._kernels.core.runtime cimport Arena
from gridwords._kernels.trace.pattern cimport Pattern


@cython.final
cdef class Spellings(Arena):
    cdef Pattern pattern
    cdef uint32_t* rivals  # positions that other spellings have reached, like the next
    cdef uint32_t* next_rivals
    cdef uint8_t* is_listed  # by position: it is among the next rivals
    cdef double* totals  # by position: the most that a spelling up to there is worth, or -1
    cdef const uint8_t* bonuses  # by cell
    cdef double best_worth(self, const Step* path, int depth) noexcept nogil
    cdef int is_first(self, const Step* path, const uint32_t* ends, int depth) except -1 nogil
    cdef int advance(
        self, uint32_t position, uint32_t tile_class, uint32_t limit, int count
    ) noexcept nogil
