"""Picks one of the ways in which a path spells a word, as `a|ab` beside `bc|c` has two."""

cimport cython

from gridwords._kernels.core.grid cimport kind_at
from gridwords._kernels.core.runtime cimport spend
from gridwords._kernels.trace.pattern cimport Match, steps_a_letter


@cython.final
cdef class Spellings(Arena):
    """For a pattern that is read from the word's first letter, where all spellings start."""

    def __init__(self, Pattern pattern not None, Py_ssize_t longest):
        self.pattern = pattern
        self.rivals = <uint32_t*>self.empty(longest + 1, sizeof(uint32_t))
        self.next_rivals = <uint32_t*>self.empty(longest + 1, sizeof(uint32_t))
        self.is_listed = <uint8_t*>self.zeros(longest + 1, 1)

    cdef int is_first(self, const Step* path, const uint32_t* ends, int depth) except -1 nogil:
        """Whether no other spelling of this path takes a shorter tile where it first differs."""
        cdef int step, index, count, rivals = 0
        cdef bint is_rivalled = False
        cdef uint32_t kind
        for step in range(depth):
            kind = kind_at(self.pattern.grid, path[step].cell)
            count = self.advance(ends[step], kind, ends[step + 1] - 1, 0)
            for index in range(rivals):
                count = self.advance(self.rivals[index], kind, self.pattern.length, count)
            spend(self.pattern.watch, (1 + rivals) * steps_a_letter(self.pattern))
            is_rivalled = self.is_listed[self.pattern.length]
            self.rivals, self.next_rivals, rivals = self.next_rivals, self.rivals, count
            for index in range(rivals):
                self.is_listed[self.rivals[index]] = False
        return not is_rivalled

    cdef int advance(
        self, uint32_t position, uint32_t kind, uint32_t limit, int count
    ) noexcept nogil:
        """Add to the next rivals where a kind leads from a position, up to a limit."""
        cdef const uint32_t* starts = self.pattern.match_starts
        cdef uint32_t index
        cdef Match match
        for index in range(starts[position], starts[position + 1]):
            match = self.pattern.matches[index]
            if match.kind == kind and match.end <= limit and not self.is_listed[match.end]:
                self.is_listed[match.end], self.next_rivals[count] = True, match.end
                count += 1
        return count
