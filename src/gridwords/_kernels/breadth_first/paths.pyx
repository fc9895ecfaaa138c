"""Every path that spells the start of a key. Thousands advance together, a tile at a time.

No path waits for another, so their cache misses overlap, and no branch depends on a plain letter.
Where there are more, the rest wait on their level, so the memory is bounded. The vector step takes
each tile for one symbol; plain code then mends the few paths for which that is wrong.

Cells that are 8 steps apart may share a bit of the visited set. So a long path forgets its early
cells now and then. Its history keeps them, and where that has a new cell's bit, the links decide.
"""

cimport cython
from libc.stdint cimport uint8_t
from libc.string cimport memcpy

from gridwords._kernels.core.moves cimport FORWARD, columns_right, may_take, opposite, rows_down
from gridwords._kernels.core.runtime cimport (
    ANY_SYMBOL, LINK_SHIFT, MOVE_BITS, NO_SYMBOL, OVERRUN, OWN_BIT, STEP_PATHS, SYMBOLS, child_for,
    count_bits, lowest_bit, rotate_right, simd,
)
from gridwords._kernels.core.tile_classes cimport FIRST, LAST
from gridwords._kernels.core.trie cimport ROOT
from gridwords._kernels.breadth_first.board cimport EXACT_CELLS, symbol_at, tile_at
from gridwords._kernels.core.mask_trie cimport LONG, has_child, length_in, symbols_in

