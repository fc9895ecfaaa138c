"""Sorts words into the buckets of a filter, which tests a few cells in a line for all at once.

A bucket passes any line whose first cell has the first letter of one of its windows, whose second
cell has the second letter of one, and so on. So each word goes, with whichever of its windows, into
the bucket where it lets the fewest other lines pass. The idea is that of Hyperscan's Teddy.
"""

cimport cython

from gridwords._kernels.core.moves cimport FORWARD, Moves, may_take, opposite
from gridwords._kernels.core.runtime cimport FILTER_CELLS

cdef enum:
    PATTERNS_PER_GROUP = 80  # at most
    LINE_COST = 600  # of checking a line that passes, where a group costs 1 for each line
    ROUNDS = 3
    ANY_CELL = 16  # a code beside the 16 that the filter tells apart
    CODES = 17


@cython.final
cdef class Sieve(Arena):
    """`letters` has the letter of each of 256 tile numbers, or 0. Words are spelt in those, and
    given by their numbers."""

    def __init__(self, dict words not None, bytes letters not None, Moves moves not None):
        cdef Pattern* patterns = <Pattern*>self.zeros(2 * len(words) + 1, sizeof(Pattern))
        cdef Py_ssize_t index, count = 0
        for index in range(256):
            self.letter_of[index] = letters[index]
        for index, word in words.items():
            for is_mirrored, text in enumerate([word, word[::-1]]):
                patterns[count] = Pattern(
                    <const uint8_t*>self.keep(text), len(text), index, is_mirrored,
                    axes_for(moves, len(text), is_mirrored), 0, 0, 0, 0, NULL,
                )
                self.axes |= patterns[count].axes
                count += patterns[count].axes != 0
        self.filter.groups = cheapest_groups(patterns, count, letters)
        passing = Sorter(8 * self.filter.groups, letters).sort(patterns, count)
        self.cost = self.filter.groups + LINE_COST * passing
        for index in range(count):
            add(self, patterns + index)
        fill_pairs(&self.filter)


