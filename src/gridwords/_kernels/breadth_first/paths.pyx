"""Every path that spells the start of a key. Thousands advance together, a tile at a time.

No path waits for another, so their cache misses overlap, and no branch depends on a plain letter.
Where there are more, the rest wait on their level, so the memory is bounded. The vector step takes
each tile for one symbol; plain code then mends the few paths for which that is wrong.
"""

cimport cython
from libc.stdint cimport uint8_t

from gridwords._kernels.core.moves cimport FORWARD, columns_right, may_take, rows_down
from gridwords._kernels.core.runtime cimport (
    ANY_SYMBOL, LINK_SHIFT, MOVE_BITS, NO_SYMBOL, OVERRUN, OWN_BIT, STEP_PATHS, child_for,
    count_bits, lowest_bit, rotate_right, simd,
)
from gridwords._kernels.core.tile_classes cimport FIRST, LAST
from gridwords._kernels.core.trie cimport ROOT
from gridwords._kernels.breadth_first.board cimport symbol_at, tile_at
from gridwords._kernels.breadth_first.mask_trie cimport LONG, SYMBOLS, has_child, length_in

cdef enum:
    EXACT_CELLS = 8  # no two cells of a path this long share a bit of the visited set
    LEVEL_SHARE = 8  # a level takes this part of the room that is left; longer paths need the rest
    PLAIN_CODE_COST = 4  # of a path that plain code adds or mends


