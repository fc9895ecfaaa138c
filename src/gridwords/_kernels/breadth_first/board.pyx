"""A small board, laid out as `Layout` in simd.h asks, in a border that matches nothing."""

cimport cython
from libc.string cimport memcpy, memset

from gridwords._kernels.core.moves cimport FORWARD, NO_MOVE, columns_right, may_take, rows_down
from gridwords._kernels.core.runtime cimport neighbours
from gridwords._kernels.breadth_first.mask_trie cimport NO_SYMBOL, SYMBOLS

cdef enum:
    CELLS_AT_ONCE = 100


def fits(Py_ssize_t rows, Py_ssize_t columns):
    """Whether the cells and their border can be numbered in 16 bits."""
    return (rows + 2) * stride_for(columns) + 2 <= 1 << 16


cdef inline Py_ssize_t stride_for(Py_ssize_t columns) noexcept:
    return (columns + 56) // 64 * 64 + 8


@cython.final
cdef class PaddedBoard(Arena):
    """Room for boards of one shape. Several tiny ones fit, so that their cache misses overlap."""

    def __init__(self, int rows, int columns, Moves moves not None):
        self.moves, self.rows, self.columns = moves, rows, columns
        if not fits(rows, columns):
            raise ValueError("the board is too large for this kernel")
        self.stride = stride_for(columns)
        self.layers = max(1, min(CELLS_AT_ONCE // (rows * columns), <int>MOST_LAYERS))
        cdef int index, row, count = self.layers * rows * columns
        cdef int size = (self.layers * (rows + 1) + 1) * self.stride + 2
        self.symbols = <uint8_t*>memset(self.empty(size, 1), NO_SYMBOL, size)
        self.tiles = <const TileSymbols**>self.empty(size, sizeof(TileSymbols*))
        self.firsts = <uint32_t*>self.zeros(size, sizeof(uint32_t))
        self.layout.around = self.around = <uint64_t*>self.empty(size, sizeof(uint64_t))
        self.nearby = <uint32_t*>self.empty(size, sizeof(uint32_t))
        self.unusual_nearby = <uint32_t*>self.empty(size, sizeof(uint32_t))
        self.unusual_moves = <uint8_t*>self.empty(size, 1)
        self.layer_of = <uint8_t*>self.empty(size, 1)
        self.cells = <uint32_t*>self.empty(count, sizeof(uint32_t))
        self.places = <uint32_t*>self.empty(size, sizeof(uint32_t))
        self.starts = <uint32_t*>self.empty(count, sizeof(uint32_t))
        for index in range(count):
            row = index // columns
            self.cells[index] = (row + row // rows + 1) * self.stride + index % columns + 1
            self.places[self.cells[index]], self.layer_of[self.cells[index]] = index, row // rows
        for index in range(8):
            self.layout.offsets[index] = rows_down(index) * self.stride + columns_right(index)

    cdef void load(
        self, const void* numbers, int itemsize, int boards, EncodedTiles tiles
    ) noexcept nogil:
        cdef uint64_t closed = ~self.moves.after[<int>FORWARD][NO_MOVE]
        cdef int index, move, cell, count = boards * self.rows * self.columns, stride = self.stride
        cdef const uint32_t* cells = self.cells
        cdef uint32_t* firsts = self.firsts
        cdef uint8_t* symbols = self.symbols
        cdef uint32_t nearby
        cdef int readings = 0  # the most of any unusual tile
        cdef bint has_long_tiles = False
        cdef int offsets[8]
        cdef const TileSymbols* tile
        for index in range(count):
            cell = cells[index]
            tile = self.tiles[cell] = tiles.spellings + (
                (<const uint8_t*>numbers)[index] if itemsize == 1
                else (<const uint32_t*>numbers)[index]
            )
            symbols[cell], firsts[cell] = tile.symbol, tile.firsts
            readings = max(readings, tile.readings * (tile.symbol == NO_SYMBOL))
            has_long_tiles |= tile.rest != NULL
        for move in range(8):  # a closed move looks at the cell itself, which only loosens a filter
            offsets[move] = self.layout.offsets[move] * may_take(self.moves, FORWARD, move)
        for index in range(count):
            cell, nearby = cells[index], 0
            for move in range(8):
                nearby |= firsts[cell + offsets[move]]
            self.around[cell] = neighbours(symbols + cell, stride) | closed
            self.nearby[cell] = nearby & self.tiles[cell].onward
        self.cell_count, self.is_plain = count, not readings
        self.most_branches, self.has_long_tiles = 8 * max(readings, 1), has_long_tiles
        if readings:
            note_unusual_tiles(self, offsets)

    cdef void start_in(self, int top, int bottom, int left, int right) noexcept nogil:
        """Rows run on through the layers. Many cells are put in the order of their letters, which
        keeps that branch in cache."""
        cdef uint32_t slots[SYMBOLS + 1]
        cdef int row, index, symbol, count = 0, columns = self.columns
        self.start_count = (bottom - top) * (right - left)
        if self.start_count == self.cell_count <= STARTS_AT_ONCE:
            memcpy(self.starts, self.cells, self.cell_count * sizeof(uint32_t))
            return
        memset(slots, 0, sizeof(slots))
        for row in range(top, bottom):
            for index in range(row * columns + left, row * columns + right):
                slots[min(self.symbols[self.cells[index]], <int>SYMBOLS)] += 1
        for symbol in range(SYMBOLS + 1):
            slots[symbol], count = count, count + slots[symbol]
        for row in range(top, bottom):
            for index in range(row * columns + left, row * columns + right):
                symbol = min(self.symbols[self.cells[index]], <int>SYMBOLS)
                self.starts[slots[symbol]] = self.cells[index]
                slots[symbol] += 1


cdef void note_unusual_tiles(PaddedBoard board, const int* offsets) noexcept nogil:
    cdef const uint32_t* cells = board.cells
    cdef const uint32_t* firsts = board.firsts
    cdef const uint8_t* symbols = board.symbols
    cdef uint32_t* nearby = board.unusual_nearby
    cdef uint8_t* moves = board.unusual_moves
    cdef uint32_t* entered = board.starts  # scratch until `start_in`
    cdef int index, move, cell, offset, count = 0
    for index in range(board.cell_count):
        cell = entered[count] = cells[index]
        nearby[cell] = moves[cell] = 0
        count += (symbols[cell] == NO_SYMBOL) & (firsts[cell] != 0)
    for move in range(8):
        offset = offsets[move]
        for index in range(count if offset else 0):
            cell = entered[index]
            nearby[cell - offset] |= firsts[cell]
            moves[cell - offset] |= 1 << move
