"""The cheapest way to cover some cells, by each number of words.

Regions that no word can join are solved apart, and remembered. Each branches on its cell with the
fewest places. A word may stand twice here, so these costs are lower bounds.
"""

cimport cython
from libc.string cimport memcpy, memset

from gridwords._games.covers.geometry cimport after, fits
from gridwords._kernels.core.runtime cimport count_bits, count_steps, lowest_bit

cdef enum:
    COUNT_DIGITS = 9
    FIRST_TABLE_BITS = 14
    MOST_TABLE_BYTES = 1 << 28


@cython.final
cdef class Bounds(Arena):

    def __init__(self, Geometry board not None, places, int counts, StopCheck stop_check not None):
        cdef int at, four, choice, count = len(places)
        cdef uint64_t cells
        self.board, self.stop_check, self.counts = board, stop_check, counts
        self.places, self.set_size = <Place*>self.keep(places), count // 64 + 1
        self.outside = <uint64_t*>self.empty(self.set_size, sizeof(uint64_t))
        self.touching = <uint64_t*>self.zeros(4 * MOST_CELLS * self.set_size, sizeof(uint64_t))
        self.smallest = MOST_CELLS + 1
        for at in range(64 * self.set_size):
            cells = self.places[at].cells if at < count else ~<uint64_t>0
            self.smallest = min(self.smallest, count_bits(cells))
            for four in range(MOST_CELLS // 4):
                for choice in range(16 if cells >> 4 * four & 15 else 0):
                    if cells >> 4 * four & choice or at >= count:  # no place is beyond the last
                        self.touching[(16 * four + choice) * self.set_size + at // 64] |= bit(at)
        self.stack = <int32_t*>self.empty((MOST_CELLS // self.smallest + 3) * (count + 1), 4)
        self.entry_size = sizeof(Known) + (2 * counts + 7) // 8 * 8
        self.table_bits = FIRST_TABLE_BITS - 2
        self.renew_table()

    cdef int cheapest(self, Area free, int32_t* places, int count, uint16_t* costs) except -1 nogil:
        """Write the costs, and say whether there is any cover. `places` is the last list on the
        stack, or NULL for all."""
        cdef Area regions[MOST_CELLS]
        cdef Known* known
        cdef int at, pivot = -1, region_count = self.board.split(free, regions, self.smallest)
        count_steps(self.stop_check, 64)
        if region_count < 0:
            return False
        memset(costs, 0xFF, self.counts * sizeof(uint16_t))
        costs[0] = 0
        for at in range(region_count):
            known = self.solved(regions[at], places, count)
            if known.pivot < 0:
                return False
            pivot = pivot if at else known.pivot
            add_region(costs, costs_of(known), self.counts)
        self.pivot = pivot
        return True

    cdef Known* solved(self, Area region, int32_t* places, int count) except NULL nogil:
        """Its entry, which lasts until the next call."""
        cdef Known* known = self.entry_for(region)
        if known.region.cells:
            return known
        cdef uint16_t best[MOST_CELLS + 1]
        cdef uint16_t rest[MOST_CELLS + 1]
        cdef const Place* place
        cdef int at, words, shift = self.counts > 1
        if places == NULL:
            places, count = self.stack, self.gather(region)
        count_steps(self.stop_check, 4 * self.set_size + count)
        cdef int32_t* inside = places + count
        count = keep_inside(self.places, places, count, region, inside)
        cdef int pivot = fewest_places(self.places, inside, count, region.cells)
        cdef bint has_cover = False
        memset(best, 0xFF, self.counts * sizeof(uint16_t))
        for at in range(count if pivot >= 0 else 0):
            place = self.places + inside[at]
            if not place.cells >> pivot & 1:
                continue
            if self.cheapest(after(place, region), inside, count, rest):
                for words in range(self.counts - shift):
                    best[words + shift] = min(best[words + shift], plus(rest[words], place.cost))
                    has_cover |= best[words + shift] != NO_COVER
        if 2 * self.entries >> self.table_bits:
            with gil:
                self.renew_table()
        known, self.entries = self.entry_for(region), self.entries + 1
        known.region = region
        known.pivot = pivot if has_cover else -1
        memcpy(costs_of(known), best, self.counts * sizeof(uint16_t))
        return known

    cdef int gather(self, Area region) noexcept nogil:
        """Start the stack with the places inside a region, and say how many they are."""
        cdef const uint64_t* touching
        cdef uint64_t* outside = self.outside
        cdef uint64_t kept
        cdef int four, at, count = 0, size = self.set_size
        memset(outside, 0, size * sizeof(uint64_t))
        for four in range(MOST_CELLS // 4):
            touching = self.touching + (16 * four + (~region.cells >> 4 * four & 15)) * size
            for at in range(size):
                outside[at] |= touching[at]
        for at in range(size):
            kept = ~outside[at]
            while kept:
                self.stack[count] = 64 * at + lowest_bit(kept)
                count, kept = count + 1, kept & (kept - 1)
        return count

    cdef Known* entry_for(self, Area region) noexcept nogil:
        """The one that has a region, or else the empty one that would."""
        cdef uint64_t slot = (region.cells + region.squares * 0xC2B2AE3D27D4EB4FULL)
        cdef Known* known
        slot = (slot ^ slot >> 29) * 0x9E3779B97F4A7C15ULL >> 64 - self.table_bits
        while True:
            known = <Known*>(self.table + slot * self.entry_size)
            if not known.region.cells or (
                known.region.cells == region.cells and known.region.squares == region.squares
            ):
                return known
            slot = (slot + 1) & ((<uint64_t>1 << self.table_bits) - 1)

    cdef int renew_table(self) except -1:
        """An empty one, larger while memory allows. What was known is found again if need be."""
        if <Py_ssize_t>self.entry_size << self.table_bits + 2 <= MOST_TABLE_BYTES:
            self.table_bits += 2
        self.arrays[4:], self.entries = [], 0
        self.table = <uint8_t*>self.zeros(<Py_ssize_t>1 << self.table_bits, self.entry_size)
        return 0


cdef inline uint64_t bit(int place) noexcept nogil:
    return <uint64_t>1 << (place & 63)


cdef inline uint16_t* costs_of(Known* known) noexcept nogil:
    return <uint16_t*>(known + 1)


cdef inline uint16_t plus(int cost, int more) noexcept nogil:
    return NO_COVER if cost == NO_COVER or more == NO_COVER else min(cost + more, NO_COVER - 1)


cdef inline void add_region(uint16_t* costs, const uint16_t* more, int counts) noexcept nogil:
    """For each number of words, the cheapest way to share them out."""
    cdef int words, own
    cdef uint16_t least
    for words in range(counts - 1, -1, -1):
        least = NO_COVER
        for own in range(words + 1):
            least = min(least, plus(costs[words - own], more[own]))
        costs[words] = least


cdef inline int keep_inside(
    const Place* places, const int32_t* some, int count, Area region, int32_t* inside
) noexcept nogil:
    cdef int at, kept = 0
    for at in range(count):
        inside[kept] = some[at]
        kept += fits(places + some[at], region)
    return kept


cdef inline int fewest_places(
    const Place* places, const int32_t* some, int count, uint64_t cells
) noexcept nogil:
    """The cell that fewest of them cover; -1 if none covers it. All cells are counted at once,
    with a set for each binary digit of their counts. The last digit stays set."""
    cdef uint64_t digits[COUNT_DIGITS]
    cdef uint64_t carry, covered = 0
    cdef int at, digit
    memset(digits, 0, sizeof(digits))
    for at in range(count):
        carry = places[some[at]].cells
        covered |= carry
        for digit in range(COUNT_DIGITS - 1):
            digits[digit], carry = digits[digit] ^ carry, digits[digit] & carry
        digits[COUNT_DIGITS - 1] |= carry
    if covered != cells:
        return -1
    for digit in range(COUNT_DIGITS - 1, -1, -1):
        cells = cells & ~digits[digit] or cells
    return lowest_bit(cells)
