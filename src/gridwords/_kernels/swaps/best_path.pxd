cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

from gridwords._kernels.core.match_log cimport MatchLog
from gridwords._kernels.core.runtime cimport Arena, StopCheck
from gridwords._kernels.swaps.bitboard cimport Bitboard
from gridwords._kernels.swaps.readings cimport Reading

cdef enum:
    MOST_SWAPS = 3
    MOST_BYTES = 255  # of a word

cdef struct Prefix:  # the first so many bytes of the word in hand
    uint64_t* ends  # the cells where it may end: a set for each number of swaps, and each layer
    uint64_t* onward  # likewise the cells that may come next
    const Reading** last  # what its last cell may be read as
    int last_count  # 0 if it ends nowhere
    double most_value  # of its cells, without bonuses, anywhere on the whole board
    double most_on_bonus[MOST_SWAPS + 1]  # by swaps: of a cell that has a letter bonus

cdef struct Step:
    uint32_t cell
    const Reading* reading

cdef struct Suffix:  # the steps that are chosen already, at the end of a word
    int steps
    int swaps_left
    double value  # with letter bonuses
    double multiplier
    double repeats  # how many more times the letter bonuses that are left count a letter

cdef struct SwapRecord:  # of one path; laid out as SWAPS_DTYPE
    uint8_t count
    uint8_t steps[MOST_SWAPS]  # the places in the path
    uint8_t starts[MOST_SWAPS]  # the new letters, as ranges of the word's bytes
    uint8_t ends[MOST_SWAPS]


@cython.final
cdef class BestPaths(Arena):
    cdef MatchLog log
    cdef StopCheck stop_check
    cdef bint reuse
    cdef uint32_t* place_of  # by word: 1 more than its place in the log, or 0
    cdef SwapRecord* swaps  # by place in the log
    cdef Bitboard board
    cdef const Prefix* prefixes
    cdef uint64_t* unused  # the cells that the path in hand may still take
    # For the word in hand:
    cdef Step steps[MOST_BYTES]  # from its last cell backward, like the next
    cdef Step best_steps[MOST_BYTES]
    cdef int best_count  # 0 unless it has a better path than the logged one
    cdef int64_t best_points
    cdef uint32_t length
    cdef int budget  # of swaps
    cdef double needed  # the worth from which a path is better
    cdef int use(self, Bitboard board, const Prefix* prefixes) except -1
    cdef int improve(self, uint32_t word, int bytes, int levels) except -1 nogil
    cdef bint is_long_enough(self, uint32_t word) noexcept nogil
    cdef int swaps_worth_trying(self, uint32_t word, int bytes) noexcept nogil
    cdef int start(self, int bytes) except -1 nogil
    cdef int go_back(self, const Prefix* prefix, uint32_t cell, const Suffix* after) except -1 nogil
    cdef int read_as(
        self, const Prefix* prefix, uint32_t cell, const Reading* reading, int swaps,
        const Suffix* after,
    ) except -1 nogil
    cdef const Reading* reading_of(self, uint32_t cell, int steps) noexcept nogil
    cdef void keep_if_better(self, int count, double worth) noexcept nogil
    cdef int log_best(self, uint32_t word) except -1 nogil
