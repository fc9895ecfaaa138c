"""The main search: depth first over the trie, carrying a batch of walks at each node.

A walk keeps no visited set; it only may not step straight back. Where a word ends, its walks
are retraced until one uses no cell twice. On a repetitive board walks multiply without bound.
So the sweep has a budget. When that runs out, each missing word gets a bounded depth-first search.
The sweep then gets a second budget, the estimated cost of tracing the words that are still missing.
When that runs out too, the tracer takes them.
"""

cimport cython
from libc.stdint cimport uint64_t

from gridwords._kernels.core.grid cimport Step
from gridwords._kernels.core.tile_classes cimport ReadingTrie, follow, has_choices, letter_bit
from gridwords._kernels.core.moves cimport FORWARD
from gridwords._kernels.core.runtime cimport Walk, Walks, prefetch, simd, count_steps
from gridwords._kernels.core.trie cimport ROOT, TURN, Node, first_key, last_key, prefetch_subtree
from gridwords._kernels.sweep.wanted cimport ANYTHING, MIRRORED, is_anchored, word_for
from gridwords._kernels.sweep.walks cimport (
    add_starts, advance, keep_classes, keep_unvisited, keeps_positions, narrow, pad, retrace,
    set_heading, swap_halves, turn_back,
)
from gridwords._kernels.trace.bounded_dfs cimport STEPS_PER_DFS

cdef enum:
    LARGEST_BATCH = 1 << 14  # walks; a quarter as many stay in cache, but starve the deep nodes
    SPARSE = 4  # the `walk_decay` from which that matters more
    OVERRUN = 144  # entries that `select` may touch past a batch's capacity
    DEEPEST = 96  # bytes of a key; bounds the recursion, and so the use of the thread's stack
    NODES_PER_CELL = 32  # a branch up to this size is mostly visited, so it is fetched whole
    STEPS_PER_CELL = 16  # a branch's first budget, with the next; ordinary boards need far less
    STEPS_PER_KEY = 64
    STEPS_PER_DENSE_KEY = 8  # the whole budget where walks multiply: a plain DFS does better
    STEPS_PER_CALL = 8  # what a batch costs however few its walks


