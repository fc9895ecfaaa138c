cimport cython
from libc.stdint cimport int64_t, uint8_t, uint16_t, uint32_t, uint64_t

from gridwords._kernels.core.runtime cimport SYMBOL_BITS, Arena
from gridwords._kernels.breadth_first.tiles cimport EncodedTiles, TileSymbols

cdef enum:
    BUCKETS = 32  # one for each symbol, NO_SYMBOL and ANY_SYMBOL too
    MOST_LAYERS = 8
    EXACT_CELLS = 8  # no two cells of a path this long share a bit of the visited set
    FRACTION_BITS = 44  # exact for under 2**20 rows, while cells times columns are under 2**44

cdef struct Numbering:  # from the number of a cell to its place in reading order
    int64_t first, per_row
    uint64_t rows_per_cell


@cython.final
cdef class PaddedBoard(Arena):
    cdef EncodedTiles tiles
    cdef const uint8_t* numbers
    cdef size_t firsts[MOST_LAYERS]  # by layer: where its board starts among those
    cdef Py_ssize_t itemsize
    cdef uint32_t rows, columns, stride
    cdef bint cells_share_bits  # of the visited set, since a side is over EXACT_CELLS
    cdef uint32_t layers  # boards that can be loaded at once
    cdef uint32_t layer_shift  # a cell's number is its layer << this, plus its number there
    cdef uint32_t top, bottom, left, right  # of the cells that paths start on
    cdef Numbering own_places  # on a cell's own board or window
    cdef Numbering board_places  # on the whole board
    cdef uint16_t* triples  # as `Paths` in simd.h asks
    cdef uint8_t* seconds  # by cell, as in `EncodedTiles`; only if some tile needs them
    cdef uint32_t* starts  # those cells, by symbol
    cdef uint32_t buckets[BUCKETS + 1]  # where each symbol's starts begin
    cdef double match_rate  # the chance that a tile spells a letter, if words are like the board
    cdef void load(self, const Py_ssize_t* boards, uint32_t count) noexcept nogil


cdef inline size_t symbol_at(const uint16_t* triples, size_t cell) noexcept nogil:
    return triples[cell] >> SYMBOL_BITS & 31


cdef inline int64_t place_in(Numbering numbering, uint32_t cell) noexcept nogil:
    cdef int64_t row = cell * numbering.rows_per_cell >> FRACTION_BITS  # quicker than dividing
    return numbering.first + row * numbering.per_row + cell


cdef inline size_t place_of(PaddedBoard board, uint32_t cell) noexcept nogil:
    return place_in(board.own_places, cell & (1U << board.layer_shift) - 1)


cdef inline size_t number_at(PaddedBoard board, size_t place) noexcept nogil:
    return board.numbers[place] if board.itemsize == 1 else (<const uint32_t*>board.numbers)[place]


cdef inline const TileSymbols* tile_at(PaddedBoard board, uint32_t cell) noexcept nogil:
    cdef size_t place = board.firsts[cell >> board.layer_shift] + place_of(board, cell)
    return board.tiles.spellings + number_at(board, place)
