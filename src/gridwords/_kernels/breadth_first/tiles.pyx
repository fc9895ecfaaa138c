"""Tiles, spelt in a mask trie's symbols."""

cimport cython

from gridwords._kernels.core.runtime cimport ANY_SYMBOL, NO_SYMBOL, count_bits, lowest_bit
from gridwords._kernels.core.tile_classes cimport ANYWHERE
from gridwords._kernels.breadth_first.mask_trie cimport SYMBOLS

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
        second = ANY_SYMBOL if count > 1 else rest[0] if rest else NO_SYMBOL
        second = ANY_SYMBOL if rest and rest[1] != NO_SYMBOL else second
        self.readings = pattern.strings
        self.spelling = TileSymbols(
            first, second, pattern.position, rest, singles, firsts, longer, groups, values
        )


@cython.final
cdef class EncodedTiles(Arena):
    """A tile for each tile number."""

    def __init__(self, tiles):
        cdef Py_ssize_t number
        cdef EncodedTile tile
        self.tiles = tuple(tiles)
        self.spellings = <TileSymbols*>self.empty(len(self.tiles), sizeof(TileSymbols))
        self.symbols = <uint8_t*>self.empty(len(self.tiles), 1)
        for number, tile in enumerate(self.tiles):
            self.spellings[number], self.symbols[number] = tile.spelling, tile.spelling.symbol
            if tile.spelling.rest or tile.spelling.symbol == ANY_SYMBOL:
                self.unfinished |= 1ULL << tile.spelling.symbol
            self.has_positions |= tile.spelling.position != ANYWHERE
            self.most_readings = max(self.most_readings, len(tile.readings))
        if self.has_positions:
            self.unfinished = ~0ULL
            for number in range(len(self.tiles)):
                self.spellings[number].second = ANY_SYMBOL

    @property
    def joined_pairs(self):
        """The pairs of symbols that must be read forward, since they may be parts of one tile.
        They are the bits `32 * first + second` of a number, and come in both orders."""
        cdef EncodedTile tile
        if self.has_positions:
            return int("1" * SYMBOLS * SYMBOLS, 2)
        if self.pairs is None:
            pairs = set()
            for tile in self.tiles if self.unfinished else ():
                for reading in tile.readings:
                    pairs.update(zip(reading, reading[1:]), zip(reading[1:], reading))
            self.pairs = sum([1 << SYMBOLS * first + second for first, second in pairs])
        return self.pairs
