cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t

from gridwords._kernels.core.runtime cimport Arena

cdef struct Reading:  # of several symbols
    const uint8_t* symbols  # ended by NO_SYMBOL
    int64_t value

cdef struct TileSymbols:  # a tile in symbols; it is plain if it has one reading
    uint8_t symbol  # the first of that; NO_SYMBOL unless it is plain
    const uint8_t* rest  # the others, ended by NO_SYMBOL; NULL if there are none
    int readings
    uint32_t firsts  # a bit for each symbol that starts a reading, unless no move leads here
    uint32_t onward  # all ones, unless no move leads on
    uint32_t singles  # a bit for each that is a whole reading
    uint32_t longer_firsts  # a bit for each that starts a longer one
    const Reading* longer  # sorted
    const int* groups  # for each of those bits, where its readings start; and the end
    const int64_t* values  # of the singles, by symbol


@cython.final
cdef class EncodedTile(Arena):
    cdef TileSymbols spelling


@cython.final
cdef class EncodedTiles:
    cdef tuple tiles
    cdef bytearray block
    cdef TileSymbols* spellings  # by tile number
