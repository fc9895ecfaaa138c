"""Chooses the letter from which each missing word is cheapest to look for.

Walks that spell a stretch of letters cost in proportion to how common it is on the board, and
all words that start with that stretch share the cost. So a good anchor is rare on the board
and popular among the words. Popularity is learnt from a sample, in a few rounds.
"""

cimport cython
from libc.stdint cimport uint32_t

from gridwords._kernels.core.grid cimport Grid, Segment
from gridwords._kernels.core.strings cimport Strings, length_at, string_at
from gridwords._kernels.core.runtime cimport Arena, Watch, spend

cdef enum:
    SHARED = 3  # letters after the anchor whose cost words share
    COUNTED = 5  # letters after the anchor that count at all
    BITS = 13  # of a stretch's hash
    ROUNDS = 3


@cython.final
cdef class Planner(Arena):

    cdef Strings words
    cdef Grid grid
    cdef float odds  # walks that one walk leads to, for each cell that has the next letter
    cdef float shares[SHARED][1 << BITS]  # by stretch: the part of its cost that one word bears

    def __init__(self, Strings words not None, Grid grid not None, const uint32_t[:] sample, check):
        cdef Watch watch = Watch(check)
        self.words, self.grid = words, grid
        self.odds = grid.moves.branching / (grid.rows * grid.columns)
        cdef uint32_t* users = <uint32_t*>self.zeros(SHARED << BITS, sizeof(uint32_t))
        cdef Segment* segments = new_segments(self, words)
        cdef Py_ssize_t index
        cdef int lap, at, count
        cdef float share
        for lap in range(ROUNDS):
            for index in range(sample.shape[0]):
                count = self.survey(sample[index], segments, watch)
                if lap:
                    count_user(users, segments, count, self.cheapest(segments, count))
                    continue
                for at in range(count):
                    count_user(users, segments, count, at)
            for index in range(SHARED << BITS):
                share, users[index] = 1 / (users[index] + 0.5), 0
                # Squaring makes the words flock together in fewer rounds.
                share *= share if lap < ROUNDS - 1 else 1
                self.shares[index >> BITS][index & ((1 << BITS) - 1)] = share

    def choose(
        self, const uint32_t[::1] words, uint32_t[::1] anchors, uint32_t[::1] stretches, check
    ):
        """Write each word's anchor, and its first four letters as a number to sort by."""
        cdef Arena scratch = Arena()
        cdef Watch watch = Watch(check)
        cdef Segment* segments = new_segments(scratch, self.words)
        cdef Py_ssize_t index
        cdef int at, count, ahead
        cdef uint32_t stretch
        with nogil:
            for index in range(words.shape[0]):
                count = self.survey(words[index], segments, watch)
                at, stretch = self.cheapest(segments, count), 0
                for ahead in range(4):
                    stretch = stretch << 8 | (symbol(segments, count, at, ahead) & 0xFF)
                anchors[index], stretches[index] = segments[at].start, stretch

    cdef inline int survey(self, uint32_t word, Segment* segments, Watch watch) except -1 nogil:
        cdef int length = length_at(self.words, word)
        spend(watch, 8 * length)
        return self.grid.survey(string_at(self.words, word), length, segments, watch)

    cdef inline int cheapest(self, const Segment* segments, int count) noexcept nogil:
        cdef float walks, cost, least = 3e38
        cdef int at, ahead, best = 0
        cdef uint32_t stretch
        for at in range(count):
            walks, cost, stretch = <int>segments[at].supply, 0, mix(0, segments[at].state)
            for ahead in range(1, COUNTED + 1):
                walks *= self.odds * <int>segments[place(count, at, ahead)].supply
                if ahead <= SHARED:
                    stretch = mix(stretch, symbol(segments, count, at, ahead))
                    cost += walks * self.shares[ahead - 1][stretch >> (32 - BITS)]
                else:
                    cost += walks
            best = at if cost < least else best
            least = min(cost, least)
        return best


cdef Segment* new_segments(Arena arena, Strings words) except NULL:
    """Room for a word's segments, after some without supply for short words to run into."""
    return <Segment*>arena.zeros(COUNTED + words.longest + 1, sizeof(Segment)) + COUNTED


cdef inline int place(int count, int anchor, int ahead) noexcept nogil:
    """The segment that is read so many steps after the anchor: forward, then backward."""
    return anchor + ahead if anchor + ahead < count else count - 1 - ahead


cdef inline uint32_t symbol(const Segment* word, int count, int anchor, int ahead) noexcept nogil:
    return 2 * word[place(count, anchor, ahead)].state + (anchor + ahead >= count)


cdef inline uint32_t mix(uint32_t stretch, uint32_t symbol) noexcept nogil:
    return (stretch + symbol + 1) * 0x9E3779B1U


cdef inline void count_user(
    uint32_t* users, const Segment* segments, int count, int anchor
) noexcept nogil:
    cdef uint32_t stretch = mix(0, segments[anchor].state)
    cdef int ahead
    for ahead in range(1, SHARED + 1):
        stretch = mix(stretch, symbol(segments, count, anchor, ahead))
        users[((ahead - 1) << BITS) + (stretch >> (32 - BITS))] += 1
