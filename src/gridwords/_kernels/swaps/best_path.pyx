"""Finds a word's best path, backward from its last letter, inside the sets of its prefixes.

The sets say where a prefix may end with the swaps that are left, so few steps lead nowhere. They
also say whether it may have passed a bonus, which bounds what a path can still score.
"""

cimport cython
from libc.math cimport INFINITY
from libc.string cimport memcpy

from gridwords._kernels.core.match_log cimport Match
from gridwords._kernels.core.moves cimport NO_MOVE
from gridwords._kernels.core.runtime cimport count_steps, lowest_bit
from gridwords._kernels.core.scoring cimport (
    letter_bonus, points_for_path, word_bonus, worth_for_points
)
from gridwords._kernels.core.tile_classes cimport LAST
from gridwords._kernels.swaps.bitboard cimport all_if, around, cells_of, has, overlap
from gridwords._kernels.swaps.readings cimport ANY_TILE

import numpy as np

cdef struct Choices:  # for one step; the layers say what may lie on the way to a cell
    uint64_t cells
    uint64_t after_word_bonus
    uint64_t after_letter_bonus
    uint64_t after_both

SWAPS_DTYPE = np.dtype(
    [("count", "u1"), *[(name, "u1", MOST_SWAPS) for name in ("steps", "starts", "ends")]]
)


