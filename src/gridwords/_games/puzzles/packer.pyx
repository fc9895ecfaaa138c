"""Gives each word a path on a grid, where words share a cell only for the same letter.

A word without a place takes the one that evicts the fewest letters' worth of others and shares the
most cells, with a little noise. A word that was just placed costs more to evict, which ends cycles.
Both a word's place and the filler keep clear of accidental words, as far as the `AccidentFinder`
knows them. All is in whole numbers, so that a seed gives the same puzzle everywhere.
"""

cimport cython
from libc.stdint cimport INT64_MAX, int32_t, int64_t, uint64_t

from gridwords._games cimport chance
from gridwords._games.accidents cimport AccidentFinder
from gridwords._kernels.core.runtime cimport Arena, StopCheck, count_steps

import numpy as np

cdef enum:
    CLOSED = -1  # in the place of a letter, like the next
    FREE = 0
    EVICTION = 16  # what a place costs for each letter of a word that it evicts
    SHARE = 32  # and what it gains for each cell that it shares
    ACCIDENT = 256  # and what it costs if it spells a word that does not belong there
    NOISE = 32
    VARIETY = 40  # for a direction drawn by lot, or all would soon run as the first words do
    JUST_PLACED = 3  # moves
    MOST_STARTS = 2048  # tried for one word
    WALKS = 256  # likewise, for a snaking one
    DRAWS = 16  # of a filler letter by weight
    CALM_CHOICES = 12  # while nothing was evicted, so few are compared that the words spread out


