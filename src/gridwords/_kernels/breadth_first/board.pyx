"""A board's symbols, laid out so that one load gives a cell's neighbours; and where paths start.

A border that matches nothing replaces all tests for edges.
"""

cimport cython
from libc.string cimport memmove, memset

from gridwords._kernels.core.grid cimport TileNumber
from gridwords._kernels.core.runtime cimport ANY_SYMBOL, NO_SYMBOL, SYMBOLS

cdef enum:
    CELLS_AT_ONCE = 1024
    BORDER = NO_SYMBOL * 0x421  # in all three places of a triple
    BELOW = 2 * SYMBOL_BITS


@cython.final
cdef class PaddedBoard(Arena):
    """Of contiguous tile numbers. If they are a `window` of a board of so many columns, paths start
    only in its `interior`. They may also be many boards. Then several small ones are loaded at a
    time, and share the nodes that they fetch."""

    def __init__(
        self, numbers, EncodedTiles tiles not None, window=None, interior=None, board_columns=0
    ):
        cdef tuple shape = numbers.shape
        self.tiles, self.itemsize, self.layers = tiles, numbers.itemsize, 1
        self.numbers = <uint8_t*>self.keep(numbers)
        self.rows, self.columns = shape[len(shape) - 2], shape[len(shape) - 1]
        self.stride = self.columns + 1  # one border column serves both sides
        self.bottom, self.right = self.rows, self.columns
        if window is not None:
            rows, columns = window
            self.top, self.bottom = interior[0].start - rows.start, interior[0].stop - rows.start
            self.left = interior[1].start - columns.start
            self.right = interior[1].stop - columns.start
        self.cells_share_bits = max(self.rows, self.columns) > EXACT_CELLS
        if window is not None or self.cells_share_bits:
            self.stride += (8 - self.stride) % 64  # so cells differ as their visited bits do
        self.own_places = self.board_places = numbering(self.stride, self.columns, 0)
        if window is not None:
            corner = rows.start * board_columns + columns.start
            self.board_places = numbering(self.stride, board_columns, corner)
        if len(shape) == 3:
            self.layers = max(1, min(CELLS_AT_ONCE // (shape[1] * shape[2]), MOST_LAYERS))
        cdef Py_ssize_t cell, size = (self.rows + 1) * <Py_ssize_t>self.stride + 3
        while size >> self.layer_shift:
            self.layer_shift += 1
        size += (self.layers - 1) << self.layer_shift
        cdef uint16_t* triples = <uint16_t*>self.empty(size, sizeof(uint16_t))
        for cell in range(size):
            triples[cell] = BORDER
        self.triples = triples
        self.seconds = NULL if tiles.are_single else <uint8_t*>self.empty(size, 1)
        size = self.layers * self.rows * self.columns
        self.starts = <uint32_t*>self.empty(size, sizeof(uint32_t))
        cdef Py_ssize_t only = 0
        if len(shape) == 2:
            with nogil:
                self.load(&only, 1)

    def symbol_counts(self):
        """Of the cells that paths start on. Then come those with no symbol, and with several."""
        return [self.buckets[symbol + 1] - self.buckets[symbol] for symbol in range(BUCKETS)]

    cdef void load(self, const Py_ssize_t* boards, uint32_t count) noexcept nogil:
        cdef uint32_t counts[BUCKETS]
        cdef uint32_t layer
        memset(counts, 0, sizeof(counts))
        for layer in range(count):
            self.firsts[layer] = boards[layer] * self.rows * self.columns
            if self.itemsize == 1:
                write_layer(self, layer, self.numbers + self.firsts[layer], counts)
            else:
                write_layer(self, layer, <const uint32_t*>self.numbers + self.firsts[layer], counts)
        sort_starts(self, count, counts)
        self.match_rate = match_rate(counts, count * self.rows * self.columns)


cdef inline Numbering numbering(int64_t stride, int64_t columns, int64_t corner) noexcept:
    return Numbering(corner - columns - 1, columns - stride, (1LL << FRACTION_BITS) // stride + 1)


cdef inline void write_layer(
    PaddedBoard board, uint32_t layer, const TileNumber* numbers, uint32_t* counts
) noexcept nogil:
    """Each row of triples is the one above it, moved up, with the next row's symbols below."""
    cdef const uint8_t* symbols = board.tiles.symbols
    cdef const uint8_t* seconds = board.tiles.seconds
    cdef size_t row, column, symbol, columns = board.columns, stride = board.stride
    cdef size_t first = (layer << board.layer_shift) + 1
    cdef uint16_t* triples = board.triples + first
    cdef uint16_t* above
    cdef uint8_t* own_seconds
    for row in range(board.rows):
        for column in range(columns):
            symbol = symbols[numbers[column]]
            triples[column], counts[symbol] = symbol << BELOW, counts[symbol] + 1
        above = triples - stride if row else NULL
        for column in range(columns):
            triples[column] |= (above[column] if row else BORDER) >> SYMBOL_BITS
        if board.seconds:
            own_seconds = board.seconds + first + (row + 1) * stride
            for column in range(columns):
                own_seconds[column] = seconds[numbers[column]]
        triples, numbers = triples + stride, numbers + columns
    above = triples - stride
    for column in range(columns):
        triples[column] = NO_SYMBOL << BELOW | above[column] >> SYMBOL_BITS


cdef inline double match_rate(const uint32_t* counts, double cells) noexcept nogil:
    cdef uint64_t pairs = 0, letters = 0
    cdef int symbol
    for symbol in range(SYMBOLS):
        pairs, letters = pairs + <uint64_t>counts[symbol] * counts[symbol], letters + counts[symbol]
    return (pairs / (letters + 1.0) + counts[<int>ANY_SYMBOL]) / (cells + 1)


cdef void sort_starts(PaddedBoard board, uint32_t layers, const uint32_t* counts) noexcept nogil:
    """Paths that start with one letter go together, which keeps that branch in cache. `counts`
    include the halo, so gaps must be closed."""
    cdef const uint16_t* triples = board.triples
    cdef uint32_t* slots[BUCKETS]
    cdef uint32_t* begin = board.starts
    cdef size_t layer, row, first, cell, size, width = board.right - board.left
    cdef Py_ssize_t symbol
    for symbol in range(BUCKETS):
        slots[symbol], begin = begin, begin + counts[symbol]
    for layer in range(layers):
        for row in range(board.top, board.bottom):
            first = (layer << board.layer_shift) + (row + 1) * board.stride + board.left + 1
            for cell in range(first, first + width):
                symbol = symbol_at(triples, cell)
                begin = slots[symbol]
                begin[0], slots[symbol] = cell, begin + 1
    begin = board.starts
    for symbol in range(BUCKETS):
        size = slots[symbol] - begin
        if begin != board.starts + board.buckets[symbol]:
            memmove(board.starts + board.buckets[symbol], begin, size * sizeof(uint32_t))
        board.buckets[symbol + 1], begin = board.buckets[symbol] + size, begin + counts[symbol]
