cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

from gridwords._kernels.core.grid cimport Grid, Step
from gridwords._kernels.core.runtime cimport Arena
from gridwords._kernels.trace.pattern cimport Match, Pattern

cdef enum:
    STEPS_PER_DFS = 1 << 13  # where it is likely to settle the word

cdef enum Outcome:
    ABSENT
    FOUND
    UNSURE

cdef struct Choice:  # the ways to take one step
    uint32_t cell  # that moves start from
    uint64_t around  # the codes of the free cells that a move may lead to
    const Match* match  # the one in hand
    const Match* last_match
    uint64_t moves  # that are left for the one in hand, a bit in each one's byte


@cython.final
cdef class BoundedDfs(Arena):
    cdef Grid grid
    cdef Pattern pattern
    cdef uint8_t* taken  # by cell: all ones, or 0
    cdef Step* path  # the tracer's, like the next
    cdef uint32_t* ends
    cdef Choice* choices  # by depth
    cdef int depth
    cdef int64_t steps  # that the last bounded search took
    cdef int try_dfs(self, int64_t most_steps) except -1 nogil
    cdef int go_from(self, uint32_t cell, const Match* match, int64_t most_steps) except -1 nogil
