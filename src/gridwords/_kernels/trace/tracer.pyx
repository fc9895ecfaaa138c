"""The exact search for one word's paths: from its rarest letter outwards, fewest exits first.

The stack is an array, so a word's length is no concern and the search can stop at a path and
go on later. Once stuck it remembers dead ends, and asks the lookahead which step was the mistake.
"""

cimport cython
from libc.stdint cimport INT64_MAX

from gridwords._kernels.core.grid cimport class_at, cells_in_class
from gridwords._kernels.core.moves cimport NO_MOVE, Heading, may_follow, may_take, opposite
from gridwords._kernels.core.runtime cimport address_of, count_steps
from gridwords._kernels.core.strings cimport Strings, length_at, string_at
from gridwords._kernels.trace.bounded_dfs cimport ABSENT, FOUND, STEPS_PER_DFS, UNSURE
from gridwords._kernels.trace.lookahead cimport is_possible, lookahead_size
from gridwords._kernels.trace.pattern cimport Match, heading_at, steps_per_letter

cdef enum:
    STEPS_PER_MOVE = 32  # listing and ranking the options costs about this many
    STEPS_PER_LOOKAHEAD_WORD = 2
    FIRST_ATTEMPT = 64  # times the patience
    LARGEST_LOOKAHEAD = 1 << 23  # 128 MB in all


