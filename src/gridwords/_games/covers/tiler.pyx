"""Lays words so that they use every open cell once, and spell no accidental word.

The first layout comes from random walks that keep to the edge of what is free, and clear of
accidental words where they can. Then, again and again, a word on an accidental word and some of its
neighbours are taken up and laid anew, and the change is kept unless more cells lie on accidental
words. All is in whole numbers, so that a seed gives the same puzzle everywhere.
"""

cimport cython
from libc.stdint cimport int32_t, uint64_t
from libc.stdlib cimport abs
from libc.string cimport memcpy

from gridwords._games.chance cimport below
from gridwords._games.accidents cimport AccidentFinder
from gridwords._kernels.core.moves cimport (
    BACKWARD, FORWARD, NO_MOVE, Heading, columns_right, may_follow, rows_down
)
from gridwords._kernels.core.runtime cimport Arena, count_steps

import numpy as np

cdef enum:
    CLOSED = -1  # in the place of a letter, like the next
    FREE = 0
    NOISE = 2  # beside a cell's number of free neighbours
    ACCIDENT = 8  # likewise, for a letter that would make one
    WILD_NOISE = 20  # in some attempts, so that every layout has a chance
    TRIES = 2  # to lay one more word, before the one before it is taken up
    WALKS_PER_WORD = 4  # before some words are given up
    SETBACK_ODDS = 64  # one change in so many may put one more cell on an accidental word
    FEW_FAULTS = 20  # up to here, only the changed words must not get worse
    CHANGES_PER_WORD = 300  # that gain nothing, before all starts again