@cython.final
cdef class Sweeper(Arena):
    """One thread's scratch, for any list and any board."""

    def __init__(self):
        cdef int room = (DEEPEST + 2) * (LARGEST_BATCH + OVERRUN)
        self.batches = <WalkBatch*>self.zeros(DEEPEST + 2, sizeof(WalkBatch))
        self.batches[0].walks = Walks(
            <Walk*>self.empty(room, sizeof(Walk)),
            <uint64_t*>self.empty(room, sizeof(uint64_t)),
            <uint32_t*>self.empty(room, sizeof(uint32_t)),
            0,
        )
        self.batches[1].met = ANYTHING

    def sweep(self, Grid grid not None, WantedWords words not None, branches, MatchLog log, check):
        """Log the wanted words that are on a grid, from a range of the trie's branches. Return the
        number of steps. `check` is called now and then, and may raise."""
        cdef int branch, first = branches.start, end = branches.stop
        self.begin(grid, words, log, check)
        with nogil:
            for branch in range(first, end):
                self.sweep_branch(branch)
        self.end()
        return self.steps

    cdef int begin(self, Grid grid, WantedWords wanted_words, MatchLog log, check) except -1:
        cdef Walks all = self.batches[0].walks
        cdef int depth, first
        self.grid, self.wanted_words, self.log = grid, wanted_words, log
        self.stop_check, self.steps = StopCheck(check), 0
        self.capacity = min(max(grid.rows * grid.columns, 64), <int>LARGEST_BATCH)
        for depth in range(1, DEEPEST + 2):
            first = (depth - 1) * (self.capacity + OVERRUN)
            self.batches[depth].walks = Walks(
                all.at + first, all.around + first, all.origins + first, 0
            )
        return 0

    cdef void end(self) noexcept:
        """Scratch outlives a search, but must not keep its board or its words alive."""
        self.grid, self.wanted_words, self.log = None, None, None
        self.fallback, self.stop_check = None, None

    cdef int sweep_branch(self, int branch) except -1 nogil:
        cdef const Node* nodes = self.wanted_words.trie.nodes
        cdef uint32_t child = nodes[ROOT].first_child + branch
        if not self.wanted_words.preceding[child]:
            return 0
        cdef int64_t keys = last_key(nodes, child) + 1 - first_key(nodes, child)
        cdef int64_t steps = STEPS_PER_CELL * <int64_t>self.grid.size + STEPS_PER_KEY * keys
        self.effort = min(steps // keys, <int64_t>STEPS_PER_DFS)
        if self.grid.walk_decay == 0:
            steps, self.effort = STEPS_PER_DENSE_KEY * keys, STEPS_PER_DFS
        cdef bint is_sparse = self.grid.walk_decay >= SPARSE
        self.largest = min(self.capacity, LARGEST_BATCH if is_sparse else LARGEST_BATCH // 4)
        self.branch, self.budget = child, self.steps + steps
        self.has_tried_dfs = self.too_deep = False
        set_heading(self.batches, self.grid, FORWARD)
        set_heading(self.batches + 1, self.grid, FORWARD)
        if not is_anchored(self.wanted_words):  # those tries would drive the board out of cache
            prefetch_subtree(nodes, child, NODES_PER_CELL * <int64_t>self.grid.size)
        self.descend(child, ROOT, self.batches, 1)
        if self.too_deep and not self.has_tried_dfs:
            self.try_dfs(DEEPEST - 2, STEPS_PER_DFS)
        if self.too_deep or self.steps > self.budget:
            self.fallback.trace()
        return 0

    cdef int visit(
        self, uint32_t node, uint32_t state, WalkBatch* batch, int bytes
    ) except -1 nogil:
        """Go on from a node, between two tiles if `state` is ROOT, else inside one."""
        cdef const Node* nodes = self.wanted_words.trie.nodes
        cdef const Node* here = nodes + node
        cdef uint32_t* preceding = self.wanted_words.preceding
        cdef uint32_t left = self.wanted_words.key_preceding[here.key] if here.is_terminal else 0
        cdef uint32_t child
        cdef bint may_be_plain = state == ROOT and bytes < DEEPEST
        cdef uint8_t code
        if left and state == ROOT and self.confirm(here, batch):
            left = 0
        for child in range(here.first_child, here.first_child + here.children):
            if preceding[child]:
                code = batch.reading_trie.plain_codes[nodes[child].label]
                if code and may_be_plain:
                    self.step(child, code, batch, bytes + 1)
                else:
                    self.descend(child, state, batch, bytes + 1)
                left |= preceding[child]
        preceding[node] = left
        return 0

    cdef int descend(
        self, uint32_t child, uint32_t state, WalkBatch* batch, int bytes
    ) except -1 nogil:
        """Read a child's byte with the tiles that it ends, and those that it continues."""
        cdef const ReadingTrie* reading_trie = batch.reading_trie
        cdef uint8_t label = self.wanted_words.trie.nodes[child].label
        if bytes > DEEPEST:
            self.too_deep = True
            return 0
        if state == ROOT and label == TURN:
            turn_back(self.grid, self.batches, batch, self.wanted_words.preceding[child])
            return self.arrive(child, batch + 1, bytes) if batch[1].walks.count else 0
        if state == ROOT and label == MIRRORED:
            return self.visit(child, ROOT, batch, bytes)
        state = follow(reading_trie, state, label)
        if state == ROOT:
            return 0
        cdef const uint32_t* classes = reading_trie.classes + reading_trie.class_starts[state]
        cdef const uint32_t* end = reading_trie.classes + reading_trie.class_starts[state + 1]
        if batch == self.batches:
            self.start(child, classes, end, bytes)
        else:
            self.step_to_classes(child, classes, end, batch, bytes)
        return self.visit(child, state, batch, bytes) if reading_trie.nodes[state].children else 0

    cdef int start(
        self, uint32_t node, const uint32_t* tile_class, const uint32_t* end, int bytes
    ) except -1 nogil:
        """Start walks on the cells of some classes, which the grid lists by class."""
        cdef Walks* first = &self.batches[1].walks
        cdef const uint32_t* starts = self.grid.class_starts
        cdef int more, at, used = 0, wanted = self.first_size(node)
        cdef uint32_t beside
        while tile_class < end and self.is_open(node):
            first.count, beside = 0, self.next_letters(node)
            while tile_class < end and first.count < wanted:
                at = starts[tile_class[0]] + used
                more = min(wanted - first.count, <int>starts[tile_class[0] + 1] - at)
                add_starts(self.grid, first, at, more, beside)
                used += more
                if at + more == <int>starts[tile_class[0] + 1]:
                    tile_class, used = tile_class + 1, 0
            if first.count:
                self.arrive(node, self.batches + 1, bytes)
            wanted = min(self.largest, 4 * wanted)
        return 0

    cdef inline int step(
        self, uint32_t node, uint8_t code, WalkBatch* batch, int bytes
    ) except -1 nogil:
        """Extend a batch's walks to the cells of a plain letter, a batch at a time."""
        cdef WalkBatch* ahead = batch + 1
        cdef int used = 0, wanted = self.first_size(node)
        cdef uint32_t preceding, first_child = self.wanted_words.trie.nodes[node].first_child
        prefetch(self.wanted_words.trie.nodes + first_child)
        prefetch(self.wanted_words.preceding + first_child)
        while used < batch.walks.count and self.is_open(node):
            preceding = narrow(batch, self.wanted_words.preceding[node])
            ahead.walks.count = simd.select(
                &batch.walks, &used, code, preceding, ahead.walks.origins, wanted
            )
            if not ahead.walks.count:
                break
            advance(self.grid, batch)
            self.arrive(node, ahead, bytes)
            wanted = min(self.largest, 4 * wanted)
        return 0

    cdef int step_to_classes(
        self, uint32_t node, const uint32_t* tile_class, const uint32_t* end, WalkBatch* batch,
        int bytes,
    ) except -1 nogil:
        """As `step`, for any tiles."""
        cdef Walks* ahead = &batch[1].walks
        cdef int used = 0, wanted = self.first_size(node), hits, alike
        cdef const uint8_t* code_of = self.grid.classes.codes
        cdef uint32_t* origins
        cdef uint32_t preceding
        while tile_class < end and self.is_open(node):
            ahead.count, preceding = 0, narrow(batch, self.wanted_words.preceding[node])
            while tile_class < end and ahead.count < wanted:
                origins = ahead.origins + ahead.count
                alike = end - tile_class if tile_class[0] >= self.grid.classes.first_pooled else 1
                hits = simd.select(
                    &batch.walks, &used, code_of[tile_class[0]], preceding, origins,
                    wanted - ahead.count,
                )
                if self.grid.cell_classes:
                    hits = keep_classes(self.grid, batch, origins, hits, tile_class, alike)
                if has_choices(self.grid.classes, tile_class[0]) and not self.grid.moves.reuse:
                    hits = keep_unvisited(self.grid, self.batches, batch, origins, hits)
                ahead.count += hits
                if used >= batch.walks.count:
                    tile_class, used = tile_class + alike, 0
            if ahead.count:
                advance(self.grid, batch)
                self.arrive(node, batch + 1, bytes)
                wanted = min(self.largest, 4 * wanted)
        return 0

    cdef inline int arrive(self, uint32_t node, WalkBatch* batch, int bytes) except -1 nogil:
        pad(&batch.walks)
        self.charge(STEPS_PER_CALL + batch.walks.count)
        return self.visit(node, ROOT, batch, bytes)

    cdef inline uint32_t next_letters(self, uint32_t node) noexcept nogil:
        """The bits of those that missing words have after a node; ANYTHING unless all are plain."""
        cdef const Node* nodes = self.wanted_words.trie.nodes
        cdef const uint8_t* codes = self.grid.classes.tries[<int>FORWARD].plain_codes
        cdef uint32_t child, first = nodes[node].first_child
        cdef uint32_t letters = ANYTHING if nodes[node].is_terminal else 0
        for child in range(first, first + nodes[node].children):
            if self.wanted_words.preceding[child]:
                letters |= letter_bit(nodes[child].label) if codes[nodes[child].label] else ANYTHING
        return letters

    cdef inline int first_size(self, uint32_t node) noexcept nogil:
        """A few walks mostly settle a shallow subtree, so its first batch is small."""
        cdef int halvings = self.grid.walk_decay * self.wanted_words.trie.nodes[node].height // 2
        return min(self.largest, 2 << min(halvings, 16))

    cdef inline bint is_open(self, uint32_t node) noexcept nogil:
        return self.wanted_words.preceding[node] != 0 and self.steps <= self.budget

    cdef inline int charge(self, int64_t steps) except -1 nogil:
        self.steps += steps
        if self.steps > self.budget and not self.has_tried_dfs:
            self.budget, self.has_tried_dfs = self.steps - 1 + self.try_dfs(0, self.effort), True
        return count_steps(self.stop_check, steps)

    cdef int64_t try_dfs(self, int shortest, int64_t effort) except -1 nogil:
        if self.fallback is None:
            with gil:
                self.fallback = Fallback(self.grid, self.wanted_words, self.log, self.stop_check)
        return self.fallback.try_dfs(self.branch, shortest, effort)

    cdef int confirm(self, const Node* node, const WalkBatch* last) except -1 nogil:
        """Log the first walk of a batch that is a path, and say whether there was one."""
        cdef Step path[DEEPEST]
        cdef int walk, turn, length = last - self.batches - (last.turn > 0)
        cdef uint32_t word = word_for(self.wanted_words, node.key)
        prefetch(self.log.lengths + word)
        for walk in range(last.walks.count):
            if not retrace(self.grid, self.batches, last, walk, path, length):
                continue
            turn = last.turn - 1 if last.turn else length
            if node.label == MIRRORED:
                turn = swap_halves(path, length, turn)
            if keeps_positions(self.grid, path, length, turn):
                self.wanted_words.key_preceding[node.key] = 0
                self.log.add_path(word, self.grid, path, length, turn)
                return True
        self.charge(last.walks.count * length)
        return False
