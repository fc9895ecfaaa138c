"""The cheap first try at a word: plain depth first, for a bounded number of steps.

Where a letter has several matching neighbours nearly every path goes on, so this mostly ends the
search. It tries a real tile before a wildcard, and wastes only the wildcards that are to spare.
"""

cimport cython

from gridwords._kernels.core.grid cimport cells_in_class, moves_to, neighbours
from gridwords._kernels.core.moves cimport NO_MOVE, opposite
from gridwords._kernels.core.runtime cimport count_steps, lowest_bit
from gridwords._kernels.trace.pattern cimport heading_at, steps_per_letter

cdef enum:
    STEPS_PER_LETTER = 4  # that each first cell gets at least; then another is likelier to do


@cython.final
cdef class BoundedDfs(Arena):
    """A found path is left in `path`."""

    def __init__(self, Pattern pattern not None, Py_ssize_t longest):
        self.grid, self.pattern = pattern.grid, pattern
        self.choices = <Choice*>self.empty(longest + 1, sizeof(Choice))
        self.taken = <uint8_t*>self.zeros(pattern.grid.size, 1)

    cdef int try_dfs(self, int64_t most_steps) except -1 nogil:
        cdef int outcome, overall = ABSENT
        cdef int64_t least = STEPS_PER_LETTER * (self.pattern.length + 4)
        cdef int64_t share = max(most_steps // self.pattern.starts, least)
        cdef const uint32_t* starts
        cdef const Match* match
        cdef uint32_t index, cell, cell_count, turn
        self.steps = 0
        for index in range(self.pattern.match_starts[1]):
            match = self.pattern.matches + index
            starts = self.grid.starts + self.grid.class_starts[match.tile_class]
            if not can_spare(match, self.pattern.spare):
                continue
            cell_count = cells_in_class(self.grid, match.tile_class)
            for turn in range(cell_count):  # from the middle, since the edge leaves fewer ways on
                if self.steps > most_steps:
                    return UNSURE
                cell = starts[(turn + cell_count // 2) % cell_count]
                outcome = self.go_from(cell, match, share)
                if outcome == FOUND:
                    return FOUND
                overall = UNSURE if outcome == UNSURE else overall
        return overall

    cdef int go_from(self, uint32_t cell, const Match* match, int64_t most_steps) except -1 nogil:
        cdef const Match* matches = self.pattern.matches
        cdef const uint32_t* match_starts = self.pattern.match_starts
        cdef const uint8_t* codes = self.grid.codes
        cdef const uint8_t* code_of = self.grid.classes.codes
        cdef const uint64_t* after
        cdef uint8_t* taken = self.taken
        cdef Step* path = self.path
        cdef Choice* choice = self.choices
        cdef uint8_t mark = 0 if self.grid.moves.reuse else 0xFF
        cdef uint32_t position, move = NO_MOVE, length = self.pattern.length
        cdef int64_t steps = 0, spare = self.pattern.spare
        cdef Py_ssize_t depth = 0, stride = self.grid.stride
        cdef uint64_t around, moves
        cdef int64_t cost = steps_per_letter(self.pattern)
        choice.match = choice.last_match = match
        choice.moves = 0
        while True:
            path[depth], taken[cell], position = Step(cell, move), mark, match.end
            spare -= use(match)
            depth, steps = depth + 1, steps + 1
            self.ends[depth] = position
            count_steps(self.pattern.stop_check, cost)
            if position == length or steps > most_steps:
                break
            if position == self.pattern.turn:
                cell, move = path[0].cell, opposite(path[1].move) if depth > 1 else NO_MOVE
                position += 1
            after = self.grid.moves.after[<int>heading_at(self.pattern, position)]
            around = neighbours(codes + cell, stride) & ~neighbours(taken + cell, stride)
            choice += 1
            choice[0] = Choice(
                cell, around & after[move], matches + match_starts[position] - 1,
                matches + match_starts[position + 1] - 1, 0,
            )
            while depth:
                moves, match = choice.moves, choice.match
                while not moves and match < choice.last_match:
                    match += 1
                    moves = moves_to(choice.around, code_of[match.tile_class])
                    moves *= can_spare(match, spare)
                if not moves:
                    depth, choice = depth - 1, choice - 1
                    taken[path[depth].cell] = 0
                    spare += give_back(choice.match)
                    continue
                choice.moves, choice.match = moves & (moves - 1), match
                move = lowest_bit(moves) >> 3
                cell = choice.cell + self.grid.offsets[move]
                if not self.grid.cell_classes or self.grid.cell_classes[cell] == match.tile_class:
                    break
            else:
                break
        self.steps, self.depth = self.steps + steps, depth
        for depth in range(self.depth):
            taken[path[depth].cell] = 0
            give_back(self.choices[depth].match)
        return ABSENT if self.depth == 0 else FOUND if position == length else UNSURE


cdef inline bint can_spare(const Match* match, int64_t spare) noexcept nogil:
    return (spare > 0) | (match.demand[0] > 0)


cdef inline bint use(const Match* match) noexcept nogil:
    """Take a tile for a letter, and say whether that wastes one with choices."""
    match.demand[0] -= 1
    return match.demand[0] < 0


cdef inline bint give_back(const Match* match) noexcept nogil:
    match.demand[0] += 1
    return match.demand[0] <= 0