@cython.final
cdef class BestPaths(Arena):
    """Logs one path for each word: the best so far and, among equals, one of the fewest swaps."""

    def __init__(self, MatchLog log not None, Py_ssize_t words, bint reuse, StopCheck stop_check):
        self.log, self.reuse, self.stop_check = log, reuse, stop_check
        self.place_of = <uint32_t*>self.zeros(words, sizeof(uint32_t))
        self.swaps = <SwapRecord*>self.empty(words, sizeof(SwapRecord))

    def take(self):
        """The fields of a `Matches`, and the swaps of each of its entries."""
        data = (<char*>self.swaps)[:self.log.count * sizeof(SwapRecord)]
        swaps = np.frombuffer(data, SWAPS_DTYPE)
        return self.log.take(), swaps

    cdef int use(self, Bitboard board, const Prefix* prefixes) except -1:
        self.arrays[2:] = []  # the last board's scratch
        self.board, self.prefixes = board, prefixes
        self.unused = <uint64_t*>self.keep(np.full(board.size + 1, -1, np.int64))
        return 0

    cdef int improve(self, uint32_t word, int bytes, int levels) except -1 nogil:
        """Look for a better path, with fewer swaps than `levels`, of the word that the prefix of so
        many bytes spells. Return a number of swaps below which it has no path on this window."""
        cdef uint32_t place = self.place_of[word]
        cdef int budget, fewest = 0, logged_swaps = self.swaps[place - 1].count if place else 0
        cdef const uint64_t* ends = self.prefixes[bytes].ends
        cdef int size = self.board.size
        self.length, self.best_count = self.log.lengths[word], 0
        self.best_points = self.log.matches[place - 1].points if place else 0
        for budget in range(levels):
            if not overlap(ends + budget * self.board.layers * size, self.unused, size):
                fewest += 1
                continue
            self.budget, self.needed = budget, -INFINITY
            if place or self.best_count:
                self.needed = worth_for_points(
                    self.log.scoring, self.length,
                    self.best_points + (self.best_count > 0 or budget >= logged_swaps),
                )
            self.start(bytes)
            fewest += not (place or self.best_count)
        if self.best_count:
            self.log_best(word)
        return fewest

    cdef bint is_long_enough(self, uint32_t word) noexcept nogil:
        return self.log.lengths[word] >= self.log.scoring.min_length

    cdef int swaps_worth_trying(self, uint32_t word, int bytes) noexcept nogil:
        """Where there is no bonus, only a path of fewer swaps than this can be better."""
        cdef uint32_t place = self.place_of[word]
        if not place:
            return MOST_SWAPS + 1
        cdef Match* match = self.log.matches + place - 1
        cdef int64_t most = points_for_path(
            self.log.scoring, match.length, self.prefixes[bytes].most_value
        )
        return self.swaps[place - 1].count if match.points >= most else MOST_SWAPS + 1

    cdef int start(self, int bytes) except -1 nogil:
        """Try each cell where the word may end."""
        cdef const Prefix* word = self.prefixes + bytes
        cdef Suffix nothing = Suffix(0, self.budget, 0, 1, self.board.most_repeats)
        cdef int at, cell, size = self.board.size, apart = size * (self.board.layers > 1)
        cdef const uint64_t* ends = word.ends + self.budget * self.board.layers * size
        cdef Choices choices
        for at in range(size):
            choices = Choices(ends[0], ends[apart], ends[2 * apart], ends[3 * apart])
            while choices.cells:
                cell = take_next(self, &choices, word, self.budget, &nothing)
                if cell >= 0:
                    self.go_back(word, 64 * at + cell, &nothing)
            ends += 1
        return 0

    cdef int go_back(
        self, const Prefix* prefix, uint32_t cell, const Suffix* after
    ) except -1 nogil:
        """End a prefix on a cell, in each way that the cell may be read."""
        cdef const Reading* earlier = self.reading_of(cell, after.steps) if self.reuse else NULL
        cdef const Reading* reading
        cdef const Reading* own = NULL
        cdef int index
        count_steps(self.stop_check, 8)
        for index in range(prefix.last_count):
            reading = prefix.last[index]
            if earlier != NULL and earlier.tile_class == ANY_TILE:  # it stays swapped, at no cost
                if reading == earlier:
                    self.read_as(prefix, cell, reading, 0, after)
            elif reading.tile_class != ANY_TILE:
                if has(cells_of(self.board, reading.tile_class), cell):
                    if reading.position != LAST or not after.steps:
                        own = reading
                        self.read_as(prefix, cell, reading, 0, after)
            elif after.swaps_left and earlier == NULL and not is_as_good(own, reading):
                self.read_as(prefix, cell, reading, 1, after)
        return 0

    cdef inline int read_as(
        self, const Prefix* prefix, uint32_t cell, const Reading* reading, int swaps,
        const Suffix* after,
    ) except -1 nogil:
        cdef const Prefix* rest = prefix - reading.length
        cdef int near, size = self.board.size
        cdef int apart = size * (self.board.layers > 1), bonus = self.board.bonuses[cell]
        cdef Suffix now
        self.steps[after.steps].cell, self.steps[after.steps].reading = cell, reading
        now.steps, now.swaps_left = after.steps + 1, after.swaps_left - swaps
        now.value = after.value + letter_bonus(bonus) * reading.value
        now.multiplier = after.multiplier * word_bonus(bonus)
        now.repeats = after.repeats - (letter_bonus(bonus) - 1)
        if rest == self.prefixes:
            self.keep_if_better(now.steps, now.value * now.multiplier)
            return 0
        cdef int level = self.budget if self.reuse else now.swaps_left
        cdef const uint64_t* ends = rest.ends + level * self.board.layers * size
        cdef uint64_t cells = around(self.board, ends, cell) & self.board.behind
        cells &= around(self.board, self.unused, cell)
        if not cells:
            return 0
        cdef Choices choices = Choices(
            cells,
            around(self.board, ends + apart, cell),
            around(self.board, ends + 2 * apart, cell),
            around(self.board, ends + 3 * apart, cell),
        )
        cdef uint64_t taken = <uint64_t>(not self.reuse) << (cell & 63)
        self.unused[cell >> 6] ^= taken
        while choices.cells:
            near = take_next(self, &choices, rest, level, &now)
            if near >= 0:
                self.go_back(rest, cell + self.board.offset_of[near], &now)
        self.unused[cell >> 6] ^= taken
        return 0

    cdef const Reading* reading_of(self, uint32_t cell, int steps) noexcept nogil:
        """How one of so many steps reads a cell; NULL if none is on it."""
        cdef int at
        for at in range(steps):
            if self.steps[at].cell == cell:
                return self.steps[at].reading
        return NULL

    cdef void keep_if_better(self, int count, double worth) noexcept nogil:
        if worth >= self.needed:
            memcpy(self.best_steps, self.steps, count * sizeof(Step))
            self.best_count = count
            self.best_points = points_for_path(self.log.scoring, self.length, worth)
            self.needed = worth_for_points(self.log.scoring, self.length, self.best_points + 1)

    cdef int log_best(self, uint32_t word) except -1 nogil:
        cdef int at, bytes = 0, last = self.best_count - 1, stride = self.board.stride
        cdef const Step* step = self.best_steps + last
        cdef uint32_t first = step.cell - self.board.margin
        cdef int64_t start = first // stride * self.board.board_columns + first % stride
        self.log.reserve(1, last + 1)
        if self.place_of[word]:
            self.log.score -= self.log.matches[self.place_of[word] - 1].points
        else:
            self.place_of[word] = self.log.count = self.log.count + 1
        self.log.matches[self.place_of[word] - 1] = Match(
            word, self.length, self.best_points, self.board.first_cell + start, self.log.move_count
        )
        cdef SwapRecord* swaps = self.swaps + self.place_of[word] - 1
        cdef uint8_t* moves = self.log.moves + self.log.move_count
        swaps.count = 0
        for at in range(last + 1):
            step = self.best_steps + last - at
            moves[at] = NO_MOVE if at == last else move_between(step, step - 1, stride)
            if step.reading.tile_class == ANY_TILE and not (self.reuse and recurs(step, last - at)):
                swaps.steps[swaps.count], swaps.starts[swaps.count] = at, bytes
                swaps.ends[swaps.count] = bytes + step.reading.length
                swaps.count += 1
            bytes += step.reading.length
        self.log.move_count += last + 1
        self.log.score += self.best_points
        return 0


