"""The main search: depth first over the trie, carrying a batch of walks at each node.

A walk keeps no visited set; it only may not step straight back. Where a word ends, its walks
are retraced until one uses no cell twice. On a repetitive board walks multiply without bound.
So when a first budget runs out, the missing words are tried one at a time, the cheap way; the sweep
goes on for as long as tracing the rest would take, and then hands them over.
"""

cimport cython
from libc.stdint cimport uint8_t

from gridwords._kernels.core.grid cimport Step
from gridwords._kernels.core.kinds cimport HOLE, KindTrie, follow, has_choices
from gridwords._kernels.core.moves cimport FORWARD
from gridwords._kernels.core.runtime cimport prefetch, simd, spend
from gridwords._kernels.core.trie cimport ROOT, TURN, Node, first_key, last_key, prefetch_subtree
from gridwords._kernels.sweep.targets cimport is_wanted, word_for
from gridwords._kernels.sweep.walks cimport (
    add_starts, advance, keep_kinds, keep_unvisited, keeps_roles, set_heading, turn_back
)
from gridwords._kernels.trace.dive cimport STEPS_A_DIVE

cdef enum:
    LARGEST_BATCH = 16384  # walks
    OVERRUN = 80  # entries that `select` may touch past a batch's capacity
    DEEPEST = 96  # bytes of a key; bounds the recursion, and so the use of the thread's stack
    NODES_A_CELL = 32  # a branch up to this size is mostly visited, so it is fetched whole
    SEEN_BITS = 9
    STEPS_A_CELL = 16  # a branch's first budget, with the next; ordinary boards need far less
    STEPS_A_KEY = 64
    STEPS_A_DENSE_KEY = 8  # all of it where walks multiply, since a dive then mostly succeeds
    STEPS_A_CALL = 8  # what a batch costs however few its walks


