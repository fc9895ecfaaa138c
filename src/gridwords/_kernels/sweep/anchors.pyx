"""Chooses the letter from which each missing word is cheapest to look for, and which way to read.

Walks that spell a stretch of letters cost in proportion to how common it is on the board, and
all words that start with that stretch share the cost. So a good anchor is rare on the board
and popular among the words. Popularity is learnt from a sample, in a few rounds.
"""

cimport cython
from libc.stdint cimport uint32_t, uint64_t

from gridwords._kernels.core.grid cimport Grid, Segment
from gridwords._kernels.core.runtime cimport Arena, StopCheck, count_steps
from gridwords._kernels.core.strings cimport Strings, length_at, string_at
from gridwords._kernels.sweep.wanted cimport Anchor

cdef enum:
    STEPS = 4  # after the anchor, that count towards its cost
    SHARED = 3  # those of them whose cost words share
    BITS = 13  # of a stretch's hash
    ROUNDS = 3

cdef float SCAN = 0.15  # what it costs to test a walk for a letter, where a step costs 1

cdef struct Letter:
    uint32_t symbol
    float rate  # walks that one walk leads to by stepping to it

cdef struct Start:  # one way to read a word
    const Letter* anchor  # in the word or in its mirror image
    Py_ssize_t to_turn  # steps


@cython.final
cdef class Planner(Arena):
    """With `mirroring`, and if the moves allow, a word may be read from its end to its start."""

    cdef Strings words
    cdef Grid grid
    cdef bint mirroring
    cdef float shares[SHARED << BITS]  # by stretch: the part of its cost that one word bears

    def __init__(
        self, Strings words not None, Grid grid not None, bint mirroring,
        const uint32_t[:] sample, check,
    ):
        self.words, self.grid = words, grid
        self.mirroring = mirroring and grid.moves.is_symmetric
        cdef Word word = Word(self, check)
        cdef uint32_t* users = <uint32_t*>self.zeros(SHARED << BITS, sizeof(uint32_t))
        cdef Py_ssize_t index, place
        for lap in range(ROUNDS):
            for index in range(sample.shape[0]):
                word.spell(sample[index])
                if lap:
                    count_user(users, self.cheapest(word))
                    continue
                for place in range(word.start_count):
                    count_user(users, word.starts[place])
            for index in range(SHARED << BITS):
                self.shares[index], users[index] = 1 / max(users[index] + 0.5, 1), 0

    def choose(self, const uint32_t[::1] words, Anchor[::1] anchors, uint32_t[::1] openings, check):
        """Write each word's anchor, and the first four letters read as a number to sort by."""
        cdef Word word = Word(self, check)
        cdef Py_ssize_t index, ahead
        cdef Start start
        cdef uint32_t opening
        with nogil:
            for index in range(words.shape[0]):
                word.spell(words[index])
                start, opening = self.cheapest(word), 0
                for ahead in range(4):
                    opening = opening << 8 | (letter(start, ahead).symbol & 0xFF)
                anchors[index], openings[index] = word.anchor(words[index], start), opening

    cdef inline Start cheapest(self, Word word) noexcept nogil:
        cdef float walks, cost, share, least = 3e38
        cdef float kept[2]  # of the walks, by looking behind them: up to the turn, and after it
        cdef Py_ssize_t place, ahead, best = 0
        cdef uint32_t stretch
        cdef Start start
        cdef Letter step, behind
        kept[1] = 1
        for place in range(word.start_count):
            start = word.starts[place]
            walks, cost, stretch = start.anchor.rate, 0, mix(0, start.anchor.symbol)
            behind = (start.anchor - 1)[0]
            kept[0] = min(behind.rate + (behind.symbol == 0), <float>1)
            for ahead in range(1, STEPS + 1):
                step, share = letter(start, ahead), kept[ahead > start.to_turn]
                if ahead <= SHARED:
                    stretch = mix(stretch, step.symbol)
                    share = self.shares[slot(stretch, ahead)]
                cost += walks * (SCAN * share + step.rate * min(share, kept[ahead > start.to_turn]))
                walks *= step.rate
            best += (place - best) * (cost < least)
            least = min(cost, least)
        return word.starts[best]