@cython.final
cdef class Tracer(Arena):

    def __init__(self, Grid grid not None, Py_ssize_t longest, StopCheck stop_check not None):
        self.grid, self.stop_check = grid, stop_check
        self.pattern = Pattern(grid, longest, stop_check)
        self.taken = <int*>self.zeros(grid.size, sizeof(int))
        self.path = <Step*>self.empty(longest, sizeof(Step))
        self.ends = <uint32_t*>self.zeros(longest + 1, sizeof(uint32_t))
        self.first_option = <Py_ssize_t*>self.zeros(longest + 1, sizeof(Py_ssize_t))
        self.options = <Option*>self.empty(8 * longest * grid.classes.most_matches, sizeof(Option))
        self.finished = True
        self.dfs = BoundedDfs(self.pattern, longest)
        self.dfs.path, self.dfs.ends = self.path, self.ends

    def find(self, Strings words not None, chosen, MatchLog log not None):
        """Log one path of each word that has any, and is long enough to count. `chosen` has the
        numbers of those to look for, or is None for all."""
        cdef const uint32_t* numbers = NULL if chosen is None else <uint32_t*>address_of(chosen)
        cdef uint32_t index, word, count = words.count if chosen is None else len(chosen)
        with nogil:
            for index in range(count):
                word = numbers[index] if numbers else index
                if log.lengths[word] >= log.scoring.min_length:
                    self.set_word(string_at(words, word), length_at(words, word))
                    if self.try_dfs(STEPS_PER_DFS) == FOUND or self.next_path():
                        self.write(log, word)

    cdef int set_word(self, const uint8_t* word, int length) except -1 nogil:
        self.was_stuck, self.guided_from = False, -1
        self.back_to(0)
        self.option_count = 0
        self.finished = not self.pattern.compile(word, length)
        if self.bound is not None and not self.finished:
            self.bound.set_word()
        self.start_match = self.start_index = 0
        self.patience = min(lookahead_size(self.grid, self.pattern), <int64_t>LARGEST_LOOKAHEAD)
        self.patience += STEPS_PER_MOVE * (4 * length + 64)
        if self.grid.moves.straight:  # a line never backtracks, so nothing is worth working out
            self.patience = INT64_MAX // FIRST_ATTEMPT
        self.attempt, self.attempt_effort, self.attempt_limit = 0, 0, FIRST_ATTEMPT * self.patience
        return count_steps(self.stop_check, STEPS_PER_MOVE + length)

    cdef int try_dfs(self, int64_t most_steps) except -1 nogil:
        """Try the cheap way, straight after `set_word`. If it is unsure, `next_path` may follow."""
        if self.finished:
            return ABSENT
        cdef int outcome = self.dfs.try_dfs(most_steps)
        self.depth, self.finished = self.dfs.depth * (outcome == FOUND), outcome != UNSURE
        return outcome

    cdef int next_path(self) except -1 nogil:
        """Find the next path, and say whether there was one."""
        cdef Option option
        cdef bint is_beaten
        cdef int64_t matches = 0 if self.finished else steps_per_letter(self.pattern)
        self.effort = 0
        while not self.finished:
            if self.depth == 0:
                if not self.next_start(&option):
                    self.finished = True
                    break
            elif self.option_count > self.first_option[self.depth]:
                self.option_count -= 1
                option = self.options[self.option_count]
            else:
                self.back_to(self.depth - 1)
                continue
            if not self.is_open(option.step.cell, option.end):
                continue
            if self.was_stuck and self.dead_ends.is_known(self.depth, option.step.cell, option.end):
                continue
            self.take(&option)
            count_steps(self.stop_check, STEPS_PER_MOVE * matches * matches)
            is_beaten = self.bound is not None and not self.bound.may_beat(
                self.depth, option.step.cell, self.ends
            )
            if is_beaten or option.end == self.pattern.length:
                self.attempt_limit = INT64_MAX
                if self.was_stuck:
                    self.dead_ends.unproven = self.depth
                if not is_beaten:
                    return True
                self.back_to(self.depth - 1)
                continue
            self.effort += STEPS_PER_MOVE
            self.attempt_effort += STEPS_PER_MOVE
            if self.was_stuck and self.attempt_effort > self.attempt_limit:
                self.restart()
            elif self.effort > self.patience:
                self.escape()
        return False

    cdef int write(self, MatchLog log, uint32_t word) except -1 nogil:
        cdef int turn = 1
        while self.ends[turn] < self.pattern.turn:
            turn += 1
        return log.add_path(word, self.grid, self.path, self.depth, turn)

    cdef int start_only_in(self, window) except -1:
        """Words are then read from their first letters, so that no other path is ever met."""
        self.top, self.bottom = window[0].start, window[0].stop
        self.left, self.right = window[1].start, window[1].stop
        self.has_window, self.pattern.is_anchored = True, False
        return 0

    cdef inline bint may_start(self, uint32_t cell) noexcept nogil:
        cdef int row = cell // self.grid.stride - 1, column = cell % self.grid.stride - 1
        return self.top <= row < self.bottom and self.left <= column < self.right

    cdef bint next_start(self, Option* option) noexcept nogil:
        cdef Match match
        cdef uint32_t first, cell
        while self.start_match < self.pattern.match_starts[1]:
            match = self.pattern.matches[self.start_match]
            if self.start_index < cells_in_class(self.grid, match.tile_class):
                first = self.grid.class_starts[match.tile_class]
                cell = self.grid.starts[first + self.start_index]
                option[0] = Option(Step(cell, NO_MOVE), match.end, 0)
                self.start_index += 1
                if not self.has_window or self.may_start(cell):
                    return True
            else:
                self.start_match, self.start_index = self.start_match + 1, 0
        return False

    cdef void take(self, const Option* option) noexcept nogil:
        """Add a step to the path, and stack the steps that may follow it, best on top."""
        cdef Step last = option.step
        cdef uint32_t position = option.end
        self.path[self.depth] = last
        self.depth += 1
        self.taken[last.cell] = 0 if self.grid.moves.reuse else self.depth
        if self.was_stuck:
            self.dead_ends.enter(self.depth, self.guided_from)
            if position == self.pattern.turn:
                self.dead_ends.blame(self.depth, 1)
        self.ends[self.depth], self.first_option[self.depth] = position, self.option_count
        if position == self.pattern.length:
            return
        if position == self.pattern.turn:
            last.cell = self.path[0].cell
            last.move = opposite(self.path[1].move) if self.depth > 1 else NO_MOVE
            position += 1
        cdef Option* options = self.options + self.option_count
        cdef int index, at, exits, count = self.list_options(last, position, options)
        cdef Option ranked
        for index in range(count if count > 1 else 0):
            ranked, at = options[index], index
            exits = self.list_options(ranked.step, ranked.end, NULL)
            ranked.rank = 8 * (-exits if self.attempt & 1 else exits)
            ranked.rank += (ranked.step.move * (self.attempt | 1) + self.attempt // 2) & 7
            while at and options[at - 1].rank <= ranked.rank:
                options[at] = options[at - 1]
                at -= 1
            options[at] = ranked
        self.option_count += count

    cdef void back_to(self, int depth) noexcept nogil:
        cdef uint32_t cell
        while self.depth > depth:
            cell = self.path[self.depth - 1].cell
            if self.was_stuck and not self.grid.moves.straight:  # or the direction would matter
                self.dead_ends.leave(self.depth, cell, self.ends[self.depth])
            self.option_count = self.first_option[self.depth]
            self.taken[cell] = 0
            self.depth -= 1
        if depth < self.guided_from:
            self.guided_from = -1

    cdef int list_options(self, Step last, uint32_t position, Option* out) noexcept nogil:
        """Count the steps that may follow `last`, and write them unless `out` is NULL."""
        cdef uint32_t move, cell, index
        cdef Match match
        cdef int count = 0
        cdef Heading heading = heading_at(self.pattern, position)
        cdef const uint32_t* match_starts = self.pattern.match_starts
        for index in range(match_starts[position], match_starts[position + 1]):
            match = self.pattern.matches[index]
            for move in range(8):
                cell = last.cell + self.grid.offsets[move]
                if class_at(self.grid, cell) != match.tile_class:
                    continue
                if not may_take(self.grid.moves, heading, move):
                    continue
                if out != NULL and self.was_stuck and self.taken[cell]:
                    self.dead_ends.blame(self.depth, self.taken[cell])
                if not may_follow(self.grid.moves, heading, last.move, move):
                    continue
                if self.is_open(cell, match.end):
                    if out:
                        out[count] = Option(Step(cell, move), match.end, 0)
                    count += 1
        return count

    cdef inline bint is_open(self, uint32_t cell, uint32_t end) noexcept nogil:
        if self.taken[cell]:
            return False
        return self.guided_from < 0 or is_possible(self.lookahead, end, cell)

    cdef void restart(self) noexcept nogil:
        """Try the same first cell again in another order. Fewest exits first fills a crowded
        board, most exits first crosses an open one, and either can be unlucky early on."""
        self.dead_ends.unproven = self.depth
        self.back_to(0)
        self.start_index -= 1
        self.attempt, self.attempt_effort = self.attempt + 1, 0
        self.attempt_limit += self.attempt_limit // 2

    cdef int escape(self) except -1 nogil:
        """Undo the path back to its first step that the lookahead refutes, if there is one."""
        cdef bint is_first = not self.was_stuck
        cdef int middle, valid = 0, refuted = 1
        if is_first:
            self.make_pruners()
        self.effort = 0
        if self.lookahead is None:
            return 0
        self.dead_ends.unproven = self.depth
        if is_first and self.refutes(0):
            self.finished = True
            return 0
        while not self.refutes(refuted):
            if refuted == self.depth:  # no help this time, so ask less often
                self.patience += self.patience // 2
                valid = refuted = 0
                break
            valid, refuted = refuted, min(2 * refuted, self.depth)
        while refuted - valid > 1:
            middle = (valid + refuted) // 2
            if self.refutes(middle):
                refuted = middle
            else:
                valid = middle
        if refuted:
            self.back_to(valid)
        self.guided_from = valid
        return self.refutes(valid)

    cdef int make_pruners(self) except -1 with gil:
        self.lookahead = None  # frees the last word's
        if lookahead_size(self.grid, self.pattern) <= LARGEST_LOOKAHEAD:
            self.lookahead = Lookahead(self.pattern, self.stop_check)
        self.dead_ends = DeadEnds(self.pattern.length, self.grid.size)
        self.dead_ends.unproven, self.was_stuck = self.depth, True
        return 0

    cdef inline int refutes(self, int depth) except -1 nogil:
        # The search gets as long as the lookahead took before it is interrupted again.
        self.effort -= STEPS_PER_LOOKAHEAD_WORD * lookahead_size(self.grid, self.pattern)
        return self.lookahead.refutes(self.path, depth, self.ends[depth])
