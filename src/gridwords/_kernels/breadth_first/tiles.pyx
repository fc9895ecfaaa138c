"""Tiles, spelt in a mask trie's symbols."""

cimport cython
from cpython.bytearray cimport PyByteArray_AsString

from gridwords._kernels.core.tile_classes cimport FIRST, LAST
from gridwords._kernels.core.runtime cimport count_bits, lowest_bit
from gridwords._kernels.breadth_first.mask_trie cimport NO_SYMBOL, SYMBOLS

cdef bytes END = bytes([NO_SYMBOL])


@cython.final
cdef class EncodedTile(Arena):
    """From a `TilePattern` whose strings are of symbols."""

    def __init__(self, pattern):
        cdef int index = 0, count = len(pattern.strings), position = pattern.position
        cdef int64_t* values = <int64_t*>self.zeros(SYMBOLS, sizeof(int64_t))
        cdef Reading* longer = <Reading*>self.zeros(count, sizeof(Reading))
        cdef int* groups = <int*>self.zeros(count + 1, sizeof(int))
        cdef uint32_t singles = 0, firsts = 0
        cdef bint is_plain = count == 1 and position != FIRST
        cdef const uint8_t* rest = NULL
        cdef uint8_t first
        for string, value in sorted(zip(pattern.strings, pattern.values)):
            first = string[0]
            if len(string) == 1 or is_plain:
                singles, values[first] = singles | 1U << first, value
                rest = <uint8_t*>self.keep(string[1:] + END) if len(string) > 1 else NULL
            else:
                longer[index].symbols = <uint8_t*>self.keep(string + END)
                longer[index].value = value
                firsts, index = firsts | 1U << first, index + 1
                groups[count_bits(firsts)] = index
        self.spelling = TileSymbols(
            lowest_bit(singles) if is_plain else NO_SYMBOL,
            rest,
            count,
            0 if position == FIRST else firsts | singles,
            0 if position == LAST else 0xFFFFFFFFU,
            singles, firsts, longer, groups, values,
        )


@cython.final
cdef class EncodedTiles:
    """A tile for each tile number."""

    def __init__(self, tiles):
        cdef Py_ssize_t number
        self.tiles = tuple(tiles)
        self.block = bytearray(len(self.tiles) * sizeof(TileSymbols))
        self.spellings = <TileSymbols*>PyByteArray_AsString(self.block)
        for number in range(len(self.tiles)):
            self.spellings[number] = (<EncodedTile?>self.tiles[number]).spelling
