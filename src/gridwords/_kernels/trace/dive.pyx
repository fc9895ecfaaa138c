"""The cheap first try at a word: plain depth first, for a bounded number of steps.

Where a letter has several matching neighbours nearly every path goes on, so this mostly ends the
search. It tries a real tile before a wildcard, and wastes only the wildcards that are to spare.
"""

cimport cython

from gridwords._kernels.core.grid cimport kind_at, moves_to, neighbours
from gridwords._kernels.core.kinds cimport code_of
from gridwords._kernels.core.moves cimport NO_MOVE, opposite
from gridwords._kernels.core.runtime cimport lowest_bit
from gridwords._kernels.core.trie cimport ROOT
from gridwords._kernels.trace.pattern cimport Match, heading_at

cdef enum:
    STEPS_A_LETTER = 8  # that each first cell gets at least; then another is likelier to do


@cython.final
cdef class Diver(Arena):
    """A found path stays in `path`, with its cells taken."""

    def __init__(self, Pattern pattern not None, Py_ssize_t longest):
        self.grid, self.pattern = pattern.grid, pattern
        self.forks = <Fork*>self.empty(longest + 1, sizeof(Fork))

    cdef Outcome dive(self, int64_t most_steps) noexcept nogil:
        cdef Outcome outcome = ABSENT
        cdef int64_t least = STEPS_A_LETTER * (self.pattern.length + 4)
        cdef int64_t share = max(most_steps // self.pattern.starts, least)
        cdef const uint32_t* kind_starts = self.grid.kind_starts
        cdef uint32_t index, at
        cdef Match match
        self.steps = self.depth = 0
        for index in range(self.pattern.match_starts[1]):
            match = self.pattern.matches[index]
            if not self.can_spare(match.kind, 0):
                continue
            for at in range(kind_starts[match.kind], kind_starts[match.kind + 1]):
                if self.steps > most_steps:
                    return UNSURE
                self.take(Step(self.grid.cells[at], NO_MOVE), match.kind, match.end)
                if self.go_on(self.steps + share) == FOUND:
                    return FOUND
                while self.depth:
                    outcome = UNSURE
                    self.take_back()
        return outcome

    cdef Outcome go_on(self, int64_t most_steps) noexcept nogil:
        """From the first step. Unless the word is absent, the steps are left standing."""
        cdef const Match* matches = self.pattern.matches
        cdef uint32_t position, move, cell
        cdef Match match
        cdef Fork* fork
        while self.depth:
            fork, position = self.forks + self.depth, self.ends[self.depth]
            if position == self.pattern.length:
                return FOUND
            position += position == self.pattern.turn
            while not fork.moves and fork.match < self.pattern.match_starts[position + 1]:
                if self.can_spare(matches[fork.match].kind, position):
                    fork.moves = moves_to(fork.around, code_of(matches[fork.match].kind))
                fork.match += 1
            if not fork.moves:
                self.take_back()
                continue
            if self.steps > most_steps:
                return UNSURE
            match, move = matches[fork.match - 1], lowest_bit(fork.moves) >> 3
            fork.moves &= fork.moves - 1
            cell = fork.cell + self.grid.offsets[move]
            if not self.taken[cell] and kind_at(self.grid, cell) == match.kind:
                self.take(Step(cell, move), match.kind, match.end)
        return ABSENT

    cdef inline bint can_spare(self, uint32_t kind, uint32_t position) noexcept nogil:
        cdef uint32_t state = self.pattern.state_at[position]
        if self.pattern.spare or state == ROOT or not self.grid.kinds.has_choices[kind]:
            return True
        return self.pattern.demand[state] > 0

    cdef inline void take(self, Step step, uint32_t kind, uint32_t end) noexcept nogil:
        cdef uint32_t state = state_after(self, self.depth)
        cdef int* demand = self.pattern.demand + state
        if state != ROOT and self.grid.kinds.has_choices[kind]:
            self.pattern.spare -= demand[0] <= 0
            demand[0] -= 1
        self.path[self.depth] = step
        self.depth, self.steps = self.depth + 1, self.steps + 1
        self.ends[self.depth], self.taken[step.cell] = end, not self.grid.moves.reuse
        if end == self.pattern.turn:
            step.cell = self.path[0].cell
            step.move = opposite(self.path[1].move) if self.depth > 1 else NO_MOVE
            end += end < self.pattern.length
        self.forks[self.depth] = Fork(
            step.cell,
            self.pattern.match_starts[end],
            neighbours(self.grid.codes + step.cell, self.grid.stride)
            & self.grid.moves.after[<int>heading_at(self.pattern, end)][step.move],
            0,
        )

    cdef inline void take_back(self) noexcept nogil:
        self.depth -= 1
        cdef uint32_t cell = self.path[self.depth].cell, state = state_after(self, self.depth)
        cdef int* demand = self.pattern.demand + state
        self.taken[cell] = 0
        if state != ROOT and self.grid.kinds.has_choices[kind_at(self.grid, cell)]:
            demand[0] += 1
            self.pattern.spare += demand[0] <= 0


cdef inline uint32_t state_after(Diver diver, int depth) noexcept nogil:
    """Of the segment that the step after so many starts; ROOT if it starts none."""
    cdef uint32_t position = diver.ends[depth]
    return diver.pattern.state_at[position + (position == diver.pattern.turn)]
