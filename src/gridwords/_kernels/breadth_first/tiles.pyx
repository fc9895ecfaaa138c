"""Tiles, spelt in a mask trie's symbols."""

cimport cython
from libc.string cimport memset

from gridwords._kernels.core.runtime cimport ANY_SYMBOL, NO_SYMBOL, SYMBOLS, count_bits, lowest_bit
from gridwords._kernels.core.tile_classes cimport ANYWHERE

cdef bytes END = bytes([NO_SYMBOL])


@cython.final
cdef class EncodedTile(Arena):
    """From a `TilePattern` whose strings are of symbols."""

    def __init__(self, pattern):
        cdef int index = 0, count = len(pattern.strings)
        cdef int64_t* values = <int64_t*>self.zeros(SYMBOLS, sizeof(int64_t))
        cdef Reading* longer = <Reading*>self.zeros(count, sizeof(Reading))
        cdef int* groups = <int*>self.zeros(count + 1, sizeof(int))
        cdef uint32_t singles = 0, firsts = 0
        cdef const uint8_t* rest = NULL
        cdef uint8_t first
        for string, value in sorted(zip(pattern.strings, pattern.values)):
            first = string[0]
            if len(string) == 1 or count == 1:
                singles, values[first] = singles | 1U << first, value
                rest = <uint8_t*>self.keep(string[1:] + END) if len(string) > 1 else NULL
            else:
                longer[index].symbols = <uint8_t*>self.keep(string + END)
                longer[index].value = value
                firsts, index = firsts | 1U << first, index + 1
                groups[count_bits(firsts)] = index
        first = ANY_SYMBOL if count > 1 else lowest_bit(singles) if count else NO_SYMBOL
        is_more = count > 1 or rest != NULL and rest[1] != NO_SYMBOL
        self.second = ANY_SYMBOL if is_more else rest[0] if rest else NO_SYMBOL
        self.readings = pattern.strings
        self.spelling = TileSymbols(
            first, pattern.position, rest, singles, firsts, longer, groups, values
        )


@cython.final
cdef class EncodedTiles(Arena):
    """A tile for each tile number."""

    def __init__(self, tiles):
        cdef Py_ssize_t number
        cdef EncodedTile tile
        self.tiles, self.are_single = tuple(tiles), True
        self.spellings = <TileSymbols*>self.empty(len(self.tiles), sizeof(TileSymbols))
        self.symbols = <uint8_t*>self.empty(2 * len(self.tiles), 1)
        self.seconds = self.symbols + len(self.tiles)
        for number, tile in enumerate(self.tiles):
            self.spellings[number], self.symbols[number] = tile.spelling, tile.spelling.symbol
            self.seconds[number] = tile.second
            self.are_single &= tile.second == NO_SYMBOL
            self.has_positions |= tile.spelling.position != ANYWHERE
            self.most_readings = max(self.most_readings, len(tile.readings))
        if self.has_positions:
            self.are_single = False
            memset(self.seconds, ANY_SYMBOL, len(self.tiles))

    @property
    def joined_pairs(self):
        """The pairs of symbols that must be read forward, since they may be parts of one tile.
        They are the bits `30 * first + second` of a number, and come in both orders."""
        cdef EncodedTile tile
        if self.has_positions:
            return int("1" * SYMBOLS * SYMBOLS, 2)
        with cython.critical_section(self):  # threads share the tiles, and may ask at once
            if self.pairs is None:
                pairs = set()
                for tile in () if self.are_single else self.tiles:
                    for reading in tile.readings:
                        pairs.update(zip(reading, reading[1:]), zip(reading[1:], reading))
                self.pairs = sum([1 << SYMBOLS * first + second for first, second in pairs])
            return self.pairs
