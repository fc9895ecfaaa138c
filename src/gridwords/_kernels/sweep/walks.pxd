# Batches of walks, and the loops over them that the sweep inlines.

from libc.stdint cimport int32_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy

from gridwords._kernels.core.grid cimport Grid, Step, kind_at, neighbours
from gridwords._kernels.core.kinds cimport KindTrie, may_stand
from gridwords._kernels.core.moves cimport BACKWARD, NO_MOVE, Heading, opposite

cdef struct Batch:  # walks that all spell one prefix; batches form a stack, one for each tile
    uint32_t* cells  # where each walk ends
    uint64_t* around  # the codes that it may step to, a byte for each move
    uint32_t* origins  # 8 * its walk in the batch before + the move from there
    int count
    int turn  # the depth of the batch that turned backward, or 0
    const KindTrie* kind_trie  # for the walks' heading, like the next
    const uint64_t* after


cdef inline void set_heading(Batch* batch, Grid grid, Heading heading) noexcept nogil:
    batch.kind_trie, batch.after = grid.kinds.tries + <int>heading, grid.moves.after[<int>heading]


cdef inline void add_starts(Grid grid, Batch* batches, int at, int count) noexcept nogil:
    """Add some of the grid's listed cells to the first batch. That points into the grid's list
    until a second stretch comes; then it borrows the room of the empty batch before it."""
    cdef Batch* first = batches + 1
    if first.count == 0:
        first.cells, first.around, first.count = grid.cells + at, grid.around + at, count
        return
    if first.cells != batches.cells:
        first.cells = <uint32_t*>memcpy(batches.cells, first.cells, 4 * first.count)
        first.around = <uint64_t*>memcpy(batches.around, first.around, 8 * first.count)
    memcpy(first.cells + first.count, grid.cells + at, 4 * count)
    memcpy(first.around + first.count, grid.around + at, 8 * count)
    first.count += count


cdef inline void advance(Grid grid, Batch* batch, int count) noexcept nogil:
    """Take the steps that `select` chose for the next batch, and look around each new cell."""
    cdef Batch* ahead = batch + 1
    cdef const uint8_t* codes = grid.codes
    cdef const int32_t* offsets = grid.offsets
    cdef const uint64_t* after = batch.after
    cdef const uint32_t* sources = batch.cells
    cdef uint32_t* origins = ahead.origins
    cdef uint32_t* cells = ahead.cells
    cdef uint64_t* around = ahead.around
    cdef Py_ssize_t index, origin, stride = grid.stride
    cdef uint32_t cell
    ahead.count = count
    for index in range(count):
        origin = origins[index]
        cell = sources[origin >> 3] + offsets[origin & 7]
        cells[index] = cell
        around[index] = neighbours(codes + cell, stride) & after[origin & 7]


cdef inline int keep_kinds(
    Grid grid, const Batch* batch, uint32_t* hits, int count, const uint32_t* kinds, int kind_count
) noexcept nogil:
    """Drop the hits on kinds that share a code with some sorted ones; return how many are left."""
    cdef const uint32_t* nearest
    cdef int index, span, kept = 0
    cdef uint32_t hit, kind
    for index in range(count):
        hit = hits[kept] = hits[index]
        kind = grid.cell_kinds[batch.cells[hit >> 3] + grid.offsets[hit & 7]]
        nearest, span = kinds, kind_count
        while span > 1:
            nearest, span = nearest + (nearest[span // 2] <= kind) * (span // 2), span - span // 2
        kept += nearest[0] == kind
    return kept


cdef inline int keep_unvisited(
    Grid grid, const Batch* batches, const Batch* batch, uint32_t* hits, int count
) noexcept nogil:
    """Drop the hits that revisit a cell, or walks would circle among wildcards for every word."""
    cdef const Batch* earlier
    cdef int index, kept = 0
    cdef uint32_t hit, cell, walk
    cdef bint is_new
    for index in range(count):
        hit = hits[kept] = hits[index]
        earlier, walk, is_new = batch, hit >> 3, True
        cell = batch.cells[walk] + grid.offsets[hit & 7]
        while earlier > batches + 1:
            walk = earlier.origins[walk] >> 3
            earlier -= 1
            is_new &= earlier.cells[walk] != cell
        kept += is_new
    return kept


cdef inline void turn_back(Grid grid, const Batch* batches, Batch* batch) noexcept nogil:
    """Fill the next batch with the same walks, now to be continued from their first cells."""
    cdef Batch* ahead = batch + 1
    cdef uint32_t* origins = ahead.origins
    cdef const Batch* earlier = batch
    cdef uint32_t cell, last
    cdef int index
    for index in range(batch.count):
        origins[index] = 8 * index
    while earlier > batches + 1:
        for index in range(batch.count):
            origins[index] = earlier.origins[origins[index] >> 3]
        earlier -= 1
    set_heading(ahead, grid, BACKWARD)
    for index in range(batch.count):
        cell = earlier.cells[origins[index] >> 3]
        last = NO_MOVE if earlier == batch else opposite(origins[index] & 7)
        ahead.cells[index] = cell
        ahead.around[index] = neighbours(grid.codes + cell, grid.stride) & ahead.after[last]
        origins[index] = 8 * index
    ahead.count, ahead.turn = batch.count, ahead - batches


cdef inline bint keeps_roles(Grid grid, const Step* path, int length, int turn) noexcept nogil:
    """Whether tiles that start or end a word do. Steps from `turn` on lead backward."""
    cdef int at, first = length - 1 if turn < length else 0
    for at in range(length if grid.kinds.has_roles else 0):
        if not may_stand(grid.kinds, kind_at(grid, path[at].cell), at == first, at == turn - 1):
            return False
    return True
