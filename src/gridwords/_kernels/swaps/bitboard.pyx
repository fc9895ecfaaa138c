"""A window of a board as sets of cells, a bit for each.

An empty column ends each row, and an empty margin lies before and after them, so that a move is a
shift with no test for an edge.
"""

cimport cython

from gridwords._kernels.core.scoring cimport letter_bonus, word_bonus
from gridwords._kernels.swaps.readings cimport ANY_TILE, ReadingTable

cdef double HUGE = 1e150  # more than any path's bonuses, and finite when multiplied


@cython.final
cdef class Bitboard(Arena):

    def __init__(
        self, const uint32_t[:, ::1] numbers, const uint8_t[:, ::1] bonuses,
        ReadingTable table not None, directions, bint reuse, first_cell, board_columns,
    ):
        cdef int row, column, down, right, bit, byte, at
        cdef int rows = numbers.shape[0], columns = numbers.shape[1]
        cdef uint32_t cell, tile_class
        cdef uint8_t bonus
        self.first_cell, self.board_columns = first_cell, board_columns
        self.stride = max(columns + 1, 3)  # so that no two moves have one offset
        self.margin = self.stride + 1
        self.size = (2 * self.margin + rows * self.stride + 62) // 64
        self.by_class = <uint64_t*>self.zeros(table.classes * <int64_t>self.size, sizeof(uint64_t))
        self.word_bonuses = <uint64_t*>self.zeros(self.size, sizeof(uint64_t))
        self.letter_bonuses = <uint64_t*>self.zeros(self.size, sizeof(uint64_t))
        self.bonuses = <uint8_t*>self.zeros(64 * self.size, 1)
        self.layers, self.most_multiplier = 1, 1
        for row in range(rows):
            for column in range(columns):
                cell = self.margin + row * self.stride + column
                tile_class, bonus = table.class_of[numbers[row, column]], bonuses[row, column]
                if tile_class == ANY_TILE:
                    continue
                add(self.by_class + <int>ANY_TILE * self.size, cell)
                add(self.by_class + tile_class * <int64_t>self.size, cell)
                if bonus:
                    add_bonus(self, cell, bonus)
        for byte in range(256):
            for at in range(table.starts[byte], table.starts[byte + 1]):
                if table.readings[at].tile_class != ANY_TILE:
                    self.by_byte[byte] |= cells_of(self, table.readings[at].tile_class)[0]
        if reuse:  # then a path may collect one bonus again and again
            self.most_multiplier = HUGE if self.most_multiplier > 1 else 1
            self.most_repeats *= 1 << 20
        for down, right in directions:
            self.offsets[self.moves] = down * self.stride + right
            bit = (1 - down) * min(self.stride, <int>NARROW) + 1 - right
            self.behind |= <uint64_t>1 << bit
            self.offset_of[bit] = -self.offsets[self.moves]
            self.moves += 1


cdef void add_bonus(Bitboard board, uint32_t cell, uint8_t bonus) noexcept:
    add(board.word_bonuses if word_bonus(bonus) > 1 else board.letter_bonuses, cell)
    board.layers, board.bonuses[cell] = 4, bonus
    board.most_multiplier = min(board.most_multiplier * word_bonus(bonus), HUGE)
    board.most_repeats += letter_bonus(bonus) - 1


cdef inline void add(uint64_t* cells, uint32_t cell) noexcept:
    cells[cell >> 6] |= <uint64_t>1 << (cell & 63)
