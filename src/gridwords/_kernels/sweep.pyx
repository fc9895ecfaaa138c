"""The main search: depth first over the trie, carrying a batch of walks at each node.

A walk keeps no visited set; it only may not step straight back. Where a word ends, its walks
are retraced until one uses no cell twice. On a repetitive board walks multiply without
bound, so the sweep has a budget, and hands what it cannot settle to the tracer.
"""

cimport cython
from libc.stdint cimport int32_t, uint8_t

from gridwords._kernels.grid cimport NO_MOVE, Step, neighbours, supply_of
from gridwords._kernels.lines cimport length_at, line_at
from gridwords._kernels.runtime cimport prefetch, simd, spend
from gridwords._kernels.targets cimport is_wanted, word_for
from gridwords._kernels.tiles cimport HOLE, code_of, follow
from gridwords._kernels.tracer cimport Tracer
from gridwords._kernels.trie cimport ROOT, TURN, Node

cdef enum:
    LARGEST_BATCH = 16384  # walks
    OVERRUN = 80  # entries that `select` may touch past a batch's capacity
    DEEPEST = 96  # bytes of a key; bounds the recursion, and so the use of the thread's stack
    SEEN_BITS = 9
    STEPS_A_CELL = 32  # the budget; ordinary boards use less than a tenth of it
    STEPS_A_WORD = 2048
    STEPS_A_CALL = 8  # what a batch costs however few its walks


