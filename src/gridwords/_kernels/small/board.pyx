"""A small board, laid out as `Layout` in simd.h asks, in a border that matches nothing."""

cimport cython
from libc.string cimport memset

from gridwords._kernels.core.grid cimport neighbours
from gridwords._kernels.core.moves cimport FORWARD, NO_MOVE, columns_right, may_take, rows_down
from gridwords._kernels.small.mask_trie cimport NO_SYMBOL, SYMBOLS


def fits(Py_ssize_t rows, Py_ssize_t columns):
    """Whether the cells and their border can be numbered in 16 bits."""
    return (rows + 2) * stride_for(columns) + 2 <= 1 << 16


cdef inline Py_ssize_t stride_for(Py_ssize_t columns) noexcept:
    return (columns + 56) // 64 * 64 + 8


@cython.final
cdef class SmallBoard(Arena):
    """Room for one board after another, of one shape."""

    def __init__(self, int rows, int columns, Moves moves not None):
        self.moves, self.rows, self.columns = moves, rows, columns
        if not fits(rows, columns):
            raise ValueError("the board is too large for this kernel")
        self.stride = stride_for(columns)
        cdef int index, size = (rows + 2) * self.stride + 2
        self.symbols = <uint8_t*>memset(self.empty(size, 1), NO_SYMBOL, size)
        self.faces = <const Spelling**>self.empty(size, sizeof(Spelling*))
        self.firsts = <uint32_t*>self.zeros(size, sizeof(uint32_t))
        self.layout.around = self.around = <uint64_t*>self.empty(size, sizeof(uint64_t))
        self.nearby = <uint32_t*>self.empty(size, sizeof(uint32_t))
        self.unusual_nearby = <uint32_t*>self.empty(size, sizeof(uint32_t))
        self.cells = <uint32_t*>self.empty(rows * columns, sizeof(uint32_t))
        self.places = <uint32_t*>self.empty(size, sizeof(uint32_t))
        self.starts = <uint32_t*>self.empty(rows * columns, sizeof(uint32_t))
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
        cdef const Spelling* face
        for index in range(count):
            cell = cells[index]
            face = self.faces[cell] = faces.spellings + (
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
        self.is_plain, self.fan = not unusual, 8
        if unusual:
            note_unusual_tiles(self, offsets)

    cdef void start_in(self, int top, int bottom, int left, int right) noexcept nogil:
        """Many cells are put in the order of their letters, which keeps that branch in cache."""
        cdef uint32_t slots[SYMBOLS + 1]
        cdef int row, cell, symbol, count = 0
        cdef int first = (top + 1) * self.stride + 1
        self.start_count = (bottom - top) * (right - left)
        if self.start_count <= STARTS_AT_ONCE:
            for row in range(top, bottom):
                for cell in range(left, right):
                    self.starts[count] = (row + 1) * self.stride + 1 + cell
                    count += 1
            return
        memset(slots, 0, sizeof(slots))
        for row in range(bottom - top):
            for cell in range(first + row * self.stride + left, first + row * self.stride + right):
                slots[min(self.symbols[cell], <int>SYMBOLS)] += 1
        for symbol in range(SYMBOLS + 1):
            slots[symbol], count = count, count + slots[symbol]
        for row in range(bottom - top):
            for cell in range(first + row * self.stride + left, first + row * self.stride + right):
                symbol = min(self.symbols[cell], <int>SYMBOLS)
                self.starts[slots[symbol]] = cell
                slots[symbol] += 1


cdef void note_unusual_tiles(SmallBoard board, const int* offsets) noexcept nogil:
    cdef int index, move, cell
    for index in range(board.rows * board.columns):
        board.unusual_nearby[board.cells[index]] = 0
    for index in range(board.rows * board.columns):
        cell = board.cells[index]
        if board.symbols[cell] == NO_SYMBOL:
            board.fan = max(board.fan, 8 * board.faces[cell].readings)
            for move in range(8):
                board.unusual_nearby[cell - offsets[move]] |= board.firsts[cell]
