cimport cython
from libc.stdint cimport int64_t, uint32_t, uint64_t

from gridwords._kernels.grid cimport Grid
from gridwords._kernels.runtime cimport Arena, Watch
from gridwords._kernels.targets cimport Targets
from gridwords._kernels.tiles cimport Readings
from gridwords._kernels.trails cimport Trails

cdef struct Batch:  # walks that all spell one prefix; batches form a stack, one for each tile
    uint32_t* cells  # where each walk ends
    uint64_t* around  # the codes that it may step to, a byte for each move
    uint32_t* origins  # 8 * its walk in the batch before + the move from there
    int count
    int turn  # the depth of the batch that turned leftwards, or 0
    const Readings* readings  # of the tiles, in the direction of travel


@cython.final
cdef class Sweeper(Arena):
    cdef readonly Trails trails
    cdef Watch watch
    cdef Grid grid
    cdef Targets targets
    cdef Batch* batches  # the first is empty: it stands before a word's first tile
    cdef int capacity  # of each batch
    cdef int64_t budget  # steps left before the sweep gives up
    cdef bint too_deep  # a walk reached DEEPEST
    cdef uint64_t* seen  # a hash set of one walk's cells
    cdef uint64_t walks_checked
    cdef readonly int64_t steps  # taken so far
    cdef int sweep_branch(self, int branch) except -1 nogil
    cdef int descend(self, uint32_t child, uint32_t state, Batch* batch, int bytes) except -1 nogil
    cdef int visit(self, uint32_t node, uint32_t state, Batch* batch, int bytes) except -1 nogil
    cdef int step(self, uint32_t node, uint32_t kind, Batch* batch, int bytes) except -1 nogil
    cdef int confirm(self, uint32_t key, const Batch* last) except -1 nogil
    cdef inline bint is_new(self, uint32_t cell) noexcept nogil
    cdef int trace_missing(self, uint32_t first, uint32_t end, int shortest) except -1 with gil
