"""Everything that a cell may be read as: its own tile's readings, or a letter swapped in."""

cimport cython


@cython.final
cdef class ReadingTable(Arena):
    """From a `TilePattern` for each tile number, None for a hole; and one with every letter."""

    def __init__(self, by_tile, letters):
        cdef int at, byte
        classes = {None: ANY_TILE}
        self.class_of = <uint32_t*>self.empty(len(by_tile), sizeof(uint32_t))
        for at, pattern in enumerate(by_tile):
            self.class_of[at] = classes.setdefault(pattern, len(classes))
        self.classes = len(classes)
        rows = [
            (text, tile_class, pattern.position, value)
            for pattern, tile_class in [*list(classes.items())[1:], (letters, ANY_TILE)]
            for text, value in zip(pattern.strings, pattern.values)
        ]
        rows.sort(key=last_byte)
        self.readings = <Reading*>self.empty(len(rows) + 1, sizeof(Reading))
        for at, row in enumerate(rows):
            text, tile_class, position, value = row
            self.readings[at] = Reading(
                <uint8_t*>self.keep(text), len(text), tile_class, position, value
            )
            self.longest = max(self.longest, self.readings[at].length)
            self.starts[last_byte(row) + 1] += 1
        for byte in range(256):
            self.most_alike = max(self.most_alike, self.starts[byte + 1])
            self.starts[byte + 1] += self.starts[byte]


def last_byte(row):
    return row[0][len(row[0]) - 1]
