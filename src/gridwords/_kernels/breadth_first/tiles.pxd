cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t

from gridwords._kernels.core.runtime cimport Arena

cdef struct Reading:  # of several symbols
    const uint8_t* symbols  # ended by NO_SYMBOL
    int64_t value

cdef struct TileSymbols:  # a tile in symbols; it is plain if it has one reading
    uint8_t symbol  # the first of that; ANY_SYMBOL if it has several, and NO_SYMBOL if none
    uint8_t position
    const uint8_t* rest  # the others, ended by NO_SYMBOL; NULL if there are none
    uint32_t singles  # a bit for each symbol that is a whole reading
    uint32_t longer_firsts  # a bit for each that starts a longer one
    const Reading* longer  # sorted
    const int* groups  # for each of those bits, where its readings start; and the end
    const int64_t* values  # of the singles, by symbol


@cython.final
cdef class EncodedTile(Arena):
    cdef TileSymbols spelling
    cdef uint8_t second  # NO_SYMBOL if one symbol is all; ANY_SYMBOL if two are not all either
    cdef tuple readings


@cython.final
cdef class EncodedTiles(Arena):
    cdef tuple tiles
    cdef TileSymbols* spellings  # by tile number, like the next two
    cdef uint8_t* symbols
    cdef uint8_t* seconds
    cdef bint are_single  # one symbol is all there is to each tile
    cdef object pairs  # made on first use
    cdef bint has_positions
    cdef Py_ssize_t most_readings  # of one tile
