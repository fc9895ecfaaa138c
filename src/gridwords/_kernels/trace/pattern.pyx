"""One word made ready for tracing: where to start, and which tiles can stand where."""

cimport cython
from libc.string cimport memset

from gridwords._kernels.core.grid cimport supply_of, write_key
from gridwords._kernels.core.kinds cimport KindTrie, follow, has_choices, may_stand
from gridwords._kernels.core.runtime cimport spend
from gridwords._kernels.core.trie cimport ROOT

cdef enum:
    WORTH_A_TURN = 2  # an anchor is this many times as rare as the first letter, or more


@cython.final
cdef class Pattern(Arena):

    def __init__(self, Grid grid not None, Py_ssize_t longest, Watch watch not None):
        self.watch = watch
        self.grid, self.is_anchored, self.endless = grid, True, 0x7FFFFFFF
        self.key = <uint8_t*>self.empty(longest + 2, 1)
        self.matches = <Match*>self.empty(longest * grid.kinds.most_matches, sizeof(Match))
        self.match_starts = <uint32_t*>self.empty(longest + 3, sizeof(uint32_t))
        self.is_joint = <uint8_t*>self.empty(longest + 2, 1)
        self.segments = <Segment*>self.empty(longest + 1, sizeof(Segment))
        self.demand = <int*>self.empty(grid.kinds.states, sizeof(int))
        self.state_at = <uint32_t*>self.empty(longest + 2, sizeof(uint32_t))

    cdef int compile(self, const uint8_t* word, int length) except -1 nogil:
        """Anchor a word at its rarest letter. False if the grid has too few cells for it."""
        cdef int index, rarest = 0
        cdef int count = self.grid.survey(word, length, self.segments, self.watch)
        self.segment_count = count
        if not self.has_enough_cells():
            return False
        cdef int64_t starts, fewest = self.usable_supply(0) // WORTH_A_TURN + 1
        for index in range(1, count if self.is_anchored else 0):
            starts = self.usable_supply(index)
            if starts < fewest:
                rarest, fewest = index, starts
        cdef int anchor = self.segments[rarest].start
        self.starts = self.usable_supply(rarest)
        self.length, self.turn = write_key(self.key, word, length, anchor), length - anchor
        self.note_states(anchor)
        return length <= self.list_matches() * longest_path(self.grid)

    cdef inline int64_t usable_supply(self, int index) noexcept nogil:
        """Tiles with choices count for less where they would be wasted and few are to spare."""
        cdef Segment segment = self.segments[index]
        if self.demand[segment.state] > 0:
            return segment.supply
        return segment.own_supply + (segment.supply - segment.own_supply) * min(self.spare, 8) // 8

    cdef uint32_t longest_run(self, uint32_t* start) noexcept nogil:
        """The most tiles of one kind in a row that every path has; and where they start."""
        cdef uint32_t first, at, count, longest = 0
        cdef const uint32_t* starts = self.match_starts
        at = 0
        while at < self.length:
            first, count = at, 0
            if self.is_joint[at] or at == 0 or at == self.turn + 1:
                while starts[at + 1] - starts[at] == 1:
                    if self.matches[starts[at]].kind != self.matches[starts[first]].kind:
                        break
                    at, count = self.matches[starts[at]].end, count + 1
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
            self.demand[self.segments[index].state] = -self.segments[index].own_supply
        self.spare = 0x7FFFFFFF if reuse else self.grid.choice_cells
        for index in range(self.segment_count):
            segment = self.segments + index
            lacking = self.demand[segment.state] = self.demand[segment.state] + 1
            self.spare -= lacking > 0
            enough &= segment.supply >= (1 if reuse else lacking + segment.own_supply)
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
        cdef const KindTrie* kind_trie
        cdef uint32_t start, end, state, first, last, index, kind
        cdef uint32_t count = 0, reach = 0, longest = 0
        cdef bint turns = self.turn < self.length
        cdef int64_t value
        for start in range(self.length + 1):
            kind_trie = self.grid.kinds.tries + <int>heading_at(self, start)
            self.match_starts[start] = count
            self.is_joint[start] = start >= reach and start != 0 and start != self.turn + 1
            state = ROOT
            for end in range(start + 1, self.length + 1):
                state = follow(kind_trie, state, self.key[end - 1])
                if state == ROOT:
                    break
                first, last = kind_trie.kind_starts[state], kind_trie.kind_starts[state + 1]
                spend(self.watch, 1 + last - first)
                for index in range(first, last):
                    kind = kind_trie.kinds[index]
                    if supply_of(self.grid, kind) and may_stand(
                        self.grid.kinds, kind, end == self.length if turns else start == 0,
                        end == self.turn,
                    ):
                        value = kind_trie.values[index]
                        self.matches[count] = Match(kind, end, value, &self.endless)
                        if has_choices(self.grid.kinds, kind) and self.state_at[start] != ROOT:
                            self.matches[count].demand = self.demand + self.state_at[start]
                        count += 1
                        reach, longest = max(reach, end), max(longest, end - start)
        self.match_starts[self.length + 1] = count
        return longest


cdef inline int64_t longest_path(Grid grid) noexcept nogil:
    if grid.moves.straight:
        return max(grid.rows, grid.columns)
    return 0x7FFFFFFF if grid.moves.reuse else grid.kind_starts[grid.kinds.count]