cdef inline int take_next(
    BestPaths best, Choices* choices, const Prefix* rest, int level, const Suffix* after
) noexcept nogil:
    """Take one of the cells where the rest of a word may end, those after a bonus first. Those
    that cannot lead to a better path are dropped; -1 if that leaves none."""
    cdef double plain = after.value + rest.most_value, most = best.board.most_multiplier
    cdef double raised = plain + after.repeats * rest.most_on_bonus[level]
    choices.cells &= (
        all_if(plain * after.multiplier >= best.needed)
        | all_if(plain * most >= best.needed) & choices.after_word_bonus
        | all_if(raised * after.multiplier >= best.needed) & choices.after_letter_bonus
        | all_if(raised * most >= best.needed) & choices.after_both
    )
    cdef uint64_t cells = choices.cells
    if not cells:
        return -1
    cells &= choices.after_both | all_if(not cells & choices.after_both)
    cells &= choices.after_word_bonus | all_if(not cells & choices.after_word_bonus)
    cells &= choices.after_letter_bonus | all_if(not cells & choices.after_letter_bonus)
    choices.cells ^= cells & (~cells + 1)
    return lowest_bit(cells)


cdef inline bint is_as_good(const Reading* own, const Reading* swap) noexcept nogil:
    return own != NULL and own.length == swap.length and own.value >= swap.value


cdef inline uint8_t move_between(const Step* step, const Step* onward, int stride) noexcept nogil:
    cdef int rows = <int>(onward.cell // stride) - <int>(step.cell // stride)
    cdef int near = 3 * (rows + 1) + <int>(onward.cell - step.cell) - rows * stride + 1
    return near - (near > 4)


cdef inline bint recurs(const Step* step, int later_steps) noexcept nogil:
    cdef int at
    for at in range(1, later_steps + 1):
        if (step - at).cell == step.cell:
            return True
    return False
