"""A small board, laid out as `Layout` in simd.h asks, in a border that matches nothing."""

cimport cython
from libc.string cimport memset

from gridwords._kernels.core.grid cimport neighbours
from gridwords._kernels.core.moves cimport FORWARD, NO_MOVE, columns_right, may_take, rows_down
from gridwords._kernels.small.mask_trie cimport NO_SYMBOL


@cython.final
cdef class SmallBoard(Arena):
    """Room for one board after another, of one shape."""

    def __init__(self, int rows, int columns, Moves moves not None):
        self.moves, self.rows, self.columns = moves, rows, columns
        self.stride = (columns + 56) // 64 * 64 + 8
        cdef int index, size = (rows + 2) * self.stride + 2
        if size > 1 << 16:
            raise ValueError("the cells of a small board are numbered in 16 bits")
        self.symbols = <uint8_t*>memset(self.empty(size, 1), NO_SYMBOL, size)
        self.faces = <const Face**>self.empty(size, sizeof(Face*))
        self.firsts = <uint32_t*>self.zeros(size, sizeof(uint32_t))
        self.layout.around = self.around = <uint64_t*>self.empty(size, sizeof(uint64_t))
        self.nearby = <uint32_t*>self.empty(size, sizeof(uint32_t))
        self.unusual_nearby = <uint32_t*>self.empty(size, sizeof(uint32_t))
        self.cells = <uint32_t*>self.empty(rows * columns, sizeof(uint32_t))
        self.places = <uint32_t*>self.empty(size, sizeof(uint32_t))
        for index in range(rows * columns):
            self.cells[index] = (index // columns + 1) * self.stride + index % columns + 1
            self.places[self.cells[index]] = index
        for index in range(8):
            self.layout.offsets[index] = rows_down(index) * self.stride + columns_right(index)

    cdef void load(self, const void* numbers, int itemsize, Faces faces) noexcept nogil:
        cdef uint64_t closed = ~self.moves.after[<int>FORWARD][NO_MOVE]
        cdef int index, move, cell, count = self.rows * self.columns, stride = self.stride
        cdef const uint32_t* cells = self.cells
        cdef uint32_t* firsts = self.firsts
        cdef uint8_t* symbols = self.symbols
        cdef uint32_t nearby, unusual = 0
        cdef int offsets[8]
        cdef const Face* face
        for index in range(count):
            cell = cells[index]
            face = self.faces[cell] = faces.faces + (
                (<const uint8_t*>numbers)[index] if itemsize == 1
                else (<const uint32_t*>numbers)[index]
            )
            symbols[cell], firsts[cell] = face.symbol, face.firsts
            unusual |= face.firsts if face.symbol == NO_SYMBOL else 0
        for move in range(8):  # a closed move looks at the cell itself, which only loosens a filter
            offsets[move] = self.layout.offsets[move] * may_take(self.moves, FORWARD, move)
        for index in range(count):
            cell, nearby = cells[index], 0
            for move in range(8):
                nearby |= firsts[cell + offsets[move]]
            self.around[cell] = neighbours(symbols + cell, stride) | closed
            self.nearby[cell] = nearby
        self.is_plain = not unusual
        if unusual:
            note_unusual_tiles(self, offsets)


cdef void note_unusual_tiles(SmallBoard board, const int* offsets) noexcept nogil:
    cdef int index, move, cell
    for index in range(board.rows * board.columns):
        board.unusual_nearby[board.cells[index]] = 0
    for index in range(board.rows * board.columns):
        cell = board.cells[index]
        if board.symbols[cell] == NO_SYMBOL:
            for move in range(8):
                board.unusual_nearby[cell - offsets[move]] |= board.firsts[cell]
