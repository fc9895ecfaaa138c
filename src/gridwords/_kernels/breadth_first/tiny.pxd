cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t

from gridwords._kernels.core.match_log cimport Stats
from gridwords._kernels.core.moves cimport Moves
from gridwords._kernels.core.runtime cimport StopCheck, TinyPaths
from gridwords._kernels.core.scoring cimport Scoring
from gridwords._kernels.breadth_first.board cimport PaddedBoard
from gridwords._kernels.breadth_first.tallies cimport WordTallies


@cython.final
cdef class TinySearch:
    cdef TinyPaths paths
    cdef PaddedBoard boards
    cdef WordTallies tallies
    cdef Scoring scoring
    cdef int cell_count
    cdef Stats stats[8]  # of the boards in hand
    cdef int score_all(
        self, Stats* stats, uint8_t* done, Py_ssize_t count, StopCheck stop_check
    ) except -1 nogil
    cdef bint load(self, Py_ssize_t board, int slot) noexcept nogil
    cdef bint search(self, int board_count) noexcept nogil
    cdef inline void add_up(self, uint32_t length) noexcept nogil


cdef bint suits_tiny_search(PaddedBoard boards, Moves moves) noexcept
