"""The main search: depth first over the trie, carrying a batch of walks at each node.

A walk keeps no visited set; it only may not step straight back. Where a word ends, its walks
are retraced until one uses no cell twice. On a repetitive board walks multiply without bound.
So when a first budget runs out, the missing words are tried one at a time, the cheap way; the sweep
goes on for as long as tracing the rest would take, and then hands them over.
"""

cimport cython
from libc.stdint cimport uint64_t

from gridwords._kernels.core.grid cimport Step
from gridwords._kernels.core.kinds cimport KindTrie, follow, has_choices, letter_bit
from gridwords._kernels.core.moves cimport FORWARD
from gridwords._kernels.core.runtime cimport Walk, Walks, prefetch, simd, spend
from gridwords._kernels.core.trie cimport ROOT, TURN, Node, first_key, last_key, prefetch_subtree
from gridwords._kernels.sweep.targets cimport ANYTHING, MIRRORED, is_anchored, word_for
from gridwords._kernels.sweep.walks cimport (
    add_starts, advance, keep_kinds, keep_unvisited, keeps_roles, narrow, pad, retrace,
    set_heading, swap_halves, turn_back,
)
from gridwords._kernels.trace.dive cimport STEPS_A_DIVE

cdef enum:
    LARGEST_BATCH = 1 << 14  # walks; half as many stay in cache, but starve the deep nodes
    SPARSE = 4  # the `thinning` from which that matters more, in an anchored trie
    OVERRUN = 144  # entries that `select` may touch past a batch's capacity
    DEEPEST = 96  # bytes of a key; bounds the recursion, and so the use of the thread's stack
    NODES_A_CELL = 32  # a branch up to this size is mostly visited, so it is fetched whole
    STEPS_A_CELL = 16  # a branch's first budget, with the next; ordinary boards need far less
    STEPS_A_KEY = 64
    STEPS_A_DENSE_KEY = 8  # all of it where walks multiply, since a dive then mostly succeeds
    STEPS_A_CALL = 8  # what a batch costs however few its walks