@cython.final
cdef class Word(Arena):
    """One thread's scratch: the word in hand, and the ways to read it."""

    cdef Planner planner
    cdef StopCheck stop_check
    cdef float odds  # walks that one walk leads to, for each cell that has the next letter
    cdef Segment* segments
    cdef Letter* letters  # like the next: after some of no rate, for short words to run into
    cdef Letter* mirror
    cdef Start* starts
    cdef Py_ssize_t count, start_count

    def __init__(self, Planner planner not None, check):
        cdef Py_ssize_t room = STEPS + planner.words.longest + 1
        self.planner, self.stop_check = planner, StopCheck(check)
        self.odds = planner.grid.moves.branching / (planner.grid.rows * planner.grid.columns)
        self.segments = <Segment*>self.zeros(room, sizeof(Segment))
        self.letters = <Letter*>self.zeros(2 * room, sizeof(Letter)) + <int>STEPS
        self.mirror = self.letters + room
        self.starts = <Start*>self.zeros(room, sizeof(Start))

    cdef inline int spell(self, uint32_t number) except -1 nogil:
        """Where it may be mirrored, a word is read from the rarer of two neighbouring letters to
        the other. That is as good as trying both ways, at half the price."""
        cdef Segment* segments = self.segments
        cdef Letter* letters = self.letters
        cdef Letter* mirror = self.mirror
        cdef const Letter* image
        cdef Py_ssize_t at, is_back, length = length_at(self.planner.words, number)
        cdef Py_ssize_t count = self.planner.grid.cut_word(
            string_at(self.planner.words, number), length, segments, self.stop_check
        )
        cdef bint may_mirror = self.planner.mirroring and count > 1
        segments[count].start, self.count, self.start_count = length, count, count - may_mirror
        letters[count] = mirror[count] = Letter(0, 1)  # the turn
        for at in range(count):
            letters[at] = mirror[count - 1 - at] = Letter(
                segments[at].state, self.odds * <int>segments[at].cell_count
            )
            is_back = may_mirror & (rarity(segments[at + 1]) < rarity(segments[at]))
            image = mirror + count - 2 - at
            self.starts[at] = Start(  # by arithmetic, since a branch would be mispredicted
                letters + at + is_back * (image - letters - at),
                count - at + is_back * (2 * at + 2 - count),
            )
        return count_steps(self.stop_check, 16 * length)

    cdef inline Anchor anchor(self, uint32_t number, Start start) noexcept nogil:
        cdef uint32_t end = self.segments[self.count].start
        if start.anchor >= self.mirror:
            return Anchor(number, end - self.segments[start.to_turn].start, True)
        return Anchor(number, self.segments[self.count - start.to_turn].start, False)


cdef inline uint64_t rarity(Segment segment) noexcept nogil:
    return <uint64_t>segment.cell_count << 32 | segment.state


cdef inline Letter letter(Start start, Py_ssize_t ahead) noexcept nogil:
    """What is read so many steps after the anchor: onward, a turn, then the other way."""
    return start.anchor[ahead if ahead <= start.to_turn else start.to_turn - ahead]


cdef inline uint32_t mix(uint32_t stretch, uint32_t symbol) noexcept nogil:
    return (stretch + symbol + 1) * 0x9E3779B1U


cdef inline Py_ssize_t slot(uint32_t stretch, Py_ssize_t steps) noexcept nogil:
    return ((steps - 1) << BITS) + (stretch >> (32 - BITS))


cdef inline void count_user(uint32_t* users, Start start) noexcept nogil:
    cdef uint32_t stretch = mix(0, start.anchor.symbol)
    cdef Py_ssize_t ahead
    for ahead in range(1, SHARED + 1):
        stretch = mix(stretch, letter(start, ahead).symbol)
        users[slot(stretch, ahead)] += 1