@cython.final
cdef class Packer(Arena):
    """`words` are lists of letters, numbered from 1. `moves` has the (rows down, columns right)
    that each may take. The grid has a closed border, which the caller does not see."""

    cdef StopCheck stop_check
    cdef AccidentFinder accidents
    cdef uint64_t random
    cdef bint is_straight, is_calm
    cdef Py_ssize_t stride, count, waiting_count, open_count
    cdef int32_t* letters  # by cell, like the next two
    cdef int64_t* weights  # of the words on it
    cdef int64_t* walked  # the last walk that took it
    cdef int32_t* open_cells
    cdef const int32_t* text  # all words' letters
    cdef int32_t* paths  # a cell for each of those
    cdef const int64_t* starts  # by word, like the next three: where those start
    cdef const int32_t* offsets  # eight for each word; 0 for none
    cdef int64_t* weight_of  # 0 while it waits
    cdef int32_t* waiting
    cdef int32_t recent[JUST_PLACED]
    cdef int32_t* walk  # the place that is being tried
    cdef int32_t* replaced  # the letters that were on it
    cdef object grid  # the array of `letters`
    cdef int64_t walks, moves
    cdef readonly Py_ssize_t covered  # cells

    def __init__(
        self, is_open, words, moves, AccidentFinder accidents not None, uint64_t seed, check
    ):
        self.stop_check, self.random = StopCheck(check), seed
        self.is_straight = accidents.moves.straight
        self.stride, self.count = is_open.shape[1] + 2, len(words)
        letters = np.where(np.pad(is_open, 1), FREE, CLOSED).astype(np.int32, order="C")
        open_cells = np.flatnonzero(letters == FREE).astype(np.int32)
        self.letters, self.grid, self.accidents = <int32_t*>self.keep(letters), letters, accidents
        accidents.set_grid(self.letters, letters.size, self.stride)
        self.open_cells, self.open_count = <int32_t*>self.keep(open_cells), len(open_cells)
        self.weights = <int64_t*>self.zeros(letters.size, sizeof(int64_t))
        self.walked = <int64_t*>self.zeros(letters.size, sizeof(int64_t))
        text = np.concatenate(words).astype(np.int32)
        self.text, self.paths = <int32_t*>self.keep(text), <int32_t*>self.keep(text.copy())
        self.walk = <int32_t*>self.keep(text.copy())
        self.replaced = <int32_t*>self.keep(text.copy())
        self.starts = <int64_t*>self.keep(np.cumsum([0, *map(len, words)], dtype=np.int64))
        offsets = np.zeros((self.count, 8), np.int32)
        for word, own in enumerate(moves):
            offsets[word, :len(own)] = [down * self.stride + right for down, right in own]
        self.offsets = <int32_t*>self.keep(offsets)
        self.weight_of = <int64_t*>self.zeros(self.count, sizeof(int64_t))
        self.waiting = <int32_t*>self.keep(np.arange(self.count, dtype=np.int32))
        self.waiting_count, self.is_calm = self.count, True

    def pack(self, int64_t most_moves, Py_ssize_t most_covered):
        """Place the waiting words, on no more than so many cells; say whether that was done."""
        with nogil:
            while most_moves and (self.waiting_count or self.covered > most_covered):
                if not self.waiting_count:
                    self.is_calm = False
                    self.evict(self.below(self.count))
                self.place_one()
                most_moves -= 1
        return not self.waiting_count and self.covered <= most_covered

    def path(self, Py_ssize_t word):
        """Of a word that has its place."""
        cdef Py_ssize_t at
        return tuple([
            (self.paths[at] // self.stride - 1, self.paths[at] % self.stride - 1)
            for at in range(self.starts[word], self.starts[word + 1])
        ])

    def letter_grid(self):
        """A copy, with 0 on every cell that no word is on."""
        return np.maximum(self.grid[1:len(self.grid) - 1, 1:self.stride - 1], FREE)

    def filled(self, grid, is_filler, const int64_t[::1] weights, const int64_t[::1] spare_weights):
        """A grid with filler that spells no accidental word, drawn by each letter's weight. The
        spare letters go where no other can. None if none of those can either."""
        padded = np.pad(grid, 1).astype(np.int32, order="C")
        cdef int32_t[::1] letters = padded.reshape(-1)
        cdef const int64_t[::1] cells = np.flatnonzero(np.pad(is_filler, 1)).astype(np.int64)
        cdef int64_t[::1] ends = np.cumsum(weights), spare_ends = np.cumsum(spare_weights)
        cdef Py_ssize_t at
        self.accidents.letters = &letters[0]
        try:
            for at in range(cells.shape[0]):
                if not (
                    self.draw(&letters[0], cells[at], &ends[0], ends.shape[0])
                    or self.draw(&letters[0], cells[at], &spare_ends[0], ends.shape[0])
                ):
                    return None
        finally:
            self.accidents.letters = self.letters
        return padded[1:len(padded) - 1, 1:self.stride - 1]

    def add_false_starts(self, grid, is_filler, words, int length, Py_ssize_t wanted):
        """Write the first letters of so many of some words once more, where they spell no
        accidental word. Both arrays change to match. Return for how many words that was done."""
        padded, is_free = np.pad(grid, 1).astype(np.int32, order="C"), np.pad(is_filler, 1)
        padded[(padded == FREE) & ~is_free] = CLOSED
        cdef int32_t[::1] letters = padded.reshape(-1)
        cdef Py_ssize_t done = 0
        self.accidents.letters = &letters[0]
        try:
            for word in words:
                done += done < wanted and self.add_false_start(&letters[0], word, length)
        finally:
            self.accidents.letters = self.letters
        grid[...] = np.maximum(padded[1:len(padded) - 1, 1:self.stride - 1], FREE)
        is_filler &= grid == FREE
        return done

    cdef int add_false_start(self, int32_t* letters, int32_t word, int length) except -1:
        cdef const int32_t* text = self.text + self.starts[word]
        cdef int32_t cell, offset = 0
        cdef int at, laid
        cdef bint is_good
        for _ in range(MOST_STARTS):
            count_steps(self.stop_check, 64)
            self.walks, laid, is_good = self.walks + 1, 0, True
            cell = self.open_cells[self.below(self.open_count)]
            while is_good and laid < length:
                is_good = letters[cell] in (FREE, text[laid]) and self.walked[cell] != self.walks
                if not is_good:
                    break
                self.walk[laid], self.replaced[laid] = cell, letters[cell]
                letters[cell], self.walked[cell], laid = text[laid], self.walks, laid + 1
                is_good = self.replaced[laid - 1] != FREE or not self.accidents.has_accident(cell)
                if laid == 1 or not self.is_straight:
                    offset = self.offsets[8 * word + self.below(8)]
                cell += offset
            if is_good and self.walk[1] != self.paths[self.starts[word] + 1]:
                return True
            for at in range(laid):
                letters[self.walk[at]] = self.replaced[at]
        return False

    cpdef uint64_t below(self, uint64_t limit) noexcept nogil:
        return chance.below(&self.random, limit)

    cpdef void evict(self, int32_t word) noexcept nogil:
        cdef Py_ssize_t at
        if not self.weight_of[word]:
            return
        self.weigh(word, 0)
        for at in range(self.starts[word], self.starts[word + 1]):
            if not self.weights[self.paths[at]]:
                self.letters[self.paths[at]], self.covered = FREE, self.covered - 1
        self.waiting[self.waiting_count] = word
        self.waiting_count += 1

    cdef int draw(self, int32_t* letters, int32_t cell, const int64_t* ends, int count) except -1:
        """Put a letter on a cell that makes no accidental word, and say whether there was one.
        `ends` are the sums of the weights. After some draws by weight, every letter has its
        turn."""
        cdef int attempt, low, high, first = self.below(count)
        cdef int64_t lot
        for attempt in range(DRAWS + count if ends[count - 1] else 0):
            low, high, lot = 0, count - 1, self.below(ends[count - 1])
            while low < high:
                if ends[(low + high) // 2] > lot:
                    high = (low + high) // 2
                else:
                    low = (low + high) // 2 + 1
            letters[cell] = low if attempt < DRAWS else (first + attempt) % count
            count_steps(self.stop_check, 16)
            if letters[cell] and ends[letters[cell]] > ends[letters[cell] - 1]:
                if not self.accidents.has_accident(cell):
                    return True
        return False

    cdef int place_one(self) except -1 nogil:
        """While all is calm they go in their order, from the last."""
        cdef Py_ssize_t at, turn = self.waiting_count - 1
        if not self.is_calm:
            turn = self.below(self.waiting_count)
        cdef int32_t cell, word = self.waiting[turn], older = self.recent[self.moves % JUST_PLACED]
        if not (self.seek_line(word) if self.is_straight else self.seek_walk(word)):
            self.is_calm = False
            return 0
        self.waiting_count -= 1
        self.waiting[turn] = self.waiting[self.waiting_count]
        for at in range(self.starts[word], self.starts[word + 1]):
            cell = self.paths[at]
            if self.letters[cell] != FREE and self.letters[cell] != self.text[at]:
                self.clear(cell)
        for at in range(self.starts[word], self.starts[word + 1]):
            self.covered += self.letters[self.paths[at]] == FREE
            self.letters[self.paths[at]] = self.text[at]
        if self.weight_of[older]:
            self.weigh(older, self.length(older))
        self.weigh(word, 8 * self.length(word))
        self.recent[self.moves % JUST_PLACED], self.moves = word, self.moves + 1
        return 0

    cdef int clear(self, int32_t cell) except -1 nogil:
        cdef Py_ssize_t word, at
        self.is_calm = False
        for word in range(self.count):
            for at in range(self.starts[word], self.starts[word + 1]):
                if self.paths[at] == cell:
                    self.evict(word)
        return count_steps(self.stop_check, self.starts[self.count])

    cdef int seek_line(self, int32_t word) except -1 nogil:
        """Write the best straight path for a word, and say whether there was any."""
        cdef const int32_t* text = self.text + self.starts[word]
        cdef Py_ssize_t start, at, length = self.length(word), choices = 0
        cdef int64_t cost, shared, least = INT64_MAX
        cdef int32_t first, cell, move, offset
        cdef int32_t favourite = self.below(8)
        while not self.offsets[8 * word + favourite]:
            favourite = self.below(8)
        cdef bint is_choice
        cdef bint tries_all = self.open_count <= MOST_STARTS and not self.is_calm
        for start in range(self.open_count if tries_all else MOST_STARTS):
            first = self.open_cells[start if tries_all else <Py_ssize_t>self.below(self.open_count)]
            for move in range(8):
                offset, cost, shared = self.offsets[8 * word + move], 0, 0
                for at in range(length if offset else 0):
                    cell = first + at * offset
                    if self.letters[cell] == CLOSED:
                        break
                    shared += self.letters[cell] == text[at]
                    cost += self.cost_of(cell, text[at])
                else:
                    if offset and shared < length:
                        is_choice = self.is_calm and move == favourite and cost <= 0
                        cost += <int64_t>self.below(NOISE) - VARIETY * is_choice
                        for at in range(length if cost < least else 0):
                            self.walk[at] = first + at * offset
                        least = self.keep_if_better(word, cost, least)
                        choices += is_choice and least < NOISE
            count_steps(self.stop_check, 8 * length)
            if self.is_calm and choices >= CALM_CHOICES:
                break
        return least < INT64_MAX

    cdef int seek_walk(self, int32_t word) except -1 nogil:
        """Likewise the best of some greedy walks."""
        cdef const int32_t* text = self.text + self.starts[word]
        cdef Py_ssize_t at, length = self.length(word), choices = 0
        cdef int64_t cost, shared, least = INT64_MAX
        cdef int32_t cell
        for _ in range(WALKS):
            count_steps(self.stop_check, 16 * length)
            self.walks, cost, shared = self.walks + 1, 0, 0
            cell = self.open_cells[self.below(self.open_count)]
            for at in range(length):
                cell = self.best_step(word, cell, text[at]) if at else cell
                if cell == 0:
                    break
                self.walk[at], self.walked[cell] = cell, self.walks
                shared += self.letters[cell] == text[at]
                cost += self.cost_of(cell, text[at])
            if cell == 0 or shared == length:
                continue
            least = self.keep_if_better(word, cost + <int64_t>self.below(NOISE), least)
            choices += cost <= 0 and least < NOISE
            if self.is_calm and choices >= CALM_CHOICES:
                break
        return least < INT64_MAX

    cdef int64_t keep_if_better(self, int32_t word, int64_t cost, int64_t least) except? -1 nogil:
        """Make `walk` a word's path if it costs less than the best so far. Return the least."""
        cdef Py_ssize_t at
        if cost < least and cost < NOISE:  # else it evicts words, whose letters would mislead
            cost += ACCIDENT * self.makes_accident(word)
        for at in range(self.length(word) if cost < least else 0):
            self.paths[self.starts[word] + at] = self.walk[at]
        return min(cost, least)

    cdef int makes_accident(self, int32_t word) except -1 nogil:
        """Whether a word on `walk` would spell something together with the letters around it."""
        cdef const int32_t* text = self.text + self.starts[word]
        cdef Py_ssize_t at, length = self.length(word)
        cdef bint has_accident = False
        for at in range(length):
            self.replaced[at], self.letters[self.walk[at]] = self.letters[self.walk[at]], text[at]
            self.accidents.is_own[self.walk[at]] = True
        for at in range(length):
            if not has_accident and self.replaced[at] != text[at]:
                has_accident = self.accidents.has_accident(self.walk[at])
        for at in range(length):
            self.letters[self.walk[at]] = self.replaced[at]
            self.accidents.is_own[self.walk[at]] = False
        return has_accident

    cdef inline int32_t best_step(self, int32_t word, int32_t cell, int32_t letter) noexcept nogil:
        """The cell that a walk goes on to; 0 if it is shut in."""
        cdef int64_t cost, least = INT64_MAX
        cdef int32_t move, ahead, best = 0
        for move in range(8):
            ahead = cell + self.offsets[8 * word + move]
            if self.letters[ahead] != CLOSED and self.walked[ahead] != self.walks:
                cost = self.cost_of(ahead, letter) + <int64_t>self.below(NOISE)
                best, least = ahead if cost < least else best, min(cost, least)
        return best

    cdef inline int64_t cost_of(self, int32_t cell, int32_t letter) noexcept nogil:
        return -SHARE if self.letters[cell] == letter else EVICTION * self.weights[cell]

    cdef inline void weigh(self, int32_t word, int64_t weight) noexcept nogil:
        cdef Py_ssize_t at
        for at in range(self.starts[word], self.starts[word + 1]):
            self.weights[self.paths[at]] += weight - self.weight_of[word]
        self.weight_of[word] = weight

    cdef inline Py_ssize_t length(self, int32_t word) noexcept nogil:
        return self.starts[word + 1] - self.starts[word]