@cython.final
cdef class PathTree(Arena):

    def __init__(self):
        cdef Py_ssize_t room = MOST_PATHS + OVERRUN
        self.paths.nodes = <uint32_t*>self.empty(room, sizeof(uint32_t))
        self.paths.cells = <uint32_t*>self.empty(room, sizeof(uint32_t))
        self.paths.origins = <uint32_t*>self.empty(room, sizeof(uint32_t))
        self.paths.visited = <uint64_t*>self.empty(room, sizeof(uint64_t))
        self.paths.words = <uint32_t*>self.empty(room, sizeof(uint32_t))
        self.paths.turns = <uint32_t*>self.empty(STEP_PATHS + OVERRUN, sizeof(uint32_t))
        self.values = <int64_t*>self.empty(room, sizeof(int64_t))
        self.listed = <uint32_t*>self.empty(room, sizeof(uint32_t))
        self.paths.nodes[EMPTY_PATH] = ROOT

    cdef void use(self, PaddedBoard board, Moves moves) noexcept:
        cdef uint32_t move
        cdef int stride = board.stride
        self.board, self.moves, self.paths.triples = board, moves, board.triples
        self.paths.forbidden = 0
        for move in range(8):
            self.paths.offsets[move] = (
                rows_down(last_move(move)) * stride + columns_right(last_move(move))
            )
            if not may_take(moves, FORWARD, last_move(move)):
                self.paths.forbidden |= 1ULL << MOVE_BITS[move]
        readings = min(board.tiles.most_readings, <Py_ssize_t>SYMBOLS)
        self.most_branches = 1 + 8 * (1 + readings * (readings > 1))

    cdef Py_ssize_t start(self, Py_ssize_t first, Py_ssize_t count) noexcept nogil:
        """Begin anew, on as many of a range of the board's starts as fit. Return how many."""
        cdef Paths paths = self.paths
        cdef const uint32_t* buckets = self.board.buckets
        cdef const uint32_t* starts = self.board.starts
        cdef uint64_t root = paths.trie[ROOT]
        cdef uint32_t node, symbol
        cdef Py_ssize_t index, size, at = first, path = EMPTY_PATH + 1
        count = min(count, MOST_PATHS // LEVEL_SHARE // (self.most_branches // 8))
        while at < first + count:
            symbol = symbol_at(paths.triples, starts[at])
            size, node = min(<Py_ssize_t>buckets[symbol + 1], first + count) - at, child_for(root, symbol)
            if has_child(root, symbol) or symbol == ANY_SYMBOL:
                for index in range(size):
                    paths.nodes[path + index], paths.cells[path + index] = node, starts[at + index]
                path += size
            at += size
        for index in range(EMPTY_PATH + 1, path):
            paths.origins[index], paths.visited[index] = EMPTY_PATH, 1 << OWN_BIT
        self.paths.count, self.is_full, self.depth = path, False, 1
        if self.board.tiles.unfinished:
            self.finish_tiles(EMPTY_PATH + 1)
        self.levels[1] = Level(EMPTY_PATH + 1, self.paths.count)
        return count

    cdef Growth grow(self) noexcept nogil:
        """Continue some of the longest paths that wait, in the place of those that have ended."""
        cdef Level* level = self.levels + self.depth
        while level.next == level.end and not self.is_full:
            if self.depth == 1:
                return FINISHED
            self.depth, level = self.depth - 1, level - 1
        cdef Py_ssize_t count, share = (MOST_PATHS - level.end) // LEVEL_SHARE
        cdef Py_ssize_t most = STEP_PATHS
        if most * self.most_branches > share:
            most = share // self.most_branches + 1
        self.paths.count, self.paths.word_count, self.steps = level.end, 0, self.depth
        while level.next < level.end and self.paths.count <= level.end + share:
            count = min(level.end - level.next, most)
            if self.is_full or self.paths.count + 9 * count > MOST_PATHS:
                return OUT_OF_ROOM
            self.step(level.next, count)
            level.next, self.work = level.next + count, self.work + count
        self.depth += 1
        level[1] = Level(level.end, self.paths.count)
        return OUT_OF_ROOM if self.is_full else GREW

    cdef inline void step(self, Py_ssize_t first, Py_ssize_t count) noexcept nogil:
        cdef Py_ssize_t path, new = self.paths.count
        cdef bint is_straight = self.moves.straight, is_long = self.depth >= EXACT_CELLS
        is_long &= max(self.board.rows, self.board.columns) > EXACT_CELLS
        self.paths.heeded = ~0ULL if is_straight or not (self.moves.reuse or is_long) else 0
        self.paths.turn_count = 0
        simd.step(&self.paths, first, count)
        if is_straight:  # close every neighbour but the one straight ahead
            for path in range(new, self.paths.count):
                self.paths.visited[path] = ~(1ULL << MOVE_BITS[self.paths.origins[path] & 7])
        elif is_long and not self.moves.reuse:
            self.drop_crossings(new)
        if self.board.tiles.unfinished:
            self.finish_tiles(new)
        self.is_full |= self.paths.count + self.paths.turn_count > MOST_PATHS
        if self.paths.turn_count and not self.is_full:
            self.turn()

    cdef void drop_crossings(self, Py_ssize_t first) noexcept nogil:
        """A long path's new cell may only share its bit with a visited one, so the step took every
        move. Drop those of the paths from `first` on whose cell was in fact used before."""
        cdef Paths paths = self.paths
        cdef uint32_t* suspects = self.listed
        cdef uint32_t path, origin, earlier
        cdef Py_ssize_t count = 0
        for path in range(first, paths.count):
            origin, suspects[count] = paths.origins[path], path
            count += paths.visited[origin >> 3] >> MOVE_BITS[origin & 7] & 1
        self.work += PLAIN_CODE_COST * count
        while count:
            count -= 1
            path = suspects[count]
            earlier = paths.origins[path] >> 3
            while earlier != EMPTY_PATH and paths.cells[earlier] != paths.cells[path]:
                earlier = earlier_path(paths.origins[earlier])
            if earlier != EMPTY_PATH:
                self.drop(path)

    cdef void finish_tiles(self, Py_ssize_t first) noexcept nogil:
        """The paths from `first` on have read one symbol of their tiles. Read the rest."""
        cdef Paths paths = self.paths
        cdef uint64_t unfinished = self.board.tiles.unfinished
        cdef uint32_t* listed = self.listed
        cdef const TileSymbols* tile
        cdef uint32_t path, earlier
        cdef Py_ssize_t count = 0
        for path in range(first, paths.count):
            listed[count] = path
            count += unfinished >> symbol_at(paths.triples, paths.cells[path]) & 1
        self.work += PLAIN_CODE_COST * count
        count = self.read_second_symbols(count)
        while count:
            count -= 1
            path = listed[count]
            tile, earlier = tile_at(self.board, paths.cells[path]), paths.origins[path] >> 3
            if self.board.tiles.has_positions and earlier != EMPTY_PATH and (
                tile.position == FIRST or tile_at(self.board, paths.cells[earlier]).position == LAST
            ):
                self.drop(path)
            elif tile.symbol == ANY_SYMBOL:
                self.enter(tile, path)
                self.drop(path)
            elif tile.rest:
                paths.nodes[path] = follow(paths.trie, paths.nodes[path], tile.rest)
                if paths.nodes[path] == ROOT:
                    self.drop(path)

    cdef inline Py_ssize_t read_second_symbols(self, Py_ssize_t count) noexcept nogil:
        """Finish those of so many `listed` paths whose tiles have two symbols or one, with no
        branch. Keep the others and those that fail, and return how many."""
        cdef Paths paths = self.paths
        cdef uint32_t* listed = self.listed
        cdef uint32_t path, second, node, is_read
        cdef Py_ssize_t index, kept = 0
        for index in range(count):
            path = listed[kept] = listed[index]
            second, node = tile_at(self.board, paths.cells[path]).second, paths.nodes[path]
            is_read = has_child(paths.trie[node], second)
            paths.nodes[path] = node + (child_for(paths.trie[node], second) - node) * is_read
            kept += (second != NO_SYMBOL) - is_read
        return kept

    cdef void enter(self, const TileSymbols* tile, uint32_t path) noexcept nogil:
        """Add a copy of a path for each reading of its last tile that the trie has."""
        cdef const uint64_t* trie = self.paths.trie
        cdef uint64_t node = trie[self.paths.nodes[self.paths.origins[path] >> 3]]
        cdef uint32_t child, symbol, singles = node & tile.singles, firsts = node & tile.longer_firsts
        cdef const int* group
        cdef int index
        while singles:
            symbol, singles = lowest_bit(singles), singles & (singles - 1)
            self.add_like(path, child_for(node, symbol), tile.values[symbol])
        while firsts:
            symbol, firsts = lowest_bit(firsts), firsts & (firsts - 1)
            group = tile.groups + count_bits(tile.longer_firsts & ((1U << symbol) - 1))
            self.work += group[1] - group[0]
            for index in range(group[0], group[1]):
                child = follow(trie, child_for(node, symbol), tile.longer[index].symbols + 1)
                if child != ROOT:
                    self.add_like(path, child, tile.longer[index].value)

    cdef void turn(self) noexcept nogil:
        """Where a node has a turn, add a path that goes on from the first cell."""
        cdef Paths paths = self.paths
        cdef Py_ssize_t index, new = paths.count
        cdef uint32_t path, first, origin, moved
        for index in range(paths.turn_count):
            path = first = paths.turns[index]
            moved = 0
            for _ in range(self.depth - 1):
                origin = paths.origins[first]
                first, moved = origin >> 3, moved + MOVE_BITS[origin & 7] - OWN_BIT
            paths.nodes[new] = paths.trie[paths.nodes[path]] >> LINK_SHIFT
            paths.cells[new], paths.origins[new] = paths.cells[first], path << 3 | TURNED
            paths.visited[new], new = rotate_right(paths.visited[path], -moved), new + 1
        self.paths.count = new

    cdef inline void add_like(self, uint32_t path, uint32_t node, int64_t value) noexcept nogil:
        cdef Py_ssize_t new = self.paths.count
        if new == MOST_PATHS:
            self.is_full = True
            return
        self.paths.nodes[new], self.values[new] = node, value
        copy_path(&self.paths, new, path)
        self.paths.count, self.work = new + 1, self.work + PLAIN_CODE_COST

    cdef inline void drop(self, uint32_t path) noexcept nogil:
        """The last path takes its place, so a loop that drops some goes backward."""
        cdef Py_ssize_t last = self.paths.count - 1
        self.paths.nodes[path], self.values[path] = self.paths.nodes[last], self.values[last]
        copy_path(&self.paths, path, last)
        self.paths.count = last


cdef inline void copy_path(Paths* paths, Py_ssize_t to, Py_ssize_t source) noexcept nogil:
    paths.cells[to], paths.origins[to] = paths.cells[source], paths.origins[source]
    paths.visited[to] = paths.visited[source]


cdef inline uint32_t follow(
    const uint64_t* trie, uint32_t node, const uint8_t* symbols
) noexcept nogil:
    """The node that some more symbols lead to, or ROOT if there is none. A key may be cut inside
    a tile, and then the rest is left unread."""
    while symbols[0] != NO_SYMBOL:
        if not has_child(trie[node], symbols[0]):
            return node if length_in(trie[node]) == LONG else ROOT
        node, symbols = child_for(trie[node], symbols[0]), symbols + 1
    return node
