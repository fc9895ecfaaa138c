"""Every path from some cells that spells the start of a word. All advance a tile at a time.

No path waits for another, so their cache misses overlap, and no branch depends on a plain letter.
"""

cimport cython
from libc.stdint cimport uint8_t

from gridwords._kernels.core.moves cimport FORWARD, may_take
from gridwords._kernels.core.runtime cimport prefetch, simd
from gridwords._kernels.core.trie cimport ROOT
from gridwords._kernels.small.board cimport EXACT_CELLS
from gridwords._kernels.small.mask_trie cimport LONG, NO_SYMBOL, child_for


@cython.final
cdef class PathTree(Arena):

    def __init__(self):
        self.arrivals = <uint32_t*>self.empty(MOST_PATHS, sizeof(uint32_t))
        self.children = <uint32_t*>self.empty(MOST_PATHS, sizeof(uint32_t))
        self.reached = <Reach*>self.empty(MOST_PATHS, sizeof(Reach))
        self.open = <uint32_t*>self.empty(MOST_PATHS, sizeof(uint32_t))
        self.words = <uint32_t*>self.empty(MOST_PATHS, sizeof(uint32_t))
        self.reached[EMPTY_PATH].visited = 0

    cdef bint grow(self, const uint32_t* starts, int count) noexcept nogil:
        """Replace the paths with those from some cells. False if they are too many or too long."""
        cdef bint is_loose, is_exact = max(self.board.rows, self.board.columns) <= EXACT_CELLS
        cdef int index, tiles, first = EMPTY_PATH + 1
        self.count, self.word_count = first, 0
        if not self.start(starts, count):
            return False
        for tiles in range(1, MOST_TILES + 1):
            count, first = self.look_up(first), self.count
            self.ends[tiles] = first
            if count == 0:
                return True
            if first + 8 * count > MOST_PATHS:
                return False
            is_loose = tiles >= EXACT_CELLS and not is_exact and not self.board.moves.reuse
            for index in range(count if is_loose else 0):
                self.reached[path_of(self.open[index])].visited = 0
            self.count += simd.expand(
                &self.board.layout, self.reached, self.open, count, self.children + first,
                self.arrivals + first,
            )
            if not (self.board.is_plain or self.enter_unusual_tiles(count)):
                return False
            if is_loose:
                self.drop_crossings(first)
        return False

    cdef inline bint start(self, const uint32_t* cells, int count) noexcept nogil:
        cdef MaskNode root = self.nodes[ROOT]
        cdef const Face* face
        cdef int index
        for index in range(count):
            face = self.board.faces[cells[index]]
            if face.symbol != NO_SYMBOL:
                self.children[self.count] = child_for(root, face.singles)
                self.arrivals[self.count] = cells[index]
                self.count += (root.symbols & face.singles) != 0
            elif not self.enter(root, face, cells[index]) or self.count + count > MOST_PATHS:
                return False
        return True

    cdef inline int look_up(self, int first) noexcept nogil:
        """Read the nodes of the paths from `first` on, and return how many are open."""
        cdef const MaskNode* nodes = self.nodes
        cdef const uint32_t* arrivals = self.arrivals
        cdef const uint32_t* children = self.children
        cdef const uint32_t* nearby = self.board.nearby
        cdef Reach* reached = self.reached
        cdef uint32_t* open = self.open
        cdef uint32_t* words = self.words
        cdef uint64_t marks = 0 if self.board.moves.reuse else ~<uint64_t>0
        cdef Py_ssize_t path, count = 0, word_count = self.word_count
        cdef uint32_t arrival
        cdef MaskNode node
        for path in range(first, self.count):  # a short loop keeps more loads in flight
            prefetch(nodes + children[path])
        for path in range(first, self.count):  # always write, and keep only what counts
            node, arrival = nodes[children[path]], arrivals[path]
            reached[path] = Reach(
                node.symbols, node.link, reached[path_of(arrival)].visited | bit_of(arrival) & marks
            )
            words[word_count] = path
            word_count += (node.link & LONG) != 0
            open[count] = <uint32_t>path << 16 | cell_of(arrival)
            count += (node.symbols & nearby[cell_of(arrival)]) != 0
        self.word_count = word_count
        return count

    cdef bint enter(self, MaskNode node, const Face* face, uint32_t arrival) noexcept nogil:
        """Add a path for each reading of a tile that leads on from a node."""
        cdef uint32_t child, singles = node.symbols & face.singles
        cdef const uint8_t* symbol = face.longer
        cdef MaskNode here
        while singles:
            if not self.add(child_for(node, singles & ~(singles - 1)), arrival):
                return False
            singles &= singles - 1
        while symbol[0] != NO_SYMBOL:
            here, child = node, ROOT
            while symbol[0] != NO_SYMBOL and here.symbols >> symbol[0] & 1:
                child = child_for(here, 1U << symbol[0])
                here, symbol = self.nodes[child], symbol + 1
            if symbol[0] == NO_SYMBOL and not self.add(child, arrival):
                return False
            while symbol[0] != NO_SYMBOL:
                symbol += 1
            symbol += 1
        return True

    cdef bint enter_unusual_tiles(self, int count) noexcept nogil:
        """Continue the open paths to the tiles that are not plain, which `expand` passes over."""
        cdef uint32_t arrival, cell, move
        cdef Reach reach
        cdef int index
        for index in range(count):
            reach = self.reached[path_of(self.open[index])]
            if not reach.symbols & self.board.unusual_nearby[cell_of(self.open[index])]:
                continue
            for move in range(8):
                arrival = self.open[index] + self.board.layout.offsets[move]
                cell = cell_of(arrival)
                if (
                    self.board.symbols[cell] == NO_SYMBOL
                    and reach.symbols & self.board.firsts[cell]
                    and not reach.visited & bit_of(cell)
                    and may_take(self.board.moves, FORWARD, move)
                    and not self.enter(
                        MaskNode(reach.symbols, reach.link), self.board.faces[cell], arrival
                    )
                ):
                    return False
        return True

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
            kept += earlier == EMPTY_PATH
        self.count = kept

    cdef inline bint add(self, uint32_t child, uint32_t arrival) noexcept nogil:
        if self.count == MOST_PATHS:
            return False
        self.children[self.count], self.arrivals[self.count] = child, arrival
        self.count += 1
        return True
