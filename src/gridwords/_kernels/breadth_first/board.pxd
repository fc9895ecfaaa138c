cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from gridwords._kernels.core.moves cimport Moves
from gridwords._kernels.core.runtime cimport Arena, Layout
from gridwords._kernels.breadth_first.tiles cimport EncodedTiles, TileSymbols

cdef enum:
    EXACT_CELLS = 8  # no two cells of a path this long share a bit of the visited set
    STARTS_AT_ONCE = 128
    MOST_LAYERS = 8


@cython.final
cdef class PaddedBoard(Arena):
    cdef Moves moves
    cdef int rows, columns, stride
    cdef int layers  # boards that can lie one below another, with a border between
    cdef int cell_count  # of those that are loaded
    cdef Layout layout
    cdef uint8_t* symbols  # by cell, like the next seven
    cdef const TileSymbols** tiles
    cdef uint32_t* firsts  # of its tile
    cdef uint8_t* layer_of
    cdef uint64_t* around
    cdef uint32_t* nearby  # the symbols that start the tiles that a move leads to
    cdef uint32_t* unusual_nearby  # those of them that start a tile that is not plain
    cdef uint8_t* unusual_moves  # a bit for each move to such a tile
    cdef bint is_plain  # all its tiles are; the last two arrays are then stale
    cdef bint has_long_tiles  # plain ones of several symbols
    cdef uint32_t* cells  # all but the border, in reading order
    cdef uint32_t* places  # by cell: its place in that order
    cdef uint32_t* starts  # the cells that paths start on
    cdef int start_count
    cdef int most_branches  # the most ways in which a path can go on
    cdef void load(
        self, const void* numbers, int itemsize, int boards, EncodedTiles tiles
    ) noexcept nogil
    cdef void start_in(self, int top, int bottom, int left, int right) noexcept nogil
