# Batches of walks, and the loops over them that the sweep inlines.

from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memset

from gridwords._kernels.core.grid cimport Grid, Step, class_at
from gridwords._kernels.core.tile_classes cimport ReadingTrie, may_stand
from gridwords._kernels.core.moves cimport BACKWARD, FORWARD, NO_MOVE, Heading, opposite
from gridwords._kernels.core.runtime cimport Walk, Walks, neighbours, simd
from gridwords._kernels.sweep.wanted cimport ANYTHING

cdef struct WalkBatch:  # batches form a stack, one for each tile
    Walks walks
    uint32_t met  # each walk has one of these letters before it; 0 after the turn
    int turn  # the depth of the batch that turned backward, or 0
    const ReadingTrie* reading_trie  # for the walks' heading, like the next
    const uint64_t* after


cdef inline void set_heading(WalkBatch* batch, Grid grid, Heading heading) noexcept nogil:
    batch.reading_trie = grid.classes.tries + <int>heading
    batch.after = grid.moves.after[<int>heading]


cdef inline void add_starts(
    Grid grid, Walks* walks, int first, int count, uint32_t beside
) noexcept nogil:
    """Add those of some starts that have one of some letters beside them, and look around each."""
    cdef const Walk* starts = grid.starts + first
    cdef const uint8_t* codes = grid.codes
    cdef Walks out = walks[0]
    cdef uint64_t allowed = grid.moves.after[<int>FORWARD][NO_MOVE]
    cdef Py_ssize_t index, kept = out.count, stride = grid.stride
    cdef uint32_t anyway = beside == ANYTHING
    for index in range(count):
        out.at[kept] = starts[index]
        kept += (starts[index].behind & beside | anyway) != 0
    for index in range(out.count, kept):
        out.around[index] = neighbours(codes + out.at[index].cell, stride) & allowed
    walks.count = kept


cdef inline void pad(Walks* walks) noexcept nogil:
    """Leave no move to the walks that `select` reads past the last one."""
    cdef uint64_t* end = walks.around + walks.count
    memset(end, 0, 8 * sizeof(uint64_t))  # in halves, or GCC uses a string instruction, slowly
    memset(end + 8, 0, 8 * sizeof(uint64_t))


cdef inline uint32_t narrow(WalkBatch* batch, uint32_t preceding) noexcept nogil:
    """Begin the next batch, of walks that have one of some letters before them. Return those
    letters, or 0 if every walk is known to have one."""
    cdef WalkBatch* ahead = batch + 1
    ahead.turn, ahead.reading_trie, ahead.after = batch.turn, batch.reading_trie, batch.after
    ahead.met = batch.met & preceding
    return preceding if batch.met & ~preceding else 0


cdef inline void advance(Grid grid, WalkBatch* batch) noexcept nogil:
    simd.advance(&batch.walks, &batch[1].walks, grid.codes, grid.offsets, batch.after)