@cython.final
cdef class Sweeper(Arena):
    """One thread's scratch and finds. `check` is called now and then, and may raise."""

    def __init__(self, Py_ssize_t longest, Py_ssize_t board_cells, check):
        cdef int depth, depths = min(longest + 1, DEEPEST) + 2
        self.capacity = min(max(board_cells, 64), <int>LARGEST_BATCH)
        cdef int room = self.capacity + OVERRUN
        self.trails, self.watch = Trails(), Watch(check)
        self.seen = <uint64_t*>self.zeros(1 << SEEN_BITS, sizeof(uint64_t))
        self.batches = <Batch*>self.zeros(depths, sizeof(Batch))
        cdef uint32_t* cells = <uint32_t*>self.empty(depths * room, sizeof(uint32_t))
        cdef uint64_t* around = <uint64_t*>self.empty(depths * room, sizeof(uint64_t))
        cdef uint32_t* origins = <uint32_t*>self.empty(depths * room, sizeof(uint32_t))
        for depth in range(depths):
            self.batches[depth].cells = cells + depth * room
            self.batches[depth].around = around + depth * room
            self.batches[depth].origins = origins + depth * room

    def sweep(self, Grid grid not None, Targets targets not None, int first, int end):
        """Log the missing words that are on the grid, from that range of the trie's branches."""
        cdef int branch
        self.grid, self.targets = grid, targets
        with nogil:
            for branch in range(first, end):
                self.sweep_branch(branch)

    cdef int sweep_branch(self, int branch) except -1 nogil:
        cdef const Node* nodes = self.targets.trie.nodes
        cdef uint32_t first, end, child = nodes[ROOT].first_child + branch
        if self.targets.spent[child] == self.targets.stamp:
            return 0
        first, end = first_key(nodes, child), last_key(nodes, child) + 1
        self.budget = STEPS_A_CELL * <int64_t>self.grid.size + STEPS_A_WORD * <int64_t>(end - first)
        self.steps += self.budget
        self.too_deep = False
        self.batches[0].readings = &self.grid.tiles.forward
        self.descend(child, ROOT, self.batches, 1)
        self.steps -= self.budget
        if self.budget < 0 or self.too_deep:
            self.trace_missing(first, end, 0 if self.budget < 0 else DEEPEST - 1)
        return 0

    cdef int visit(self, uint32_t node, uint32_t state, Batch* batch, int bytes) except -1 nogil:
        """Go on from a node, between two tiles if `state` is ROOT, else inside one."""
        cdef const Node* here = self.targets.trie.nodes + node
        cdef uint8_t* spent = self.targets.spent
        cdef uint8_t stamp = self.targets.stamp
        cdef bint all_found = here.key < 0 or not is_wanted(self.targets, here.key)
        cdef uint32_t child
        if not all_found and state == ROOT:
            all_found = self.confirm(here.key, batch)
        for child in range(here.first_child, here.first_child + here.children):
            if spent[child] != stamp:
                self.descend(child, state, batch, bytes + 1)
                all_found &= spent[child] == stamp
        spent[node] = stamp if all_found else 0
        return 0

    cdef int descend(self, uint32_t child, uint32_t state, Batch* batch, int bytes) except -1 nogil:
        """Read a child's byte with every kind of tile that it ends or continues."""
        cdef const Readings* readings = batch.readings
        cdef uint8_t label = self.targets.trie.nodes[child].label
        cdef uint32_t index
        if bytes > DEEPEST:
            self.too_deep = True
        elif state == ROOT and readings.only_kind[label] != HOLE:
            self.step(child, readings.only_kind[label], batch, bytes)
        elif state == ROOT and label == TURN:
            turn_back(self.grid, self.batches, batch)
            self.budget -= batch.count
            self.visit(child, ROOT, batch + 1, bytes)
        else:
            state = follow(readings, state, label)
            if state == ROOT:
                return 0
            for index in range(readings.kind_starts[state], readings.kind_starts[state + 1]):
                self.step(child, readings.kinds[index], batch, bytes)
            if readings.nodes[state].children:
                self.visit(child, state, batch, bytes)
        return 0

    cdef int step(self, uint32_t node, uint32_t kind, Batch* batch, int bytes) except -1 nogil:
        """Extend a batch's walks to the cells of one kind, a batch at a time."""
        cdef Batch* ahead = batch + 1
        cdef const Node* nodes = self.targets.trie.nodes
        cdef int height = nodes[node].height
        prefetch(nodes + nodes[node].first_child)
        prefetch(self.targets.spent + nodes[node].first_child)
        # A few walks mostly settle a shallow subtree, so start with few.
        cdef int wanted = min(self.capacity, 2 << min(3 * height // 2, 16))
        cdef int used = 0, cost
        cdef bint starting = batch == self.batches
        cdef int available = supply_of(self.grid, kind) if starting else batch.count
        while used < available and self.budget >= 0:
            if starting:
                ahead.count = min(wanted, available - used)
                ahead.cells = self.grid.cells + self.grid.kind_starts[kind] + used
                ahead.around = self.grid.around + self.grid.kind_starts[kind] + used
                used += ahead.count
            else:
                ahead.count = simd.select(
                    batch.around, available, &used, code_of(kind), ahead.origins, wanted
                )
                if ahead.count == 0:
                    break
                advance(self.grid, batch, kind)
            cost = STEPS_A_CALL + ahead.count
            self.budget -= cost
            spend(self.watch, cost)
            ahead.turn, ahead.readings = batch.turn, batch.readings
            self.visit(node, ROOT, ahead, bytes)
            if self.targets.spent[node] == self.targets.stamp:
                break
            wanted = min(self.capacity, 4 * wanted)
        return 0

    cdef int confirm(self, uint32_t key, const Batch* last) except -1 nogil:
        """Log the first walk of a batch that is a path, and say whether there was one."""
        cdef Step path[DEEPEST]
        cdef const Batch* batch
        cdef const Batch* turned = self.batches + last.turn
        cdef int length = last - self.batches - (last.turn > 0)
        cdef int walk, index, at
        cdef bint reuse = self.grid.moves.reuse
        for walk in range(last.count):
            self.walks_checked += 1
            batch, index, at = last, walk, length
            while at:
                if batch != turned:
                    if not reuse and not self.is_new(batch.cells[index]):
                        break
                    at -= 1
                    path[at] = Step(batch.cells[index], batch.origins[index] & 7)
                index = batch.origins[index] >> 3
                batch -= 1
            else:
                self.targets.found[key] = self.targets.stamp
                self.trails.add(
                    word_for(self.targets, key), self.grid, path, length,
                    last.turn - 1 if last.turn else length,
                )
                return True
        self.budget -= last.count * length
        spend(self.watch, last.count * length)
        return False

    cdef inline bint is_new(self, uint32_t cell) noexcept nogil:
        """Add a cell to the set. Entries carry their walk's number, so none needs clearing."""
        cdef uint64_t entry = self.walks_checked << 31 | cell
        cdef uint32_t slot = <uint32_t>(cell * 0x9E3779B1U) >> (32 - SEEN_BITS)
        while self.seen[slot] >> 31 == entry >> 31:
            if self.seen[slot] == entry:
                return False
            slot = (slot + 1) & ((1 << SEEN_BITS) - 1)
        self.seen[slot] = entry
        return True

    cdef int trace_missing(self, uint32_t first, uint32_t end, int shortest) except -1 with gil:
        """Settle, one at a time, the missing words of `shortest` bytes or more among some keys."""
        cdef Targets targets = self.targets
        cdef Tracer tracer = Tracer(self.grid, targets.words.longest, self.watch)
        cdef uint32_t key, word
        with nogil:
            for key in range(first, end):
                word = word_for(targets, key)
                if not is_wanted(targets, key) or length_at(targets.words, word) < shortest:
                    continue
                tracer.aim(line_at(targets.words, word), length_at(targets.words, word))
                if tracer.next_path():
                    targets.found[key] = targets.stamp
                    tracer.log(self.trails, word)
        return 0


cdef inline void advance(Grid grid, Batch* batch, uint32_t kind) noexcept nogil:
    """Take the steps that `select` chose for the next batch, and look around each new cell."""
    cdef Batch* ahead = batch + 1
    cdef const uint8_t* codes = grid.codes
    cdef const int32_t* offsets = grid.offsets
    cdef const uint64_t* after = grid.moves.after
    cdef const uint32_t* sources = batch.cells
    cdef uint32_t* origins = ahead.origins
    cdef uint32_t* cells = ahead.cells
    cdef uint64_t* around = ahead.around
    cdef Py_ssize_t index, origin, count = 0, stride = grid.stride
    cdef uint32_t cell
    if grid.kinds:  # a code may have matched another kind that shares it
        for index in range(ahead.count):
            origin = origins[count] = origins[index]
            count += grid.kinds[sources[origin >> 3] + offsets[origin & 7]] == kind
        ahead.count = count
    for index in range(ahead.count):
        origin = origins[index]
        cell = sources[origin >> 3] + offsets[origin & 7]
        cells[index] = cell
        around[index] = neighbours(codes + cell, stride) & after[origin & 7]


cdef void turn_back(Grid grid, const Batch* batches, Batch* batch) noexcept nogil:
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
    for index in range(batch.count):
        cell = earlier.cells[origins[index] >> 3]
        last = NO_MOVE if earlier == batch else 7 - (origins[index] & 7)
        ahead.cells[index] = cell
        ahead.around[index] = neighbours(grid.codes + cell, grid.stride) & grid.moves.after[last]
        origins[index] = 8 * index
    ahead.count, ahead.turn, ahead.readings = batch.count, ahead - batches, &grid.tiles.backward


cdef inline uint32_t first_key(const Node* nodes, uint32_t node) noexcept nogil:
    while nodes[node].key < 0:
        node = nodes[node].first_child
    return nodes[node].key


cdef inline uint32_t last_key(const Node* nodes, uint32_t node) noexcept nogil:
    while nodes[node].children:
        node = nodes[node].first_child + nodes[node].children - 1
    return nodes[node].key
