cimport cython
from libc.stdint cimport int64_t, uint32_t, uint64_t

from gridwords._kernels.core.grid cimport Grid, Step
from gridwords._kernels.core.moves cimport Heading
from gridwords._kernels.trace.pattern cimport Pattern
from gridwords._kernels.core.runtime cimport Arena, StopCheck


@cython.final
cdef class Lookahead(Arena):
    cdef Grid grid
    cdef Pattern pattern
    cdef StopCheck stop_check
    cdef Py_ssize_t width  # of a set of cells, in 64-bit words
    cdef uint64_t* of_class  # the cells of each class that the pattern uses
    cdef uint32_t* set_of_match  # by match: which of those sets
    cdef uint64_t* viable  # by position: where a tile may end such that the rest can follow
    cdef uint64_t* possible  # by position: those of them that the path so far can reach
    cdef uint64_t* free
    cdef uint64_t* spare
    cdef uint64_t* given  # cells that the matching has given out
    cdef uint32_t* holder  # by cell: the position that has it
    cdef uint32_t* holding  # by position: the cell that it has
    cdef uint32_t* asked_by  # by position: who wants its cell
    cdef uint32_t* queue
    cdef void confine_run(self, uint32_t spare_set) noexcept nogil
    cdef int refutes(self, const Step* path, int depth, uint32_t position) except -1 nogil
    cdef int look_back(self, uint32_t position) except -1 nogil
    cdef int look_ahead(self, uint32_t position) except -1 nogil
    cdef int give_cell(self, uint32_t position) except -1 nogil
    cdef void spread(self, uint64_t* out, const uint64_t* cells, Heading heading) noexcept nogil


cdef inline bint is_possible(Lookahead lookahead, uint32_t position, uint32_t cell) noexcept nogil:
    return lookahead.possible[position * lookahead.width + (cell >> 6)] >> (cell & 63) & 1


cdef inline int64_t lookahead_size(Grid grid, Pattern pattern) noexcept nogil:
    """The 64-bit words in one set of cells for each position; about its cost in steps, too."""
    return (pattern.length + <int64_t>1) * (grid.size // 64 + 1)
