"""Every path that spells the start of a word. Hundreds advance together, a tile at a time.

No path waits for another, so their cache misses overlap, and no branch depends on a plain letter.
Where there are more, the rest wait on their level, so the memory is bounded.
"""

cimport cython
from libc.stdint cimport uint8_t

from gridwords._kernels.core.runtime cimport count_bits, lowest_bit, prefetch, simd
from gridwords._kernels.core.trie cimport ROOT
from gridwords._kernels.breadth_first.board cimport EXACT_CELLS, STARTS_AT_ONCE
from gridwords._kernels.breadth_first.mask_trie cimport LONG, NO_SYMBOL, child_for

cdef enum:
    PATHS_AT_ONCE = 512
    UNUSUAL_COST = 4


@cython.final
cdef class PathTree(Arena):

    def __init__(self):
        self.arrivals = <uint32_t*>self.empty(MOST_PATHS, sizeof(uint32_t))
        self.children = <uint32_t*>self.empty(MOST_PATHS, sizeof(uint32_t))
        self.values = <int64_t*>self.empty(MOST_PATHS, sizeof(int64_t))
        self.reached = <Reach*>self.empty(MOST_PATHS, sizeof(Reach))
        self.open = <uint32_t*>self.empty(MOST_PATHS, sizeof(uint32_t))
        self.words = <uint32_t*>self.empty(MOST_PATHS, sizeof(uint32_t))
        self.reached[EMPTY_PATH].visited = 0

    cdef void reset(self, int most_tiles) noexcept nogil:
        """Begin on the board as it is loaded."""
        self.levels[0] = Level(EMPTY_PATH + 1, 0, self.board.start_count)
        self.tiles, self.most_tiles = 0, min(most_tiles, <int>MOST_TILES)
        self.was_cut = False

    cdef Growth grow(self) noexcept nogil:
        """Continue some waiting paths as far as they go, in the place of those that have ended."""
        cdef Level* level = self.levels + self.tiles
        cdef int count, end_open, most_branches = self.board.most_branches
        while level.next_open == level.end_open:
            if self.tiles == 0:
                return FINISHED
            self.tiles, level = self.tiles - 1, level - 1
        self.grown = self.word_count = 0
        while level.next_open < level.end_open:
            count = min(level.end_open - level.next_open, <int>PATHS_AT_ONCE)
            if 4 * count * <Py_ssize_t>most_branches > MOST_PATHS - level.end:
                # Leave room for longer paths.
                count = max(1, (MOST_PATHS - level.end) // (4 * most_branches))
            if level.end + count * most_branches > MOST_PATHS:
                return OUT_OF_ROOM
            self.count = level.end
            if self.tiles == 0:
                count, end_open = min(count, <int>STARTS_AT_ONCE), 0
                self.start(self.board.starts + level.next_open, count)
            else:
                end_open = level.end_open
                self.extend(self.open + level.next_open, count)
            if self.board.has_long_tiles:
                self.finish_tiles(level.end)
            level.next_open += count
            self.grown += self.count - level.end
            count = self.look_up(level.end, self.open + end_open)
            self.tiles, level = self.tiles + 1, level + 1
            if count and self.tiles == self.most_tiles:
                self.was_cut, count = True, 0
            level[0] = Level(self.count, end_open, end_open + count)
        return GREW

    cdef inline void start(self, const uint32_t* cells, int count) noexcept nogil:
        cdef MaskNode root = self.nodes[ROOT]
        cdef const TileSymbols* tile
        cdef int index
        for index in range(count):
            tile = self.board.tiles[cells[index]]
            if tile.symbol == NO_SYMBOL:
                self.enter(root, tile, cells[index])
                continue
            self.children[self.count] = child_for(root, tile.singles)
            self.arrivals[self.count] = cells[index]
            self.count += (root.symbols & tile.singles) != 0

    cdef inline void extend(self, const uint32_t* paths, int count) noexcept nogil:
        cdef bint is_straight = self.board.moves.straight
        cdef bint is_loose = (
            self.tiles >= EXACT_CELLS
            and max(self.board.rows, self.board.columns) > EXACT_CELLS
            and not (is_straight or self.board.moves.reuse)
        )
        cdef int index, first
        cdef uint32_t path, before
        for index in range(count if is_straight and self.tiles > 1 else 0):
            path = path_of(paths[index])  # close every neighbour but the one straight ahead
            before = self.arrivals[path_of(self.arrivals[path])]
            self.reached[path].visited = ~bit_of(2 * paths[index] - before)
        self.step_to_unvisited(paths, count)
        if is_loose:  # a cell may only share its bit with a visited one, so try those too
            first = self.count
            invert_visited(self.reached, paths, count)
            self.step_to_unvisited(paths, count)
            invert_visited(self.reached, paths, count)
            self.drop_crossings(first)

    cdef inline void step_to_unvisited(self, const uint32_t* paths, int count) noexcept nogil:
        self.count += simd.expand(
            &self.board.layout, self.reached, paths, count, self.children + self.count,
            self.arrivals + self.count,
        )
        if not self.board.is_plain:
            self.enter_unusual_tiles(paths, count)

    cdef void finish_tiles(self, int first) noexcept nogil:
        """The paths from `first` on have read one symbol of a plain tile. Read the rest."""
        cdef const TileSymbols** tiles = self.board.tiles
        cdef const uint32_t* arrivals = self.arrivals
        cdef const MaskNode* nodes = self.nodes
        cdef uint32_t* children = self.children
        cdef uint32_t child, dead_end = self.dead_end
        cdef const uint8_t* symbol
        cdef MaskNode node
        cdef int path
        for path in range(first, self.count):
            symbol = tiles[cell_of(arrivals[path])].rest
            while symbol != NULL and symbol[0] != NO_SYMBOL:
                node = nodes[children[path]]
                child = child_for(node, 1U << symbol[0])
                children[path] = dead_end + (child - dead_end) * (node.symbols >> symbol[0] & 1)
                symbol += 1

    cdef inline int look_up(self, int first, uint32_t* open) noexcept nogil:
        """Read the nodes of the paths from `first` on, list the open ones, and say how many."""
        cdef const MaskNode* nodes = self.nodes
        cdef const uint32_t* arrivals = self.arrivals
        cdef const uint32_t* children = self.children
        cdef const uint32_t* nearby = self.board.nearby
        cdef Reach* reached = self.reached
        cdef uint32_t* words = self.words
        cdef uint64_t visited, no_reuse = 0 if self.board.moves.reuse else ~<uint64_t>0
        cdef Py_ssize_t path, index, count = 0, word_count = self.word_count, end = self.count
        cdef uint32_t arrival, cell
        cdef MaskNode node
        for path in range(first, end):  # a short loop keeps more loads in flight
            prefetch(nodes + children[path])
        for path in range(first, end):  # always write, and keep only what counts
            node, cell = nodes[children[path]], cell_of(arrivals[path])
            words[word_count] = path
            word_count += (node.link & LONG) != 0
            open[count] = <uint32_t>path << 16 | cell
            count += (node.symbols & nearby[cell]) != 0
        if self.board.moves.straight and self.tiles:
            count = self.keep_straight_on(open, count)
        for index in range(count):
            path = path_of(open[index])
            node, arrival = nodes[children[path]], arrivals[path]
            visited = reached[path_of(arrival)].visited | bit_of(arrival) & no_reuse
            reached[path] = Reach(node.symbols, node.link, visited)
        self.word_count = word_count
        return count

    cdef inline int keep_straight_on(self, uint32_t* open, int count) noexcept nogil:
        """A line has just one next cell, so most of them are seen to end without being expanded."""
        cdef const uint32_t* arrivals = self.arrivals
        cdef const uint32_t* children = self.children
        cdef const uint32_t* firsts = self.board.firsts
        cdef const MaskNode* nodes = self.nodes
        cdef uint32_t path, ahead
        cdef int index, kept = 0
        for index in range(count):
            open[kept] = open[index]
            path = path_of(open[index])
            ahead = cell_of(2 * arrivals[path] - arrivals[path_of(arrivals[path])])
            kept += (nodes[children[path]].symbols & firsts[ahead]) != 0
        return kept

    cdef void enter(self, MaskNode node, const TileSymbols* tile, uint32_t arrival) noexcept nogil:
        """Add a path for each reading of a tile that leads on from a node."""
        cdef uint32_t child, bit, singles = node.symbols & tile.singles
        cdef uint32_t firsts = node.symbols & tile.longer_firsts
        cdef const int* group
        cdef const uint8_t* symbol
        cdef int index
        while singles:
            child = child_for(node, singles & ~(singles - 1))
            self.add(child, arrival, tile.values[lowest_bit(singles)])
            singles &= singles - 1
        while firsts:
            bit, firsts = firsts & ~(firsts - 1), firsts & (firsts - 1)
            group = tile.groups + count_bits(tile.longer_firsts & (bit - 1))
            for index in range(group[0], group[1]):
                child, symbol = child_for(node, bit), tile.longer[index].symbols + 1
                while symbol[0] != NO_SYMBOL and self.nodes[child].symbols >> symbol[0] & 1:
                    child, symbol = child_for(self.nodes[child], 1U << symbol[0]), symbol + 1
                if symbol[0] == NO_SYMBOL:
                    self.add(child, arrival, tile.longer[index].value)

    cdef void enter_unusual_tiles(self, const uint32_t* paths, int count) noexcept nogil:
        """Continue paths to the tiles that are not plain, which `expand` passes over."""
        cdef uint32_t arrival, cell, moves
        cdef const uint32_t* nearby = self.board.unusual_nearby
        cdef const Reach* reached = self.reached
        cdef const Reach* reach
        cdef int index
        for index in range(count):
            reach = reached + path_of(paths[index])
            if not reach.symbols & nearby[cell_of(paths[index])]:
                continue
            moves = self.board.unusual_moves[cell_of(paths[index])]
            while moves:
                arrival = paths[index] + self.board.layout.offsets[lowest_bit(moves)]
                cell, moves = cell_of(arrival), moves & (moves - 1)
                if not reach.visited & bit_of(cell):
                    self.enter(MaskNode(reach.symbols, reach.link), self.board.tiles[cell], arrival)

    cdef void drop_crossings(self, int first) noexcept nogil:
        """Drop those of the paths from `first` on whose last cell was used before."""
        cdef uint32_t arrival, earlier
        cdef int path, kept = first
        for path in range(first, self.count):
            arrival = self.arrivals[path]
            earlier = path_of(arrival)
            while earlier != EMPTY_PATH and cell_of(self.arrivals[earlier]) != cell_of(arrival):
                earlier = path_of(self.arrivals[earlier])
            self.arrivals[kept], self.children[kept] = arrival, self.children[path]
            self.values[kept] = self.values[path]
            kept += earlier == EMPTY_PATH
        self.count = kept

    cdef inline void add(self, uint32_t child, uint32_t arrival, int64_t value) noexcept nogil:
        self.values[self.count] = value
        self.children[self.count], self.arrivals[self.count] = child, arrival
        self.count, self.grown = self.count + 1, self.grown + UNUSUAL_COST


cdef inline void invert_visited(Reach* reached, const uint32_t* paths, int count) noexcept nogil:
    cdef int index
    for index in range(count):
        reached[path_of(paths[index])].visited ^= ~<uint64_t>0
