cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t

from gridwords._kernels.core.match_log cimport MatchLog
from gridwords._kernels.core.grid cimport Grid
from gridwords._kernels.core.runtime cimport Arena, StopCheck
from gridwords._kernels.core.trie cimport Node
from gridwords._kernels.sweep.fallback cimport Fallback
from gridwords._kernels.sweep.wanted cimport WantedWords
from gridwords._kernels.sweep.walks cimport WalkBatch


@cython.final
cdef class Sweeper(Arena):
    cdef MatchLog log
    cdef StopCheck stop_check
    cdef Grid grid
    cdef WantedWords wanted_words
    cdef WalkBatch* batches  # the first is empty: it stands before a word's first tile
    cdef int capacity  # of each batch
    cdef int largest  # batch on the grid in hand
    cdef uint32_t branch  # the node of the one in hand
    cdef int64_t budget  # the count of steps at which the sweep gives that branch up
    cdef bint has_tried_dfs  # when the first budget ran out, which was then extended
    cdef int64_t effort  # for each of those bounded searches
    cdef Fallback fallback  # made when a grid first needs it
    cdef bint too_deep  # a walk reached DEEPEST
    cdef int64_t steps  # taken so far
    cdef int begin(self, Grid grid, WantedWords wanted_words, MatchLog log, check) except -1
    cdef void end(self) noexcept
    cdef int sweep_branch(self, int branch) except -1 nogil
    cdef int descend(
        self, uint32_t child, uint32_t state, WalkBatch* batch, int bytes
    ) except -1 nogil
    cdef int visit(self, uint32_t node, uint32_t state, WalkBatch* batch, int bytes) except -1 nogil
    cdef int start(
        self, uint32_t node, const uint32_t* tile_class, const uint32_t* end, int bytes
    ) except -1 nogil
    cdef inline int step(
        self, uint32_t node, uint8_t code, WalkBatch* batch, int bytes
    ) except -1 nogil
    cdef int step_to_classes(
        self, uint32_t node, const uint32_t* tile_class, const uint32_t* end, WalkBatch* batch,
        int bytes,
    ) except -1 nogil
    cdef inline int arrive(self, uint32_t node, WalkBatch* batch, int bytes) except -1 nogil
    cdef inline uint32_t next_letters(self, uint32_t node) noexcept nogil
    cdef inline int first_size(self, uint32_t node) noexcept nogil
    cdef inline bint is_open(self, uint32_t node) noexcept nogil
    cdef inline int charge(self, int64_t steps) except -1 nogil
    cdef int64_t try_dfs(self, int shortest, int64_t effort) except -1 nogil
    cdef int confirm(self, const Node* node, const WalkBatch* last) except -1 nogil
