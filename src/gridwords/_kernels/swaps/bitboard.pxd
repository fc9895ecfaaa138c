cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

from gridwords._kernels.core.runtime cimport Arena

cdef enum:
    NARROW = 30  # the widest stride at which three rows fit in 64 bits

cdef enum Layer:  # of the cells where a prefix may end: all, and those after some kind of bonus
    ALL = 0
    AFTER_WORD_BONUS = 1
    AFTER_LETTER_BONUS = 2
    AFTER_BOTH = 3


@cython.final
cdef class Bitboard(Arena):
    cdef int stride, margin  # a cell's bit is margin + row * stride + column
    cdef int size  # of a set, in 64-bit words
    cdef int layers  # 1 without bonuses, else 4
    cdef int64_t first_cell, board_columns  # where the window lies on the whole board
    cdef uint64_t* by_class  # the set of each tile class
    cdef uint64_t by_byte[256]  # if a set is one word: the tiles with a reading that ends so
    cdef uint64_t* word_bonuses
    cdef uint64_t* letter_bonuses
    cdef uint8_t* bonuses  # by bit
    cdef double most_multiplier  # the product of all word bonuses
    cdef double most_repeats  # how many more times all letter bonuses count a letter
    cdef int offsets[8]  # of the moves that are allowed
    cdef int moves
    cdef uint64_t behind  # the bits of `around` from which a move leads to its middle
    cdef int offset_of[64]  # by bit of `around`: from the middle


cdef inline const uint64_t* cells_of(Bitboard board, uint32_t tile_class) noexcept nogil:
    return board.by_class + tile_class * <int64_t>board.size


cdef inline uint64_t all_if(bint condition) noexcept nogil:
    return -<uint64_t>condition


cdef inline bint has(const uint64_t* cells, uint32_t cell) noexcept nogil:
    return cells[cell >> 6] >> (cell & 63) & 1


cdef inline bint overlap(const uint64_t* cells, const uint64_t* others, int size) noexcept nogil:
    cdef int at
    for at in range(size):
        if cells[at] & others[at]:
            return True
    return False


cdef inline uint64_t around(Bitboard board, const uint64_t* cells, uint32_t cell) noexcept nogil:
    """Bits that hold a cell's neighbours. On a wide board, their three rows are put together."""
    cdef int stride = board.stride
    if board.size == 1:
        return cells[0] >> cell - stride - 1
    if stride <= NARROW:
        return bits_from(cells, cell - stride - 1)
    return (
        bits_from(cells, cell - stride - 1) & 7
        | (bits_from(cells, cell - 1) & 7) << NARROW
        | (bits_from(cells, cell + stride - 1) & 7) << 2 * NARROW
    )


cdef inline uint64_t bits_from(const uint64_t* cells, uint32_t first) noexcept nogil:
    cdef uint32_t at = first >> 6, shift = first & 63
    return cells[at] >> shift | cells[at + 1] << 1 << (63 - shift)


cdef inline void step_from(
    Bitboard board, const uint64_t* cells, uint64_t* reached, int levels
) noexcept nogil:
    """The cells that are one move on, for sets that stand side by side. What is shifted from one
    set into the next lands in a margin, where no tile is."""
    cdef const uint64_t* source
    cdef int move, at, shift, words = levels * board.layers * board.size
    cdef uint64_t sideways, row
    if board.size == 1 and board.moves == 8:  # a game's board, several times as fast
        for at in range(words):
            sideways = cells[at] << 1 | cells[at] >> 1
            row = sideways | cells[at]
            reached[at] = sideways | row << board.stride | row >> board.stride
        return
    for at in range(words):
        reached[at] = 0
    for move in range(board.moves):
        source, shift = cells - (board.offsets[move] >> 6), board.offsets[move] & 63
        for at in range(words):
            reached[at] |= source[at] << shift | source[at - 1] >> 1 >> (63 - shift)
