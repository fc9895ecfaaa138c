cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t

from gridwords._kernels.core.runtime cimport Arena
from gridwords._kernels.breadth_first.mask_trie cimport SYMBOLS
from gridwords._kernels.breadth_first.tiles cimport EncodedTiles, TileSymbols

cdef enum:
    BUCKETS = SYMBOLS + 2  # with NO_SYMBOL and ANY_SYMBOL
    LAYER_BITS = 5


@cython.final
cdef class PaddedBoard(Arena):
    cdef EncodedTiles tiles
    cdef const uint8_t* numbers
    cdef size_t firsts[1 << LAYER_BITS]  # by layer: where its board starts among those
    cdef Py_ssize_t itemsize
    cdef uint32_t rows, columns, stride
    cdef uint32_t layers  # boards that can be loaded at once
    cdef uint32_t layer_shift  # a cell's number is its layer << this, plus its number there
    cdef uint32_t top, bottom, left, right  # of the cells that paths start on
    cdef int64_t corner, board_columns  # where this window lies in the whole board
    cdef uint8_t* triples  # as `Paths` in simd.h asks
    cdef uint32_t* starts  # those cells, by symbol
    cdef uint32_t buckets[BUCKETS + 1]  # where each symbol's starts begin
    cdef void load(self, const Py_ssize_t* boards, uint32_t count) noexcept nogil


cdef inline uint8_t symbol_at(const uint8_t* triples, size_t cell) noexcept nogil:
    return triples[3 * cell + 1]


cdef inline uint32_t place_of(PaddedBoard board, uint32_t cell) noexcept nogil:
    """In reading order, on the cell's own board or window."""
    cell &= (1U << board.layer_shift) - 1
    return cell - cell // board.stride - board.stride


cdef inline int64_t place_on_whole_board(PaddedBoard board, uint32_t cell) noexcept nogil:
    cdef int64_t row = cell // board.stride - 1
    return board.corner + row * (board.board_columns - board.stride) + cell - board.stride - 1


cdef inline const TileSymbols* numbered_tile(PaddedBoard board, size_t place) noexcept nogil:
    if board.itemsize == 1:
        return board.tiles.spellings + board.numbers[place]
    return board.tiles.spellings + (<const uint32_t*>board.numbers)[place]


cdef inline const TileSymbols* tile_at(PaddedBoard board, uint32_t cell) noexcept nogil:
    return numbered_tile(board, board.firsts[cell >> board.layer_shift] + place_of(board, cell))
