cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t

cdef struct TileSymbols:  # a tile in symbols; it is plain if it has one reading, of one symbol
    uint8_t symbol  # NO_SYMBOL unless it is plain
    int readings
    uint32_t firsts  # a bit for each symbol that starts a reading, unless no move leads here
    uint32_t onward  # all ones, unless no move leads on
    uint32_t singles  # a bit for each that is a whole reading
    const uint8_t* longer  # the other readings, each ended by NO_SYMBOL, then one more of those
    const int64_t* values  # of the singles by symbol, then of the longer ones


@cython.final
cdef class EncodedTile:
    cdef TileSymbols spelling
    cdef bytes longer, values


@cython.final
cdef class EncodedTiles:
    cdef tuple tiles
    cdef bytearray block
    cdef TileSymbols* spellings  # by tile number
