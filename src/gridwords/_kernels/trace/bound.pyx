"""The most that a partial path could come to be worth, so that the tracer may drop it."""

cimport cython
from libc.math cimport INFINITY, pow

from gridwords._kernels.core.grid cimport Grid, class_at
from gridwords._kernels.core.scoring cimport letter_bonus, word_bonus, worth_of
from gridwords._kernels.trace.pattern cimport Match

import numpy as np


@cython.final
cdef class Bound(Arena):
    """`bonuses` has a byte for each cell of the pattern's grid, in its shape."""

    def __init__(self, Pattern pattern not None, Py_ssize_t longest, bonuses):
        cdef Grid grid = pattern.grid
        cdef Py_ssize_t cell
        self.pattern = pattern
        self.bonuses = <uint8_t*>self.keep(np.pad(bonuses, [(1, 0), (1, 0)]).ravel())
        self.earned = <Earned*>self.empty(longest + 1, sizeof(Earned))
        self.rest = <double*>self.empty(longest + 2, sizeof(double))
        self.earned[0] = self.all_bonuses = Earned(0, 1, 0)
        for cell in range((grid.rows + 1) * grid.stride):
            self.all_bonuses.multiplier *= word_bonus(self.bonuses[cell])
            self.all_bonuses.extra_letters += letter_bonus(self.bonuses[cell]) - 1
        if grid.moves.reuse:
            self.all_bonuses.multiplier = INFINITY if self.all_bonuses.multiplier > 1 else 1
            self.all_bonuses.extra_letters = INFINITY if self.all_bonuses.extra_letters else 0

    cdef void set_word(self) noexcept nogil:
        """Turn to the word that the pattern has compiled."""
        cdef const uint32_t* starts = self.pattern.match_starts
        cdef uint32_t index
        cdef Match match
        cdef int at
        self.best, self.top_value, self.rest[self.pattern.length] = -1, 0, 0
        for at in range(self.pattern.length - 1, -1, -1):
            self.rest[at] = self.rest[at + 1] if at == <int>self.pattern.turn else 0
            for index in range(starts[at], starts[at + 1]):
                match = self.pattern.matches[index]
                self.rest[at] = max(self.rest[at], match.value + self.rest[match.end])
                self.top_value = max(self.top_value, match.value)

    cdef bint may_beat(self, int depth, uint32_t cell, const uint32_t* ends) noexcept nogil:
        """Add the step to a cell that makes a path so deep. For a whole word this is exact."""
        cdef uint32_t start = ends[depth - 1] + (ends[depth - 1] == self.pattern.turn)
        cdef const Match* match = self.pattern.matches + self.pattern.match_starts[start]
        while match.end != ends[depth] or match.tile_class != class_at(self.pattern.grid, cell):
            match += 1
        cdef Earned earned = self.earned[depth - 1]
        earned.letters += match.value * letter_bonus(self.bonuses[cell])
        earned.extra_letters += letter_bonus(self.bonuses[cell]) - 1
        earned.multiplier *= word_bonus(self.bonuses[cell])
        self.earned[depth] = earned
        return self.best < self.ceiling(earned, match.end)

    cdef double ceiling(self, Earned earned, uint32_t position) noexcept nogil:
        cdef double tiles_left = self.pattern.length - position
        cdef double extra = self.all_bonuses.extra_letters - earned.extra_letters
        return worth_of(
            earned.letters + self.rest[position] + min(extra, 2 * tiles_left) * self.top_value,
            min(self.all_bonuses.multiplier, earned.multiplier * pow(3, tiles_left)),
        )