@cython.final
cdef class Sweeper(Arena):
    """One thread's scratch and finds. `check` is called now and then, and may raise."""

    def __init__(self, Py_ssize_t longest, Py_ssize_t board_cells, FindLog log, check):
        cdef int depth, first, depths = min(longest + 1, DEEPEST) + 2
        self.capacity = min(max(board_cells, 64), <int>LARGEST_BATCH)
        cdef int room = self.capacity + OVERRUN
        self.log, self.watch = log, Watch(check)
        self.batches = <Batch*>self.zeros(depths, sizeof(Batch))
        cdef Walk* walks = <Walk*>self.empty(depths * room, sizeof(Walk))
        cdef uint64_t* around = <uint64_t*>self.empty(depths * room, sizeof(uint64_t))
        cdef uint32_t* origins = <uint32_t*>self.empty(depths * room, sizeof(uint32_t))
        for depth in range(depths):
            first = depth * room
            self.batches[depth].walks = Walks(walks + first, around + first, origins + first, 0)
        self.batches[1].met = ANYTHING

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
        if not self.targets.needs[child]:
            return 0
        cdef int64_t keys = last_key(nodes, child) + 1 - first_key(nodes, child)
        cdef int64_t steps = STEPS_A_CELL * <int64_t>self.grid.size + STEPS_A_KEY * keys
        self.effort = min(steps // keys, <int64_t>STEPS_A_DIVE)
        if self.grid.thinning == 0:
            steps, self.effort = STEPS_A_DENSE_KEY * keys, STEPS_A_DIVE
        cdef bint is_sparse = self.grid.thinning >= SPARSE and is_anchored(self.targets)
        self.largest = min(self.capacity, LARGEST_BATCH if is_sparse else LARGEST_BATCH // 2)
        self.branch, self.budget = child, self.steps + steps
        self.has_dived = self.too_deep = False
        set_heading(self.batches, self.grid, FORWARD)
        set_heading(self.batches + 1, self.grid, FORWARD)
        if not is_anchored(self.targets):  # those tries would only drive the board out of cache
            prefetch_subtree(nodes, child, NODES_A_CELL * <int64_t>self.grid.size)
        self.descend(child, ROOT, self.batches, 1)
        if self.too_deep and not self.has_dived:
            self.dive(DEEPEST - 2, STEPS_A_DIVE)
        if self.too_deep or self.steps > self.budget:
            self.handover.trace()
        return 0

    cdef int visit(self, uint32_t node, uint32_t state, Batch* batch, int bytes) except -1 nogil:
        """Go on from a node, between two tiles if `state` is ROOT, else inside one."""
        cdef const Node* nodes = self.targets.trie.nodes
        cdef const Node* here = nodes + node
        cdef uint32_t* needs = self.targets.needs
        cdef uint32_t child, left = self.targets.key_needs[here.key] if here.is_terminal else 0
        cdef bint may_be_plain = state == ROOT and bytes < DEEPEST
        cdef uint8_t code
        if left and state == ROOT and self.confirm(here, batch):
            left = 0
        for child in range(here.first_child, here.first_child + here.children):
            if needs[child]:
                code = batch.kind_trie.plain_codes[nodes[child].label]
                if code and may_be_plain:
                    self.step(child, code, batch, bytes + 1)
                else:
                    self.descend(child, state, batch, bytes + 1)
                left |= needs[child]
        needs[node] = left
        return 0

    cdef int descend(self, uint32_t child, uint32_t state, Batch* batch, int bytes) except -1 nogil:
        """Read a child's byte with the tiles that it ends, and those that it continues."""
        cdef const KindTrie* kind_trie = batch.kind_trie
        cdef uint8_t label = self.targets.trie.nodes[child].label
        if bytes > DEEPEST:
            self.too_deep = True
            return 0
        if state == ROOT and label == TURN:
            turn_back(self.grid, self.batches, batch, self.targets.needs[child])
            return self.arrive(child, batch + 1, bytes) if batch[1].walks.count else 0
        if state == ROOT and label == MIRRORED:
            return self.visit(child, ROOT, batch, bytes)
        state = follow(kind_trie, state, label)
        if state == ROOT:
            return 0
        cdef const uint32_t* kinds = kind_trie.kinds + kind_trie.kind_starts[state]
        cdef const uint32_t* end = kind_trie.kinds + kind_trie.kind_starts[state + 1]
        if batch == self.batches:
            self.start(child, kinds, end, bytes)
        else:
            self.step_to_kinds(child, kinds, end, batch, bytes)
        return self.visit(child, state, batch, bytes) if kind_trie.nodes[state].children else 0

    cdef int start(
        self, uint32_t node, const uint32_t* kind, const uint32_t* end, int bytes
    ) except -1 nogil:
        """Start walks on the cells of some kinds, which the grid lists by kind."""
        cdef Walks* first = &self.batches[1].walks
        cdef const uint32_t* starts = self.grid.kind_starts
        cdef int more, at, used = 0, wanted = self.first_size(node)
        cdef uint32_t beside
        while kind < end and self.is_open(node):
            first.count, beside = 0, self.next_letters(node)
            while kind < end and first.count < wanted:
                at = starts[kind[0]] + used
                more = min(wanted - first.count, <int>starts[kind[0] + 1] - at)
                add_starts(self.grid, first, at, more, beside)
                used += more
                if at + more == <int>starts[kind[0] + 1]:
                    kind, used = kind + 1, 0
            if first.count:
                self.arrive(node, self.batches + 1, bytes)
            wanted = min(self.largest, 4 * wanted)
        return 0

    cdef inline int step(
        self, uint32_t node, uint8_t code, Batch* batch, int bytes
    ) except -1 nogil:
        """Extend a batch's walks to the cells of a plain letter, a batch at a time."""
        cdef Batch* ahead = batch + 1
        cdef int used = 0, wanted = self.first_size(node)
        cdef uint32_t needs, first_child = self.targets.trie.nodes[node].first_child
        prefetch(self.targets.trie.nodes + first_child)
        prefetch(self.targets.needs + first_child)
        while used < batch.walks.count and self.is_open(node):
            needs = narrow(batch, self.targets.needs[node])
            ahead.walks.count = simd.select(
                &batch.walks, &used, code, needs, ahead.walks.origins, wanted
            )
            if not ahead.walks.count:
                break
            advance(self.grid, batch)
            self.arrive(node, ahead, bytes)
            wanted = min(self.largest, 4 * wanted)
        return 0

    cdef int step_to_kinds(
        self, uint32_t node, const uint32_t* kind, const uint32_t* end, Batch* batch, int bytes
    ) except -1 nogil:
        """As `step`, for any tiles."""
        cdef Walks* ahead = &batch[1].walks
        cdef int used = 0, wanted = self.first_size(node), hits, alike
        cdef const uint8_t* code_of = self.grid.kinds.codes
        cdef uint32_t* origins
        cdef uint32_t needs
        while kind < end and self.is_open(node):
            ahead.count, needs = 0, narrow(batch, self.targets.needs[node])
            while kind < end and ahead.count < wanted:
                origins = ahead.origins + ahead.count
                alike = end - kind if kind[0] >= self.grid.kinds.first_pooled else 1
                hits = simd.select(
                    &batch.walks, &used, code_of[kind[0]], needs, origins, wanted - ahead.count
                )
                if self.grid.cell_kinds:
                    hits = keep_kinds(self.grid, batch, origins, hits, kind, alike)
                if has_choices(self.grid.kinds, kind[0]) and not self.grid.moves.reuse:
                    hits = keep_unvisited(self.grid, self.batches, batch, origins, hits)
                ahead.count += hits
                if used >= batch.walks.count:
                    kind, used = kind + alike, 0
            if ahead.count:
                advance(self.grid, batch)
                self.arrive(node, batch + 1, bytes)
                wanted = min(self.largest, 4 * wanted)
        return 0

    cdef inline int arrive(self, uint32_t node, Batch* batch, int bytes) except -1 nogil:
        pad(&batch.walks)
        self.charge(STEPS_A_CALL + batch.walks.count)
        return self.visit(node, ROOT, batch, bytes)

    cdef inline uint32_t next_letters(self, uint32_t node) noexcept nogil:
        """The bits of those that missing words have after a node; ANYTHING unless all are plain."""
        cdef const Node* nodes = self.targets.trie.nodes
        cdef const uint8_t* codes = self.grid.kinds.tries[<int>FORWARD].plain_codes
        cdef uint32_t child, first = nodes[node].first_child
        cdef uint32_t letters = ANYTHING if nodes[node].is_terminal else 0
        for child in range(first, first + nodes[node].children):
            if self.targets.needs[child]:
                letters |= letter_bit(nodes[child].label) if codes[nodes[child].label] else ANYTHING
        return letters

    cdef inline int first_size(self, uint32_t node) noexcept nogil:
        """A few walks mostly settle a shallow subtree, so its first batch is small."""
        cdef int halvings = self.grid.thinning * self.targets.trie.nodes[node].height // 2
        return min(self.largest, 2 << min(halvings, 16))

    cdef inline bint is_open(self, uint32_t node) noexcept nogil:
        return self.targets.needs[node] != 0 and self.steps <= self.budget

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

    cdef int confirm(self, const Node* node, const Batch* last) except -1 nogil:
        """Log the first walk of a batch that is a path, and say whether there was one."""
        cdef Step path[DEEPEST]
        cdef int walk, turn, length = last - self.batches - (last.turn > 0)
        cdef uint32_t word = word_for(self.targets, node.key)
        prefetch(self.log.lengths + word)
        for walk in range(last.walks.count):
            if not retrace(self.grid, self.batches, last, walk, path, length):
                continue
            turn = last.turn - 1 if last.turn else length
            if node.label == MIRRORED:
                turn = swap_halves(path, length, turn)
            if keeps_roles(self.grid, path, length, turn):
                self.targets.key_needs[node.key] = 0
                self.log.add_path(word, self.grid, path, length, turn)
                return True
        self.charge(last.walks.count * length)
        return False