cdef enum:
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
        self.paths.turns = <uint32_t*>self.empty(room, sizeof(uint32_t))
        self.values = <int64_t*>self.empty(room, sizeof(int64_t))
        self.histories = <uint64_t*>self.empty(room, sizeof(uint64_t))
        self.listed = <uint32_t*>self.empty(room, sizeof(uint32_t))

    cdef void use(self, PaddedBoard board, Moves moves) noexcept:
        cdef uint32_t move
        cdef int stride = board.stride
        self.board, self.moves, self.paths.triples = board, moves, board.triples
        self.paths.heeded = 0 if moves.reuse and not moves.straight else ~0ULL
        self.paths.forbidden = 0
        self.forgets = board.cells_share_bits and not (moves.reuse or moves.straight)
        for move in range(8):
            self.paths.offsets[move] = rows_down(move) * stride + columns_right(move)
            if not may_take(moves, FORWARD, move):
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
        paths.nodes[EMPTY_PATH] = ROOT
        while at < first + count:
            symbol = symbol_at(paths.triples, starts[at])
            size = min(<Py_ssize_t>buckets[symbol + 1], first + count) - at
            if has_child(root, symbol):
                node = child_for(root, symbol)
                for index in range(size):
                    paths.nodes[path + index], paths.cells[path + index] = node, starts[at + index]
                path += size
            at += size
        for index in range(EMPTY_PATH + 1, path):
            paths.origins[index], paths.visited[index] = EMPTY_PATH, 1 << OWN_BIT
        self.paths.count, self.is_full, self.depth = path, False, 1
        if self.board.seconds:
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
        cdef Py_ssize_t most = STEP_PATHS, limit = level.end + share
        if most * self.most_branches > share:
            most = share // self.most_branches + 1
        self.paths.count, self.steps = level.end, self.depth
        self.paths.word_count = self.paths.turn_count = 0
        while level.next < level.end and self.paths.count + self.paths.turn_count <= limit:
            count = min(level.end - level.next, most)
            if self.is_full or self.paths.count + 9 * count > MOST_PATHS:
                return OUT_OF_ROOM
            self.step(level.next, count)
            level.next, self.work = level.next + count, self.work + count
        self.is_full |= self.paths.count + self.paths.turn_count > MOST_PATHS
        if self.paths.turn_count and not self.is_full:
            self.turn()
        self.depth += 1
        level[1] = Level(level.end, self.paths.count)
        return OUT_OF_ROOM if self.is_full else GREW

    cdef inline void step(self, Py_ssize_t first, Py_ssize_t count) noexcept nogil:
        cdef const uint32_t* origins = self.paths.origins
        cdef uint64_t* visited = self.paths.visited
        cdef Py_ssize_t path, new = self.paths.count
        simd.step(&self.paths, first, count)
        if self.moves.straight:  # close every neighbour but the one straight ahead
            for path in range(new, self.paths.count):
                visited[path] = ~(1ULL << MOVE_BITS[origins[path] & 7])
        elif self.forgets and self.depth >= EXACT_CELLS - 1:
            if self.depth >= EXACT_CELLS:
                self.drop_crossings(new)
            if self.depth % (EXACT_CELLS - 2) == 1:
                for path in range(new, self.paths.count):  # forget all but the last two
                    visited[path] = 1 << OWN_BIT | 1 << MOVE_BITS[opposite(origins[path] & 7)]
        if self.board.seconds:
            self.finish_tiles(new)

    cdef void drop_crossings(self, Py_ssize_t first) noexcept nogil:
        """Drop those of the paths from `first` on that have come back to a cell."""
        cdef Paths paths = self.paths
        cdef uint64_t* histories = self.histories
        cdef uint32_t* listed = self.listed
        cdef uint64_t history
        cdef Py_ssize_t path, count = 0, depth = self.depth
        for path in range(first, paths.count):
            history = note_history(&paths, histories, paths.origins[path] >> 3, depth)
            listed[count] = path
            count += history >> paths.cells[path] % 64 & 1
        self.work += PLAIN_CODE_COST * count
        while count:
            count -= 1
            if comes_back(&paths, listed[count]):
                self.drop(listed[count])

    cdef void finish_tiles(self, Py_ssize_t first) noexcept nogil:
        """The paths from `first` on have read one symbol of their tiles. Read the rest."""
        cdef Paths paths = self.paths
        cdef const uint8_t* seconds = self.board.seconds
        cdef uint32_t* listed = self.listed
        cdef const TileSymbols* tile
        cdef uint32_t path, earlier
        cdef Py_ssize_t count = 0
        for path in range(first, paths.count):
            listed[count] = path
            count += seconds[paths.cells[path]] != NO_SYMBOL
        self.work += count
        count = self.read_second_symbols(count)
        while count:
            count -= 1
            path = listed[count]
            if seconds[paths.cells[path]] != ANY_SYMBOL and (
                length_in(paths.trie[paths.nodes[path]]) != LONG
            ):
                self.drop(path)
                continue
            self.work += PLAIN_CODE_COST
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
        """Finish those of so many `listed` paths whose tiles have two symbols, with no branch.
        Keep the others and those that fail, and return how many."""
        cdef Paths paths = self.paths
        cdef const uint8_t* seconds = self.board.seconds
        cdef uint32_t* listed = self.listed
        cdef uint32_t path, second, node, is_read
        cdef Py_ssize_t index, kept = 0
        for index in range(count):
            path = listed[kept] = listed[index]
            second, node = seconds[paths.cells[path]], paths.nodes[path]
            is_read = symbols_in(paths.trie[node]) >> second & 1
            paths.nodes[path] = node + (child_for(paths.trie[node], second) - node) * is_read
            kept += 1 - is_read
        return kept

    cdef void enter(self, const TileSymbols* tile, uint32_t path) noexcept nogil:
        """Add a copy of a path for each reading of its last tile that the trie has."""
        cdef const uint64_t* trie = self.paths.trie
        cdef uint64_t node = trie[self.paths.nodes[self.paths.origins[path] >> 3]]
        cdef uint32_t child, symbol
        cdef uint32_t singles = node & tile.singles, firsts = node & tile.longer_firsts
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
        cdef uint32_t* firsts = self.listed
        cdef Py_ssize_t index, new = paths.count
        cdef uint64_t remembered = 0 if self.forgets and self.depth + 1 >= EXACT_CELLS else ~0ULL
        cdef uint32_t path, cell
        if self.forgets and self.depth >= EXACT_CELLS:
            for index in range(paths.turn_count):
                note_history(&paths, self.histories, paths.turns[index], self.depth)
        memcpy(firsts, paths.turns, paths.turn_count * sizeof(uint32_t))
        for _ in range(self.depth - 1):  # all go back together, so that their loads overlap
            for index in range(paths.turn_count):
                firsts[index] = paths.origins[firsts[index]] >> 3
        for index in range(paths.turn_count):
            path = paths.turns[index]
            paths.nodes[new] = (paths.trie[paths.nodes[path]] >> LINK_SHIFT) - 1
            cell = paths.cells[new] = paths.cells[firsts[index]]
            paths.visited[new] = 1 << OWN_BIT | remembered & rotate_right(
                paths.visited[path], cell - paths.cells[path]
            )
            paths.origins[new], new = path << 3 | TURNED, new + 1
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


cdef inline uint64_t note_history(
    const Paths* paths, uint64_t* histories, uint32_t path, Py_ssize_t steps
) noexcept nogil:
    """Of a long path that goes on. It begins as the last visited set that is whole."""
    cdef uint32_t earlier = earlier_path(paths.origins[path])
    cdef uint64_t history = (
        histories[earlier] if steps > EXACT_CELLS
        else rotate_right(paths.visited[earlier], OWN_BIT - paths.cells[earlier])
    )
    histories[path] = history | 1ULL << paths.cells[path] % 64
    return histories[path]


cdef inline bint comes_back(const Paths* paths, uint32_t path) noexcept nogil:
    """Whether it has been on its last cell before."""
    cdef uint32_t earlier = earlier_path(paths.origins[path])
    while earlier != EMPTY_PATH and paths.cells[earlier] != paths.cells[path]:
        earlier = earlier_path(paths.origins[earlier])
    return earlier != EMPTY_PATH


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
