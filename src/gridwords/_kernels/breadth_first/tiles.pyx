"""Tiles, spelt in a mask trie's symbols."""

cimport cython
from cpython.bytearray cimport PyByteArray_AsString

from gridwords._kernels.core.tile_classes cimport FIRST, LAST
from gridwords._kernels.core.runtime cimport count_bits, lowest_bit
from gridwords._kernels.breadth_first.mask_trie cimport NO_SYMBOL, SYMBOLS

from struct import pack

cdef bytes END = bytes([NO_SYMBOL])


@cython.final
cdef class EncodedTile:
    """From a `TilePattern` whose strings are of symbols."""

    def __init__(self, pattern):
        cdef uint32_t singles = 0, firsts = 0
        cdef bytes string
        cdef uint8_t first
        longer, values = [], [0] * SYMBOLS
        for string, value in zip(pattern.strings, pattern.values):
            first = (<const uint8_t*>string)[0]
            if len(string) == 1:
                singles, values[first] = singles | 1U << first, value
            else:
                firsts |= 1U << first
                longer.append(string + END)
                values.append(value)
        self.longer, self.values = b"".join([*longer, END]), pack(f"{len(values)}q", *values)
        cdef int count = count_bits(singles) + len(longer), position = pattern.position
        self.spelling = TileSymbols(
            lowest_bit(singles) if count == 1 and singles and position != FIRST else NO_SYMBOL,
            count,
            0 if position == FIRST else firsts | singles,
            0 if position == LAST else 0xFFFFFFFFU,
            singles,
            self.longer,
            <const int64_t*><const char*>self.values,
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
