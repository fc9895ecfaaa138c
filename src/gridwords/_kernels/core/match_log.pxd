cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t

from gridwords._kernels.core.grid cimport Grid, Step
from gridwords._kernels.core.runtime cimport Arena
from gridwords._kernels.core.scoring cimport Scoring

cdef struct Match:  # laid out as MATCH_DTYPE
    uint32_t word
    uint32_t length  # in letters
    int64_t points
    int64_t start  # the first cell, as row * columns + column in the whole board
    int64_t first_move  # where its moves start; NO_MOVE ends them

cdef struct Stats:  # of one board's matches; laid out as STATS_DTYPE
    int64_t score
    int64_t words
    int64_t longest


@cython.final
cdef class MatchLog(Arena):
    cdef Scoring scoring
    cdef const uint32_t* lengths  # by word
    cdef bytearray match_block, move_block  # handed over whole, since a copy would take a while
    cdef Match* matches
    cdef uint8_t* moves
    cdef Py_ssize_t count, room, move_count, move_room, last_count
    cdef int64_t score
    cdef int reserve(self, int matches, int moves) except -1 nogil
    cdef void add(
        self, uint32_t word, uint32_t length, int64_t points, int64_t start, int cells
    ) noexcept nogil
    cdef int add_path(
        self, uint32_t word, Grid grid, const Step* path, int cells, int turn
    ) except -1 nogil
    cdef void set_points(self, Py_ssize_t place, int64_t points) noexcept nogil
    cdef void clear(self) noexcept nogil
    cdef int make_room(self, int matches, int moves) except -1 with gil