@cython.final
cdef class Tiler(Arena):
    """`words` are lists of letters, numbered from 1, as many as there are open cells. `span` is the
    number of the word that must touch two opposite sides, or -1."""

    cdef AccidentFinder accidents
    cdef uint64_t random
    cdef int count, span, stride, total, walks_left, attempts, noise
    cdef int ends[2][2]  # the first and last open row, and likewise column
    cdef object grid  # the array of `letters`
    cdef int32_t* letters  # by cell, like the next two
    cdef int32_t* places  # of a cell's letter in `text`
    cdef int32_t* marks  # the last flood that reached it
    cdef int floods
    cdef const int32_t* cells  # the open ones
    cdef const int32_t* text  # all words' letters
    cdef const int32_t* word_of  # by place in `text`, like the next three
    cdef int32_t* paths
    cdef int32_t* kept_paths
    cdef int32_t* scratch
    cdef const int32_t* starts  # by word: where its letters start
    cdef int32_t* waiting  # the words; those that have no path come first
    cdef int32_t* faults  # the cells that lie on an accidental word

    def __init__(self, is_open, words, int span, AccidentFinder accidents not None, uint64_t seed):
        self.accidents, self.random, self.count, self.span = accidents, seed, len(words), span
        self.grid = np.where(np.pad(is_open, 1), FREE, CLOSED).astype(np.int32, order="C")
        cells = np.flatnonzero(self.grid == FREE).astype(np.int32)
        self.stride, self.total, lengths = self.grid.shape[1], len(cells), list(map(len, words))
        if sum(lengths) != self.total:
            raise ValueError("the letters are not as many as the cells")
        self.ends = [[own.min(), own.max()] for own in np.divmod(cells, self.stride)]
        self.letters, self.cells = <int32_t*>self.keep(self.grid), <int32_t*>self.keep(cells)
        accidents.set_grid(self.letters, self.grid.size, self.stride)
        self.places = <int32_t*>self.zeros(self.grid.size, sizeof(int32_t))
        self.marks = <int32_t*>self.zeros(self.grid.size, sizeof(int32_t))
        self.text = <int32_t*>self.keep(np.concatenate(words).astype(np.int32))
        self.word_of = <int32_t*>self.keep(np.arange(self.count, dtype=np.int32).repeat(lengths))
        self.paths = <int32_t*>self.keep(cells.copy())
        self.kept_paths = <int32_t*>self.keep(cells.copy())
        self.faults = <int32_t*>self.keep(cells.copy())
        self.scratch = <int32_t*>self.keep(cells.copy())
        self.starts = <int32_t*>self.keep(np.cumsum([0, *lengths], dtype=np.int32))
        self.waiting = <int32_t*>self.keep(np.arange(self.count, dtype=np.int32))

    def lay(self):
        """Make one attempt from the start. Return each word's path, or None if it stalls."""
        cdef int word, at
        with nogil:
            for at in range(self.total):
                self.letters[self.cells[at]] = FREE
            self.walks_left = WALKS_PER_WORD * self.count * self.count
            self.noise = WILD_NOISE if below(&self.random, 4) == 0 and self.attempts else NOISE
            self.attempts += 1
            if not (self.lay_waiting(self.count) and self.repair()):
                with gil:
                    return None
        return [
            tuple([
                (self.paths[at] // self.stride - 1, self.paths[at] % self.stride - 1)
                for at in range(self.starts[word], self.starts[word + 1])
            ])
            for word in range(self.count)
        ]

    cdef int repair(self) except -1 nogil:
        """Say whether the last accidental word is gone."""
        cdef int faults = self.list_faults(self.count, self.total, self.faults)
        cdef int at, now, least = faults, stalled = 0
        while faults and stalled < CHANGES_PER_WORD * self.count:
            memcpy(self.kept_paths, self.paths, self.total * sizeof(int32_t))
            now, stalled = self.change(faults), stalled + 1
            if now < 0:
                for at in range(self.total):
                    self.put(at, self.kept_paths[at])
                continue
            memcpy(self.faults, self.scratch, now * sizeof(int32_t))
            faults, least, stalled = now, min(least, now), stalled * (now >= least)
        return not faults

    cdef int change(self, int faults) except -2 nogil:
        """Lay the words near a fault anew. Return the number of faults now, which are listed in
        `scratch`; or -1 if the change is for the worse."""
        cdef int setback = below(&self.random, SETBACK_ODDS) == 0, at, now, own = setback
        cdef int taken = self.take_up_near(self.faults[below(&self.random, faults)])
        for at in range(faults):
            own += self.letters[self.faults[at]] == FREE
        self.walks_left = WALKS_PER_WORD * taken
        if not self.lay_waiting(taken) or self.list_faults(taken, own, self.scratch) > own:
            return -1
        cdef int most = max(faults + setback, <int>FEW_FAULTS)
        now = self.list_faults(self.count, most, self.scratch)
        return now if now <= most else -1

    cdef int list_faults(self, int words, int most, int32_t* cells) except -1 nogil:
        """Those cells of the first so many `waiting` words that lie on an accidental word, up to
        one more than `most`. Say how many they are."""
        cdef int turn, word, at, count = 0
        for turn in range(words):
            word = self.waiting[turn]
            for at in range(self.starts[word], self.starts[word + 1]):
                self.accidents.is_own[self.paths[at]] = True
            for at in range(self.starts[word], self.starts[word + 1]):
                if count <= most and self.accidents.has_accident(self.paths[at]):
                    cells[count], count = self.paths[at], count + 1
            for at in range(self.starts[word], self.starts[word + 1]):
                self.accidents.is_own[self.paths[at]] = False
        return count

    cdef int take_up_near(self, int cell) noexcept nogil:
        """Take up the words that a short stroll from a cell meets, and say how many they are."""
        cdef int at, word, ahead, taken = 0, wanted = 1 + below(&self.random, 3)
        for _ in range(32):
            if self.letters[cell] != FREE and taken < wanted:
                word = self.word_of[self.places[cell]]
                self.take_up(word)
                for at in range(self.count):
                    if self.waiting[at] == word:
                        self.waiting[at], self.waiting[taken] = self.waiting[taken], word
                taken += 1
            ahead = cell + self.accidents.offsets[below(&self.random, 8)]
            cell = cell if self.letters[ahead] == CLOSED else ahead
        return taken

    cdef int lay_waiting(self, int waiting) except -1 nogil:
        """Lay the first so many waiting words, the spanning one first; else lay none."""
        cdef int turn, at, word, last = waiting - 1
        if not waiting or not self.regions_suit(waiting):
            return not waiting
        for _ in range(TRIES):
            if self.walks_left <= 0:
                break
            turn, self.walks_left = below(&self.random, waiting), self.walks_left - 1
            for at in range(waiting):
                turn = at if self.waiting[at] == self.span else turn
            word = self.waiting[turn]
            self.waiting[turn], self.waiting[last] = self.waiting[last], word
            if self.walk(word):
                if self.lay_waiting(last):
                    return True
                self.take_up(word)
        return False

    cdef bint regions_suit(self, int waiting) noexcept nogil:
        """Whether each small region of free cells is as large as some of the words together."""
        cdef uint64_t sums = 1
        cdef int at, cell, move, ahead, size, done, length
        for at in range(waiting):
            length = self.starts[self.waiting[at] + 1] - self.starts[self.waiting[at]]
            sums |= sums << length if length < 64 else 0
        self.floods += 1
        for at in range(self.total):
            cell, size, done = self.cells[at], 1, 0
            if self.letters[cell] != FREE or self.marks[cell] == self.floods:
                continue
            self.scratch[0], self.marks[cell] = cell, self.floods
            while done < size:
                cell, done = self.scratch[done], done + 1
                for move in range(8):
                    ahead = cell + self.accidents.offsets[move]
                    if self.marks[ahead] != self.floods and self.is_open(cell, move):
                        self.scratch[size], self.marks[ahead], size = ahead, self.floods, size + 1
            if size < 64 and not sums >> size & 1:
                return False
        return True

    cdef int walk(self, int word) except -1 nogil:
        """Lay a word from one of its ends, and say whether it came to the other."""
        cdef Heading heading = BACKWARD if below(&self.random, 2) else FORWARD
        cdef int axis = below(&self.random, 2), side = below(&self.random, 2)
        cdef int length = self.starts[word + 1] - self.starts[word], left = length, move = NO_MOVE
        cdef int step = 1 if heading == FORWARD else -1
        cdef int at = self.starts[word] if heading == FORWARD else self.starts[word + 1] - 1
        cdef int cell = self.first_cell(at, axis if word == self.span else -1, side)
        cdef bint has_spanned = word != self.span
        count_steps(self.accidents.stop_check, 8 * self.total + 64 * length)
        while cell:
            self.put(at, cell)
            at, left, self.accidents.is_own[cell] = at + step, left - 1, True
            has_spanned |= not self.distance(cell, axis, 1 - side)
            if not left:
                break
            move = self.next_move(
                at, cell, heading, move, -1 if has_spanned else axis, 1 - side, left
            )
            cell = 0 if move == NO_MOVE else cell + self.accidents.offsets[move]
        for _ in range(length - left):
            at -= step
            self.accidents.is_own[self.paths[at]] = False
            if left or not has_spanned:
                self.letters[self.paths[at]] = FREE
        return has_spanned and not left

    cdef int first_cell(self, int place, int axis, int side) except -1 nogil:
        """For the letter at a place in `text`. Given an axis, it is on that side. 0 for none."""
        cdef int at, cell, cost, best = 0, least = 1 << 20
        for at in range(self.total):
            cell = self.cells[at]
            if self.letters[cell] == FREE and (axis < 0 or not self.distance(cell, axis, side)):
                cost = self.cost_of(place, cell, self.exits(cell) if axis < 0 else 0, least)
                best, least = cell if cost < least else best, min(cost, least)
        return best

    cdef int next_move(
        self, int place, int cell, Heading heading, int last, int axis, int side, int left
    ) except -1 nogil:
        """Given an axis, the word must reach that side with the letters that are left."""
        cdef int move, ahead, cost, best = NO_MOVE, least = 1 << 20
        for move in range(8):
            ahead = cell + self.accidents.offsets[move]
            if not may_follow(self.accidents.moves, heading, last, move):
                continue
            if self.is_open(cell, move) and (axis < 0 or self.distance(ahead, axis, side) < left):
                cost = self.cost_of(place, ahead, self.exits(ahead), least)
                best, least = move if cost < least else best, min(cost, least)
        return best

    cdef inline int cost_of(self, int place, int cell, int exits, int least) except -1 nogil:
        """Of a letter on a free cell. A cell with few exits is taken before it is shut in."""
        cdef int cost = below(&self.random, 64 * self.noise) + 64 * exits
        if cost < least:
            self.letters[cell], self.accidents.is_own[cell] = self.text[place], True
            cost += 64 * ACCIDENT * self.accidents.has_accident(cell)
            self.letters[cell], self.accidents.is_own[cell] = FREE, False
        return cost

    cdef inline int distance(self, int cell, int axis, int side) noexcept nogil:
        return abs((cell % self.stride if axis else cell // self.stride) - self.ends[axis][side])

    cdef inline int exits(self, int cell) noexcept nogil:
        cdef int move, count = 0
        for move in range(8):
            count += self.letters[cell + self.accidents.offsets[move]] == FREE
        return count

    cdef inline bint is_open(self, int cell, int move) noexcept nogil:
        """Whether a move leads to a free cell, and crosses no word on the way."""
        cdef int one = cell + rows_down(move) * self.stride, other = cell + columns_right(move)
        if self.letters[cell + self.accidents.offsets[move]] != FREE:
            return False
        return not (
            self.letters[one] > FREE
            and self.letters[other] > FREE
            and abs(self.places[one] - self.places[other]) == 1
            and self.word_of[self.places[one]] == self.word_of[self.places[other]]
        )

    cdef inline void put(self, int at, int cell) noexcept nogil:
        self.paths[at], self.places[cell], self.letters[cell] = cell, at, self.text[at]

    cdef inline void take_up(self, int word) noexcept nogil:
        cdef int at
        for at in range(self.starts[word], self.starts[word + 1]):
            self.letters[self.paths[at]] = FREE