@cython.final
cdef class Sweeper(Arena):
    """One thread's scratch and finds. `check` is called now and then, and may raise."""

    def __init__(self, Py_ssize_t longest, Py_ssize_t board_cells, FindLog log, check):
        cdef int depth, depths = min(longest + 1, DEEPEST) + 2
        self.capacity = min(max(board_cells, 64), <int>LARGEST_BATCH)
        cdef int room = self.capacity + OVERRUN
        self.log, self.watch = log, Watch(check)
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
        self.turn_to(grid, targets)
        with nogil:
            for branch in range(first, end):
                self.sweep_branch(branch)

    cdef int turn_to(self, Grid grid, Targets targets) except -1:
        if grid is not self.grid:
            self.handover = None
        elif self.handover is not None:
            self.handover.targets = targets
        self.grid, self.targets = grid, targets
        return 0

    cdef int sweep_branch(self, int branch) except -1 nogil:
        cdef const Node* nodes = self.targets.trie.nodes
        cdef uint32_t child = nodes[ROOT].first_child + branch
        if self.targets.spent[child] == self.targets.stamp:
            return 0
        cdef int64_t keys = last_key(nodes, child) + 1 - first_key(nodes, child)
        cdef int64_t steps = STEPS_A_CELL * <int64_t>self.grid.size + STEPS_A_KEY * keys
        self.effort = min(steps // keys, <int64_t>STEPS_A_DIVE)
        if self.grid.thinning == 0:
            steps, self.effort = STEPS_A_DENSE_KEY * keys, STEPS_A_DIVE
        self.branch, self.budget = child, self.steps + steps
        self.has_dived = self.too_deep = False
        set_heading(self.batches, self.grid, FORWARD)
        set_heading(self.batches + 1, self.grid, FORWARD)
        prefetch_subtree(nodes, child, NODES_A_CELL * <int64_t>self.grid.size)
        self.descend(child, ROOT, self.batches, 1)
        if self.too_deep and not self.has_dived:
            self.dive(DEEPEST - 1, STEPS_A_DIVE)
        if self.too_deep or self.steps > self.budget:
            self.handover.trace()
        return 0

    cdef int visit(self, uint32_t node, uint32_t state, Batch* batch, int bytes) except -1 nogil:
        """Go on from a node, between two tiles if `state` is ROOT, else inside one."""
        cdef const Node* here = self.targets.trie.nodes + node
        cdef uint8_t* spent = self.targets.spent
        cdef uint8_t stamp = self.targets.stamp
        cdef bint all_found = not here.is_terminal or not is_wanted(self.targets, here.key)
        cdef uint32_t child
        if not all_found and state == ROOT:
            all_found = self.confirm(here.key, batch)
        for child in range(here.first_child, here.first_child + here.children):
            if spent[child] != stamp:
                self.descend(child, state, batch, bytes + 1)
                all_found &= spent[child] == stamp
        spent[node] = stamp if all_found else spent[node]
        return 0

    cdef int descend(self, uint32_t child, uint32_t state, Batch* batch, int bytes) except -1 nogil:
        """Read a child's byte with the tiles that it ends, and those that it continues."""
        cdef const KindTrie* kind_trie = batch.kind_trie
        cdef uint8_t label = self.targets.trie.nodes[child].label
        cdef const uint32_t* kinds = kind_trie.only_kind + label
        if bytes > DEEPEST:
            self.too_deep = True
            return 0
        if state == ROOT and kinds[0] != HOLE and batch != self.batches:  # a plain letter
            return self.step(child, kinds, kinds + 1, batch, bytes)
        if state == ROOT and label == TURN:
            turn_back(self.grid, self.batches, batch)
            return self.arrive(child, batch + 1, bytes)
        state = follow(kind_trie, state, label)
        if state == ROOT:
            return 0
        kinds = kind_trie.kinds + kind_trie.kind_starts[state]
        cdef const uint32_t* end = kind_trie.kinds + kind_trie.kind_starts[state + 1]
        if batch == self.batches:
            self.start(child, kinds, end, bytes)
        else:
            self.step(child, kinds, end, batch, bytes)
        return self.visit(child, state, batch, bytes) if kind_trie.nodes[state].children else 0

    cdef int start(
        self, uint32_t node, const uint32_t* kind, const uint32_t* end, int bytes
    ) except -1 nogil:
        """Start walks on the cells of some kinds, which the grid lists by kind."""
        cdef Batch* first = self.batches + 1
        cdef const uint32_t* starts = self.grid.kind_starts
        cdef int more, at, used = 0, wanted = self.first_size(node)
        while kind < end and self.is_open(node):
            first.count = 0
            while kind < end and first.count < wanted:
                at = starts[kind[0]] + used
                more = min(wanted - first.count, <int>starts[kind[0] + 1] - at)
                add_starts(self.grid, self.batches, at, more)
                used += more
                if at + more == <int>starts[kind[0] + 1]:
                    kind, used = kind + 1, 0
            if first.count:
                self.arrive(node, first, bytes)
            wanted = min(self.capacity, 4 * wanted)
        return 0

    cdef inline int step(
        self, uint32_t node, const uint32_t* kind, const uint32_t* end, Batch* batch, int bytes
    ) except -1 nogil:
        """Extend a batch's walks to the cells of some kinds, a batch at a time."""
        cdef Batch* ahead = batch + 1
        cdef int used = 0, wanted = self.first_size(node), count, hits, alike
        cdef const uint8_t* code_of = self.grid.kinds.codes
        cdef uint32_t* origins
        prefetch(self.targets.trie.nodes + self.targets.trie.nodes[node].first_child)
        ahead.turn, ahead.kind_trie, ahead.after = batch.turn, batch.kind_trie, batch.after
        while kind < end and self.is_open(node):
            count = 0
            while kind < end and count < wanted:
                origins = ahead.origins + count
                alike = end - kind if kind[0] >= self.grid.kinds.first_pooled else 1
                hits = simd.select(
                    batch.around, batch.count, &used, code_of[kind[0]], origins, wanted - count
                )
                if self.grid.cell_kinds:
                    hits = keep_kinds(self.grid, batch, origins, hits, kind, alike)
                if has_choices(self.grid.kinds, kind[0]) and not self.grid.moves.reuse:
                    hits = keep_unvisited(self.grid, self.batches, batch, origins, hits)
                count += hits
                if used >= batch.count:
                    kind, used = kind + alike, 0
            if count:
                advance(self.grid, batch, count)
                self.arrive(node, ahead, bytes)
                wanted = min(self.capacity, 4 * wanted)
        return 0

    cdef inline int arrive(self, uint32_t node, Batch* batch, int bytes) except -1 nogil:
        self.charge(STEPS_A_CALL + batch.count)
        return self.visit(node, ROOT, batch, bytes)

    cdef inline int first_size(self, uint32_t node) noexcept nogil:
        """A few walks mostly settle a shallow subtree, so its first batch is small."""
        cdef int halvings = self.grid.thinning * self.targets.trie.nodes[node].height // 2
        return min(self.capacity, 2 << min(halvings, 16))

    cdef inline bint is_open(self, uint32_t node) noexcept nogil:
        return self.targets.spent[node] != self.targets.stamp and self.steps <= self.budget

    cdef inline int charge(self, int64_t steps) except -1 nogil:
        self.steps += steps
        if self.steps > self.budget and not self.has_dived:
            self.budget, self.has_dived = self.steps - 1 + self.dive(0, self.effort), True
        return spend(self.watch, steps)

    cdef int64_t dive(self, int shortest, int64_t effort) except -1 nogil:
        if self.handover is None:
            with gil:
                self.handover = Handover(self.grid, self.targets, self.log, self.watch)
        return self.handover.dive(self.branch, shortest, effort)

    cdef int confirm(self, uint32_t key, const Batch* last) except -1 nogil:
        """Log the first walk of a batch that is a path, and say whether there was one."""
        cdef Step path[DEEPEST]
        cdef const Batch* batch
        cdef const Batch* turned = self.batches + last.turn
        cdef int length = last - self.batches - (last.turn > 0)
        cdef int walk, index, at, turn = last.turn - 1 if last.turn else length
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
            if at == 0 and keeps_roles(self.grid, path, length, turn):
                self.targets.found[key] = self.targets.stamp
                self.log.add_path(word_for(self.targets, key), self.grid, path, length, turn)
                return True
        self.charge(last.count * length)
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
