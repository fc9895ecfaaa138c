"""Compares the ways in which a path spells a word, as `a|ab` beside `bc|c` has two."""

cimport cython

from gridwords._kernels.core.grid cimport class_at
from gridwords._kernels.core.runtime cimport count_steps
from gridwords._kernels.core.scoring cimport letter_bonus, word_bonus, worth_of
from gridwords._kernels.trace.pattern cimport Match, steps_per_letter

import numpy as np


@cython.final
cdef class Spellings(Arena):
    """For a pattern that is read from the word's first letter, where all spellings start."""

    def __init__(self, Pattern pattern not None, Py_ssize_t longest, bonuses):
        self.pattern = pattern
        self.rivals = <uint32_t*>self.empty(longest + 1, sizeof(uint32_t))
        self.next_rivals = <uint32_t*>self.empty(longest + 1, sizeof(uint32_t))
        self.is_listed = <uint8_t*>self.zeros(longest + 1, 1)
        self.totals = <double*>self.empty(longest + 1, sizeof(double))
        if bonuses is not None:
            self.bonuses = <uint8_t*>self.keep(np.pad(bonuses, [(1, 0), (1, 0)]).ravel())

    cdef double best_worth(self, const Step* path, int depth) noexcept nogil:
        """Of a path's spellings of the word: their tiles' values, with the bonuses."""
        cdef const uint32_t* starts = self.pattern.match_starts
        cdef double total, multiplier = 1
        cdef int step, at, length = self.pattern.length
        cdef uint32_t index, cell
        cdef Match match
        for at in range(length + 1):
            self.totals[at] = -1 if at else 0
        for step in range(depth):
            cell = path[step].cell
            multiplier *= word_bonus(self.bonuses[cell])
            for at in range(length, -1, -1):  # backward, so that no tile is read twice
                total, self.totals[at] = self.totals[at], -1
                for index in range(starts[at], starts[at + 1] if total >= 0 else 0):
                    match = self.pattern.matches[index]
                    if match.tile_class == class_at(self.pattern.grid, cell):
                        self.totals[match.end] = max(
                            self.totals[match.end],
                            total + match.value * letter_bonus(self.bonuses[cell]),
                        )
        return worth_of(self.totals[length], multiplier)

    cdef int is_first(self, const Step* path, const uint32_t* ends, int depth) except -1 nogil:
        """Whether no other spelling of this path takes a shorter tile where it first differs."""
        cdef int step, index, count, rivals = 0
        cdef bint is_rivalled = False
        cdef uint32_t tile_class
        for step in range(depth):
            tile_class = class_at(self.pattern.grid, path[step].cell)
            count = self.advance(ends[step], tile_class, ends[step + 1] - 1, 0)
            for index in range(rivals):
                count = self.advance(self.rivals[index], tile_class, self.pattern.length, count)
            count_steps(self.pattern.stop_check, (1 + rivals) * steps_per_letter(self.pattern))
            is_rivalled = self.is_listed[self.pattern.length]
            self.rivals, self.next_rivals, rivals = self.next_rivals, self.rivals, count
            for index in range(rivals):
                self.is_listed[self.rivals[index]] = False
        return not is_rivalled

    cdef int advance(
        self, uint32_t position, uint32_t tile_class, uint32_t limit, int count
    ) noexcept nogil:
        """Add to the next rivals where a class leads from a position, up to a limit."""
        cdef const uint32_t* starts = self.pattern.match_starts
        cdef uint32_t index
        cdef Match match
        for index in range(starts[position], starts[position + 1]):
            match = self.pattern.matches[index]
            if match.tile_class != tile_class or match.end > limit:
                continue
            if not self.is_listed[match.end]:
                self.is_listed[match.end], self.next_rivals[count] = True, match.end
                count += 1
        return count
