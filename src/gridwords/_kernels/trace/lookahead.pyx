"""Proves in polynomial time that a partial path cannot be finished, where that is plain.

It finds the cells that each position of the word could lie on if the rest of the path might
cross itself, then asks whether every position can have a cell of its own. That one test
covers letter counts, distances, sealed pockets and the colours of a chequerboard.
"""

cimport cython
from libc.string cimport memcpy, memset

from gridwords._kernels.core.moves cimport BACKWARD, FORWARD, may_take, opposite
from gridwords._kernels.core.runtime cimport lowest_bit, count_steps
from gridwords._kernels.trace.pattern cimport heading_at, steps_per_letter


@cython.final
cdef class Lookahead(Arena):
    """Sets of cells, a bit a cell, for one compiled pattern."""

    def __init__(self, Pattern pattern not None, StopCheck stop_check not None):
        cdef Grid grid = pattern.grid
        cdef Py_ssize_t width = grid.size // 64 + 1, positions = pattern.length + 1
        cdef uint32_t index, tile_class, number, matches = pattern.match_starts[positions]
        self.grid, self.pattern, self.stop_check, self.width = grid, pattern, stop_check, width
        self.viable = <uint64_t*>self.empty(positions * width, sizeof(uint64_t))
        self.possible = <uint64_t*>self.empty(positions * width, sizeof(uint64_t))
        self.free = <uint64_t*>self.empty(width, sizeof(uint64_t))
        self.spare = <uint64_t*>self.empty(width, sizeof(uint64_t))
        self.given = <uint64_t*>self.empty(width, sizeof(uint64_t))
        self.holder = <uint32_t*>self.empty(grid.size, sizeof(uint32_t))
        self.holding = <uint32_t*>self.empty(positions, sizeof(uint32_t))
        self.asked_by = <uint32_t*>self.empty(positions, sizeof(uint32_t))
        self.queue = <uint32_t*>self.empty(positions, sizeof(uint32_t))
        self.set_of_match = <uint32_t*>self.empty(matches, sizeof(uint32_t))
        sets = {}
        for index in range(matches):
            self.set_of_match[index] = sets.setdefault(pattern.matches[index].tile_class, len(sets))
        self.of_class = <uint64_t*>self.zeros((len(sets) + 1) * width, sizeof(uint64_t))
        for tile_class, number in sets.items():
            for index in range(grid.class_starts[tile_class], grid.class_starts[tile_class + 1]):
                flip(self.of_class + number * width, grid.starts[index])
        if not grid.moves.reuse:
            self.confine_run(len(sets))

    cdef void confine_run(self, uint32_t spare_set) noexcept nogil:
        """Keep the word's longest run of one tile off the islands of it that are too small."""
        cdef uint32_t at = 0, run = self.pattern.longest_run(&at)
        if run < 2:
            return
        cdef uint32_t index, match = self.pattern.match_starts[at]
        cdef uint64_t* unseen = self.spare
        cdef uint32_t* island = self.holder
        cdef Py_ssize_t word, size
        memcpy(unseen, self.of_class + self.set_of_match[match] * self.width, 8 * self.width)
        for word in range(self.width):
            while unseen[word]:
                size = flood(self.grid, 64 * word + lowest_bit(unseen[word]), unseen, island)
                for index in range(size if size >= run else 0):
                    flip(self.of_class + spare_set * self.width, island[index])
        for _ in range(run):
            self.set_of_match[match] = spare_set
            match = self.pattern.match_starts[self.pattern.matches[match].end]

    cdef int refutes(self, const Step* path, int depth, uint32_t position) except -1 nogil:
        """Whether no path starts with these steps, which spell the key up to `position`.
        If one may, `possible` is left to guide the search for it."""
        cdef Py_ssize_t width = self.width
        cdef uint32_t at, turn = self.pattern.turn, length = self.pattern.length
        cdef int index
        memset(self.free, 0xFF, width * sizeof(uint64_t))
        for index in range(0 if self.grid.moves.reuse else depth):
            flip(self.free, path[index].cell)
        self.look_back(position)
        memset(self.possible + position * width, 0, (length + 1 - position) * width * 8)
        if depth:
            flip(self.possible + position * width, path[depth - 1].cell)
            if position <= turn < length:
                flip(self.possible + (turn + 1) * width, path[0].cell)
        self.look_ahead(position)

        memset(self.given, 0, width * sizeof(uint64_t))
        for at in range(position + 1, length + 1):
            if self.pattern.is_joint[at]:
                if self.grid.moves.reuse:
                    memset(self.given, 0, width * sizeof(uint64_t))
                if not self.give_cell(at):
                    return True
        return False

    cdef int look_back(self, uint32_t position) except -1 nogil:
        """Fill `viable`, from the end of the key back to `position`."""
        cdef Py_ssize_t word, width = self.width
        cdef uint64_t* starts = self.spare
        cdef const uint64_t* cells
        cdef const uint64_t* later
        cdef uint32_t at, index
        cdef Heading against
        for at in range(self.pattern.length, position, -1):
            if at == self.pattern.length or at == self.pattern.turn:
                memset(self.viable + at * width, 0xFF, width * sizeof(uint64_t))
                continue
            memset(starts, 0, width * sizeof(uint64_t))
            for index in range(self.pattern.match_starts[at], self.pattern.match_starts[at + 1]):
                cells = self.of_class + self.set_of_match[index] * width
                later = self.viable + self.pattern.matches[index].end * width
                for word in range(width):
                    starts[word] |= cells[word] & later[word] & self.free[word]
            against = FORWARD if heading_at(self.pattern, at) == BACKWARD else BACKWARD
            self.spread(self.viable + at * width, starts, against)
            count_steps(self.stop_check, width * steps_per_letter(self.pattern))
        return 0

    cdef int look_ahead(self, uint32_t position) except -1 nogil:
        """Fill `possible`, from `position` to the end of the key."""
        cdef Py_ssize_t word, width = self.width
        cdef uint64_t* near = self.spare
        cdef uint64_t* ends
        cdef const uint64_t* later
        cdef uint64_t* anchors = self.possible + (self.pattern.turn + 1) * width
        cdef bint turns = self.pattern.turn < self.pattern.length
        cdef const uint64_t* cells
        cdef uint32_t at, index
        for at in range(position, self.pattern.length):
            if at:
                self.spread(near, self.possible + at * width, heading_at(self.pattern, at))
            else:  # the anchor may lie wherever the backward part can follow it
                at_first = self.viable + (self.pattern.turn + 1) * width if turns else self.free
                memcpy(near, at_first, width * sizeof(uint64_t))
            for index in range(self.pattern.match_starts[at], self.pattern.match_starts[at + 1]):
                cells = self.of_class + self.set_of_match[index] * width
                ends = self.possible + self.pattern.matches[index].end * width
                later = self.viable + self.pattern.matches[index].end * width
                for word in range(width):
                    ends[word] |= near[word] & cells[word] & self.free[word] & later[word]
                if at == 0 and turns:
                    for word in range(width):
                        anchors[word] |= ends[word]
            count_steps(self.stop_check, width * steps_per_letter(self.pattern))
        return 0

    cdef int give_cell(self, uint32_t position) except -1 nogil:
        """Find a position a cell of its own, moving others along an augmenting path."""
        cdef uint64_t* asked = self.spare
        cdef const uint64_t* cells
        cdef uint64_t bits
        cdef uint32_t asker, cell
        cdef Py_ssize_t word, head = 0, tail = 1
        memset(asked, 0, self.width * sizeof(uint64_t))
        self.queue[0] = position
        while head < tail:
            asker = self.queue[head]
            head += 1
            cells = self.possible + asker * self.width
            count_steps(self.stop_check, self.width)
            for word in range(self.width):
                bits = cells[word] & ~self.given[word]
                if not bits:
                    continue
                cell = 64 * word + lowest_bit(bits)
                flip(self.given, cell)
                while True:
                    self.holder[cell] = asker
                    self.holding[asker], cell = cell, self.holding[asker]
                    if asker == position:
                        return True
                    asker = self.asked_by[asker]
            for word in range(self.width):
                bits = cells[word] & ~asked[word]
                asked[word] |= bits
                while bits:
                    self.queue[tail] = self.holder[64 * word + lowest_bit(bits)]
                    self.asked_by[self.queue[tail]] = asker
                    tail += 1
                    bits &= bits - 1
        return False

    cdef void spread(self, uint64_t* out, const uint64_t* cells, Heading heading) noexcept nogil:
        """Write the cells that one move leads to from any of `cells`."""
        cdef Py_ssize_t word, words, width = self.width
        cdef int move, bits
        memset(out, 0, width * sizeof(uint64_t))
        for move in range(4, 8):  # these lead to later cells, and their opposites as far back
            words, bits = self.grid.offsets[move] >> 6, self.grid.offsets[move] & 63
            if may_take(self.grid.moves, heading, move):
                for word in range(width - words):
                    out[word + words] |= cells[word] << bits
                for word in range(width - words - 1 if bits else 0):
                    out[word + words + 1] |= cells[word] >> (64 - bits)
            if may_take(self.grid.moves, heading, opposite(move)):
                for word in range(width - words):
                    out[word] |= cells[word + words] >> bits
                for word in range(width - words - 1 if bits else 0):
                    out[word] |= cells[word + words + 1] << (64 - bits)


cdef Py_ssize_t flood(Grid grid, uint32_t first, uint64_t* unseen, uint32_t* island) noexcept nogil:
    """Move the cells that are connected to `first` from the set to the list; return how many."""
    cdef Py_ssize_t done = 0, size = 1
    cdef uint32_t cell, move
    cdef bint is_link
    island[0] = first
    flip(unseen, first)
    while done < size:
        for move in range(8):
            cell = island[done] + grid.offsets[move]
            is_link = may_take(grid.moves, FORWARD, move) or may_take(grid.moves, BACKWARD, move)
            if is_link and unseen[cell >> 6] >> (cell & 63) & 1:
                flip(unseen, cell)
                island[size] = cell
                size += 1
        done += 1
    return size


cdef inline void flip(uint64_t* cells, uint32_t cell) noexcept nogil:
    cells[cell >> 6] ^= <uint64_t>1 << (cell & 63)
