"""One word made ready for tracing: where to start, and which tiles can stand where."""

cimport cython
from libc.string cimport memset

from gridwords._kernels.core.grid cimport cells_in_class, write_key
from gridwords._kernels.core.tile_classes cimport ReadingTrie, follow, has_choices, may_stand
from gridwords._kernels.core.runtime cimport count_steps
from gridwords._kernels.core.trie cimport ROOT

cdef enum:
    WORTH_A_TURN = 2  # an anchor is this many times as rare as the first letter, or more


@cython.final
cdef class Pattern(Arena):

    def __init__(self, Grid grid not None, Py_ssize_t longest, StopCheck stop_check not None):
        self.stop_check = stop_check
        self.grid, self.is_anchored, self.endless = grid, True, 0x7FFFFFFF
        self.key = <uint8_t*>self.empty(longest + 2, 1)
        self.matches = <Match*>self.empty(longest * grid.classes.most_matches, sizeof(Match))
        self.match_starts = <uint32_t*>self.empty(longest + 3, sizeof(uint32_t))
        self.is_joint = <uint8_t*>self.empty(longest + 2, 1)
        self.segments = <Segment*>self.empty(longest + 1, sizeof(Segment))
        self.demand = <int*>self.empty(grid.classes.states, sizeof(int))
        self.state_at = <uint32_t*>self.empty(longest + 2, sizeof(uint32_t))

    cdef int compile(self, const uint8_t* word, int length) except -1 nogil:
        """Anchor a word at its rarest letter. False if the grid has too few cells for it."""
        cdef int index, rarest = 0
        cdef int count = self.grid.cut_word(word, length, self.segments, self.stop_check)
        self.segment_count = count
        if not self.has_enough_cells():
            return False
        cdef int64_t starts, fewest = self.usable_cells(0) // WORTH_A_TURN + 1
        for index in range(1, count if self.is_anchored else 0):
            starts = self.usable_cells(index)
            if starts < fewest:
                rarest, fewest = index, starts
        cdef int anchor = self.segments[rarest].start
        self.starts = self.usable_cells(rarest)
        self.length, self.turn = write_key(self.key, word, length, anchor), length - anchor
        self.note_states(anchor)
        return length <= self.list_matches() * longest_path(self.grid)

    cdef inline int64_t usable_cells(self, int index) noexcept nogil:
        """Tiles with choices count for less where they would be wasted and few are to spare."""
        cdef Segment segment = self.segments[index]
        if self.demand[segment.state] > 0:
            return segment.cell_count
        cdef int64_t with_choices = segment.cell_count - segment.plain_cell_count
        return segment.plain_cell_count + with_choices * min(self.spare, 8) // 8

    cdef uint32_t longest_run(self, uint32_t* start) noexcept nogil:
        """The most tiles of one class in a row that every path has; and where they start."""
        cdef uint32_t first, at, count, longest = 0
        cdef const uint32_t* starts = self.match_starts
        cdef const Match* matches = self.matches
        at = 0
        while at < self.length:
            first, count = at, 0
            if self.is_joint[at] or at == 0 or at == self.turn + 1:
                while starts[at + 1] - starts[at] == 1:
                    if matches[starts[at]].tile_class != matches[starts[first]].tile_class:
                        break
                    at, count = matches[starts[at]].end, count + 1
            if count > longest:
                longest, start[0] = count, first
            at += count == 0
        return longest

    cdef bint has_enough_cells(self) noexcept nogil:
        """Fill `demand` and `spare`, and say whether each letter can have a cell."""
        cdef bint enough = True, reuse = self.grid.moves.reuse
        cdef const Segment* segment
        cdef int index, lacking
        for index in range(self.segment_count):
            self.demand[self.segments[index].state] = -self.segments[index].plain_cell_count
        self.spare = 0x7FFFFFFF if reuse else self.grid.choice_cells
        for index in range(self.segment_count):
            segment = self.segments + index
            lacking = self.demand[segment.state] = self.demand[segment.state] + 1
            self.spare -= lacking > 0
            enough &= segment.cell_count >= (1 if reuse else lacking + segment.plain_cell_count)
        return enough and self.spare >= 0 and self.segment_count <= longest_path(self.grid)

    cdef void note_states(self, int anchor) noexcept nogil:
        cdef int index, start
        memset(self.state_at, ROOT, (self.length + 1) * sizeof(uint32_t))
        for index in range(self.segment_count):
            start = self.segments[index].start
            if start >= anchor:
                self.state_at[start - anchor] = self.segments[index].state
            else:  # read backward, it starts where the next one does
                start = self.length - self.segments[index + 1].start
                self.state_at[start] = self.segments[index].state

    cdef int64_t list_matches(self) except -1 nogil:
        """Fill `matches`, and return the most bytes that one spells."""
        cdef const ReadingTrie* reading_trie
        cdef uint32_t start, end, state, first, last, index, tile_class
        cdef uint32_t count = 0, reach = 0, longest = 0
        cdef bint turns = self.turn < self.length
        cdef int64_t value
        for start in range(self.length + 1):
            reading_trie = self.grid.classes.tries + <int>heading_at(self, start)
            self.match_starts[start] = count
            self.is_joint[start] = start >= reach and start != 0 and start != self.turn + 1
            state = ROOT
            for end in range(start + 1, self.length + 1):
                state = follow(reading_trie, state, self.key[end - 1])
                if state == ROOT:
                    break
                first, last = reading_trie.class_starts[state], reading_trie.class_starts[state + 1]
                count_steps(self.stop_check, 1 + last - first)
                for index in range(first, last):
                    tile_class = reading_trie.classes[index]
                    if cells_in_class(self.grid, tile_class) and may_stand(
                        self.grid.classes, tile_class, end == self.length if turns else start == 0,
                        end == self.turn,
                    ):
                        value = reading_trie.values[index]
                        self.matches[count] = Match(tile_class, end, value, &self.endless)
                        if self.state_at[start] and has_choices(self.grid.classes, tile_class):
                            self.matches[count].demand = self.demand + self.state_at[start]
                        count += 1
                        reach, longest = max(reach, end), max(longest, end - start)
        self.match_starts[self.length + 1] = count
        return longest


cdef inline int64_t longest_path(Grid grid) noexcept nogil:
    if grid.moves.straight:
        return max(grid.rows, grid.columns)
    return 0x7FFFFFFF if grid.moves.reuse else grid.class_starts[grid.classes.count]
