"""A board's symbols, laid out so that two loads give a cell's neighbours; and where paths start.

A border that matches nothing replaces all tests for edges.
"""

cimport cython
from libc.string cimport memset

from gridwords._kernels.core.grid cimport TileNumber
from gridwords._kernels.core.runtime cimport NO_SYMBOL

cdef enum:
    CELLS_AT_ONCE = 1024


@cython.final
cdef class PaddedBoard(Arena):
    """Of contiguous tile numbers. If they are a `window` of a board of so many columns, paths start
    only in its `interior`. They may also be many boards. Then several small ones are loaded at a
    time, and share the nodes that they fetch."""

    def __init__(
        self, numbers, EncodedTiles tiles not None, window=None, interior=None, board_columns=0
    ):
        shape = numbers.shape
        self.tiles, self.itemsize, self.layers = tiles, numbers.itemsize, 1
        self.numbers = <uint8_t*>self.keep(numbers)
        self.rows, self.columns = shape[len(shape) - 2], shape[len(shape) - 1]
        self.stride = self.columns + 1  # one border column serves both sides
        self.bottom, self.right, self.board_columns = self.rows, self.columns, self.columns
        if window is not None:
            rows, columns = window
            self.top, self.bottom = interior[0].start - rows.start, interior[0].stop - rows.start
            self.left = interior[1].start - columns.start
            self.right = interior[1].stop - columns.start
            self.corner = rows.start * board_columns + columns.start
            self.board_columns = board_columns
        if len(shape) == 3:
            self.layers = max(1, min(CELLS_AT_ONCE // (shape[1] * shape[2]), 1 << LAYER_BITS))
        cdef Py_ssize_t size = (self.rows + 2) * <Py_ssize_t>self.stride + 1
        while size >> self.layer_shift:
            self.layer_shift += 1
        size += (self.layers - 1) << self.layer_shift
        self.triples = <uint8_t*>memset(self.empty(size, 3), NO_SYMBOL, 3 * size)
        size = self.layers * (self.bottom - self.top) * (self.right - self.left)
        self.starts = <uint32_t*>self.empty(size, sizeof(uint32_t))
        cdef Py_ssize_t only = 0
        if len(shape) == 2:
            with nogil:
                self.load(&only, 1)

    def symbol_counts(self):
        """Of the cells that paths start on. Then come those with no symbol, and with several."""
        return [self.buckets[symbol + 1] - self.buckets[symbol] for symbol in range(BUCKETS)]

    cdef void load(self, const Py_ssize_t* boards, uint32_t count) noexcept nogil:
        cdef uint32_t layer
        for layer in range(count):
            self.firsts[layer] = boards[layer] * self.rows * self.columns
            if self.itemsize == 1:
                write_triples(self, layer, self.numbers + self.firsts[layer])
            else:
                write_triples(self, layer, <const uint32_t*>self.numbers + self.firsts[layer])
        sort_starts(self, count)


cdef inline void write_triples(
    PaddedBoard board, uint32_t layer, const TileNumber* numbers
) noexcept nogil:
    cdef const uint8_t* symbols = board.tiles.symbols
    cdef size_t row, column, columns = board.columns, step = 3 * board.stride
    cdef uint8_t* above = board.triples + 3 * ((layer << board.layer_shift) + 1)
    cdef uint8_t* triple
    for row in range(board.rows):
        for column in range(columns):
            triple = above + row * step + 3 * column
            triple[2] = triple[step + 1] = triple[2 * step] = symbols[numbers[column]]
        numbers += columns


cdef void sort_starts(PaddedBoard board, uint32_t layers) noexcept nogil:
    """Paths that start with one letter go together, which keeps that branch in cache."""
    cdef const uint8_t* triples = board.triples
    cdef uint32_t* starts = board.starts
    cdef uint32_t slots[BUCKETS]
    cdef size_t layer, row, first, cell, symbol, width = board.right - board.left
    memset(slots, 0, sizeof(slots))
    for layer in range(layers):
        for row in range(board.top, board.bottom):
            first = (layer << board.layer_shift) + (row + 1) * board.stride + board.left + 1
            for cell in range(first, first + width):
                slots[symbol_at(triples, cell)] += 1
    for symbol in range(<size_t>BUCKETS):
        board.buckets[symbol + 1] = board.buckets[symbol] + slots[symbol]
        slots[symbol] = board.buckets[symbol]
    for layer in range(layers):
        for row in range(board.top, board.bottom):
            first = (layer << board.layer_shift) + (row + 1) * board.stride + board.left + 1
            for cell in range(first, first + width):
                symbol = symbol_at(triples, cell)
                starts[slots[symbol]], slots[symbol] = cell, slots[symbol] + 1