cdef inline int keep_classes(
    Grid grid, const WalkBatch* batch, uint32_t* hits, int count, const uint32_t* classes,
    int class_count,
) noexcept nogil:
    """Keep the hits on some sorted classes, not on others of their code. Return how many."""
    cdef const uint32_t* nearest
    cdef int index, span, kept = 0
    cdef uint32_t hit, tile_class
    for index in range(count):
        hit = hits[kept] = hits[index]
        tile_class = grid.cell_classes[batch.walks.at[hit >> 3].cell + grid.offsets[hit & 7]]
        nearest, span = classes, class_count
        while span > 1:
            nearest += (nearest[span // 2] <= tile_class) * (span // 2)
            span -= span // 2
        kept += nearest[0] == tile_class
    return kept


cdef inline int keep_unvisited(
    Grid grid, const WalkBatch* batches, const WalkBatch* batch, uint32_t* hits, int count
) noexcept nogil:
    """Drop the hits that revisit a cell, or walks would circle among wildcards for every word."""
    cdef const WalkBatch* earlier
    cdef int index, kept = 0
    cdef uint32_t hit, cell, walk
    cdef bint is_new
    for index in range(count):
        hit = hits[kept] = hits[index]
        earlier, walk, is_new = batch, hit >> 3, True
        cell = batch.walks.at[walk].cell + grid.offsets[hit & 7]
        while earlier > batches + 1:
            walk = earlier.walks.origins[walk] >> 3
            earlier -= 1
            is_new &= earlier.walks.at[walk].cell != cell
        kept += is_new
    return kept


cdef inline void turn_back(
    Grid grid, const WalkBatch* batches, WalkBatch* batch, uint32_t preceding
) noexcept nogil:
    """Fill the next batch with the walks that have a needed letter behind them, now to be
    continued from their first cells."""
    cdef WalkBatch* ahead = batch + 1
    cdef const Walks* starts = &batches[1].walks
    cdef Walks turned = ahead.walks
    cdef const Walk* walks = batch.walks.at
    cdef const WalkBatch* earlier
    cdef uint32_t origin, last
    cdef uint64_t around
    cdef int index
    turned.count = 0
    for index in range(batch.walks.count):
        turned.origins[turned.count] = 8 * index
        turned.count += (walks[index].behind & preceding) != 0
    set_heading(ahead, grid, BACKWARD)
    for index in range(turned.count):
        earlier, origin = batch, turned.origins[index]
        while earlier > batches + 1:
            origin = earlier.walks.origins[origin >> 3]
            earlier -= 1
        last = NO_MOVE if earlier == batch else opposite(origin & 7)
        turned.at[index] = starts.at[origin >> 3]
        if grid.moves.is_symmetric:
            around = starts.around[origin >> 3]
        else:
            around = neighbours(grid.codes + turned.at[index].cell, grid.stride)
        turned.around[index] = around & ahead.after[last]
    ahead.walks.count, ahead.met, ahead.turn = turned.count, 0, ahead - batches


cdef inline bint retrace(
    Grid grid, const WalkBatch* batches, const WalkBatch* batch, uint32_t walk, Step* path,
    int length,
) noexcept nogil:
    """Write a walk's steps, unless it uses a cell twice against the rules."""
    cdef const WalkBatch* turned = batches + batch.turn
    cdef uint64_t bit, seen = 0, no_reuse = 0 if grid.moves.reuse else ~<uint64_t>0
    cdef uint32_t cell, origin
    cdef int later, at = length
    while at:
        cell, origin = batch.walks.at[walk].cell, batch.walks.origins[walk]
        if batch != turned:
            bit = <uint64_t>1 << (<uint32_t>(cell * grid.hash_factor) >> 26)
            for later in range(at, length if seen & bit else at):
                if path[later].cell == cell:
                    return False
            at, seen = at - 1, seen | bit & no_reuse
            path[at] = Step(cell, origin & 7)
        batch, walk = batch - 1, origin >> 3
    return True


cdef inline int swap_halves(Step* path, int length, int turn) noexcept nogil:
    """Make a mirrored word's path the word's own, and return where that turns."""
    reverse(path + 1, path + turn)
    reverse(path + turn, path + length)
    reverse(path + 1, path + length)
    return length - turn + 1


cdef inline void reverse(Step* first, Step* end) noexcept nogil:
    while end - first > 1:
        first[0], (end - 1)[0] = (end - 1)[0], first[0]
        first, end = first + 1, end - 1


cdef inline bint keeps_positions(Grid grid, const Step* path, int length, int turn) noexcept nogil:
    """Whether tiles that start or end a word do. Steps from `turn` on lead backward."""
    cdef int at, first = length - 1 if turn < length else 0
    for at in range(length if grid.classes.has_positions else 0):
        if not may_stand(grid.classes, class_at(grid, path[at].cell), at == first, at == turn - 1):
            return False
    return True
