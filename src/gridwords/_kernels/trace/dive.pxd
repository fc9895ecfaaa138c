cimport cython
from libc.stdint cimport int64_t, uint32_t, uint64_t

from gridwords._kernels.core.grid cimport Grid, Step
from gridwords._kernels.core.runtime cimport Arena
from gridwords._kernels.trace.pattern cimport Pattern

cdef enum:
    STEPS_A_DIVE = 1 << 13  # where it is likely to settle the word

cdef enum Outcome:
    ABSENT
    FOUND
    UNSURE

cdef struct Fork:  # what may follow a step
    uint32_t cell  # that moves start from
    uint32_t match  # the next one to try
    uint64_t around  # the codes that a move may lead to
    uint64_t moves  # that are left for the match before, a bit in each one's byte


@cython.final
cdef class Diver(Arena):
    cdef Grid grid
    cdef Pattern pattern
    cdef int* taken  # the tracer's, like the next two
    cdef Step* path
    cdef uint32_t* ends
    cdef Fork* forks  # by depth
    cdef int depth
    cdef int64_t steps  # that the last dive took
    cdef Outcome dive(self, int64_t most_steps) noexcept nogil
    cdef Outcome go_on(self, int64_t most_steps) noexcept nogil
    cdef inline bint can_spare(self, uint32_t kind, uint32_t position) noexcept nogil
    cdef inline void take(self, Step step, uint32_t kind, uint32_t end) noexcept nogil
    cdef inline void take_back(self) noexcept nogil