cdef int cheapest_groups(Pattern* patterns, Py_ssize_t count, bytes letters) except -1:
    """Each group of eight buckets takes time at every cell, but lets fewer lines pass."""
    cdef int groups = min(count // PATTERNS_PER_GROUP + 1, MOST_BUCKETS // 8)
    cdef float fewer, passing = Sorter(8 * groups, letters).sort(patterns, count)
    while groups < MOST_BUCKETS // 8 and LINE_COST * passing > 1:
        fewer = Sorter(8 * (groups + 1), letters).sort(patterns, count)
        if LINE_COST * (passing - fewer) < 1:
            break
        groups, passing = groups + 1, fewer
    return groups


cdef uint32_t axes_for(Moves moves, Py_ssize_t length, bint is_mirrored) noexcept:
    cdef uint32_t move, axes = 0
    if length == 1:  # one cell is one path, whatever the moves
        return 0 if is_mirrored else 1 << FIRST_AXIS
    for move in range(FIRST_AXIS, 8):
        axes |= may_take(moves, FORWARD, opposite(move) if is_mirrored else move) << move
    return axes


cdef void add(Sieve sieve, Pattern* pattern) noexcept:
    cdef int place, number, bucket = pattern.bucket
    cdef uint8_t letter
    pattern.next, sieve.buckets[bucket] = sieve.buckets[bucket], pattern
    for place in range(FILTER_CELLS):
        letter = letter_at(pattern, pattern.offset, place)
        pattern.window |= <uint64_t>letter << 8 * place
        pattern.known |= <uint64_t>(0xFF if letter else 0) << 8 * place
        for number in range(256):
            if letter == 0 or sieve.letter_of[number] == letter:
                sieve.filter.by_group[bucket // 8][place][number % 16] |= 1 << bucket % 8


cdef void fill_pairs(Filter* filter) noexcept:
    cdef int pair, tiles, group
    cdef uint64_t buckets
    for pair in range(FILTER_CELLS // 2):
        for tiles in range(256):
            for group in range(8):
                buckets = filter.by_group[group][2 * pair][tiles % 16]
                buckets &= filter.by_group[group][2 * pair + 1][tiles // 16]
                filter.by_pair[pair][tiles] |= buckets << 8 * group


cdef inline uint8_t letter_at(const Pattern* pattern, uint32_t offset, uint32_t place) noexcept:
    """0, past the end of a short word, stands for any cell."""
    return pattern.letters[offset + place] if offset + place < pattern.length else 0


cdef struct Place:  # one cell of one bucket
    uint32_t users[CODES]  # how many windows have each code here
    float share  # of all cells, that pass


@cython.final
cdef class Sorter(Arena):
    """The board is taken to use letters about as often as the words do."""

    cdef int bucket_count
    cdef Place* places
    cdef uint8_t code_of[256]  # by letter
    cdef float shares[CODES]
    cdef float passing[MOST_BUCKETS]  # the share of all lines
    cdef float with_code[FILTER_CELLS][CODES][MOST_BUCKETS]  # a place's share, if it got that code

    def __init__(self, int bucket_count, bytes letters):
        for number in range(256):
            self.code_of[letters[number]] = number % 16
        self.code_of[0] = ANY_CELL
        self.bucket_count = bucket_count
        self.places = <Place*>self.zeros(bucket_count * FILTER_CELLS, sizeof(Place))

    cdef float sort(self, Pattern* patterns, Py_ssize_t count) noexcept:
        """Return the share of all lines that will pass."""
        cdef float passing = 0
        cdef Py_ssize_t index, at, total = 32  # as if every code had been seen twice
        for index in range(count):
            total += patterns[index].length
            for at in range(patterns[index].length):
                self.shares[self.code_of[patterns[index].letters[at]]] += 1
        for at in range(16):
            self.shares[at] = (self.shares[at] + 2) / total
        self.shares[<int>ANY_CELL] = 1
        for index in range(self.bucket_count):
            self.update(index)
        for lap in range(ROUNDS):
            for index in range(count):
                if lap:
                    self.change(patterns + index, -1)
                self.choose(patterns + index)
                self.change(patterns + index, 1)
        for index in range(self.bucket_count):
            passing += self.passing[index]
        return passing

    cdef void choose(self, Pattern* pattern) noexcept:
        cdef int bucket, offset, at
        cdef float least = 3e38
        cdef float after[MOST_BUCKETS]
        cdef const float* shares
        for offset in range(max(<int>pattern.length - FILTER_CELLS, 0) + 1):
            for at in range(FILTER_CELLS):
                shares = self.with_code[at][self.code_of[letter_at(pattern, offset, at)]]
                for bucket in range(self.bucket_count):
                    after[bucket] = shares[bucket] * after[bucket] if at else shares[bucket]
            for bucket in range(self.bucket_count):
                if after[bucket] - self.passing[bucket] < least:
                    least = after[bucket] - self.passing[bucket]
                    pattern.bucket, pattern.offset = bucket, offset

    cdef void change(self, const Pattern* pattern, int by) noexcept:
        cdef Place* place = self.places + pattern.bucket * FILTER_CELLS
        cdef int at
        cdef uint8_t code
        for at in range(FILTER_CELLS):
            code = self.code_of[letter_at(pattern, pattern.offset, at)]
            if place[at].users[code] == (by < 0):  # its first user comes, or its last one goes
                place[at].share += by * self.shares[code]
            place[at].users[code] += by
        self.update(pattern.bucket)

    cdef void update(self, int bucket) noexcept:
        cdef const Place* place = self.places + bucket * FILTER_CELLS
        cdef int at, code
        cdef float share
        self.passing[bucket] = 1
        for at in range(FILTER_CELLS):
            self.passing[bucket] *= min(place[at].share, <float>1)
            for code in range(CODES):
                share = place[at].share + self.shares[code] * (place[at].users[code] == 0)
                self.with_code[at][code][bucket] = min(share, <float>1)
