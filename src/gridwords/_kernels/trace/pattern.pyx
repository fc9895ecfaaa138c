"""One word made ready for tracing: where to start, and which tiles can stand where."""

cimport cython
from libc.stdint cimport int64_t

from gridwords._kernels.core.grid cimport supply_of, write_key
from gridwords._kernels.core.kinds cimport KindTrie, follow
from gridwords._kernels.core.trie cimport ROOT


@cython.final
cdef class Pattern(Arena):

    def __init__(self, Grid grid not None, Py_ssize_t longest):
        self.grid = grid
        self.key = <uint8_t*>self.empty(longest + 2, 1)
        self.matches = <Match*>self.empty(longest * grid.kinds.most_matches, sizeof(Match))
        self.match_starts = <uint32_t*>self.empty(longest + 3, sizeof(uint32_t))
        self.is_joint = <uint8_t*>self.empty(longest + 2, 1)
        self.segments = <Segment*>self.empty(longest + 1, sizeof(Segment))
        self.demand = <uint32_t*>self.zeros(grid.kinds.states, sizeof(uint32_t))

    cdef bint compile(self, const uint8_t* word, int length) noexcept nogil:
        """Anchor a word at its rarest letter. False if the grid has too few cells for it."""
        cdef int index, rarest = 0, count = self.grid.survey(word, length, self.segments)
        if not self.has_enough_cells(count):
            return False
        for index in range(count):
            if self.segments[index].supply < self.segments[rarest].supply:
                rarest = index
        cdef int anchor = self.segments[rarest].start
        write_key(self.key, word, length, anchor)
        self.length, self.turn = length + (anchor > 0), length - anchor
        return length <= self.list_matches() * longest_path(self.grid)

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

    cdef bint has_enough_cells(self, int segments) noexcept nogil:
        cdef bint enough = True, reuse = self.grid.moves.reuse
        cdef const Segment* segment
        cdef int index
        for index in range(segments):
            segment = self.segments + index
            self.demand[segment.state] += 1
            enough &= segment.supply >= (1 if reuse else self.demand[segment.state])
        for index in range(segments):
            self.demand[self.segments[index].state] = 0
        return enough and segments <= longest_path(self.grid)

    cdef uint32_t list_matches(self) noexcept nogil:
        """Fill `matches`, and return the most bytes that one spells."""
        cdef const KindTrie* kind_trie
        cdef uint32_t start, end, state, index, count = 0, reach = 0, longest = 0
        for start in range(self.length + 1):
            kind_trie = self.grid.kinds.tries + <int>heading_at(self, start)
            self.match_starts[start] = count
            self.is_joint[start] = start >= reach and start != 0 and start != self.turn + 1
            state = ROOT
            for end in range(start + 1, self.length + 1):
                state = follow(kind_trie, state, self.key[end - 1])
                if state == ROOT:
                    break
                for index in range(kind_trie.kind_starts[state], kind_trie.kind_starts[state + 1]):
                    if supply_of(self.grid, kind_trie.kinds[index]):
                        self.matches[count] = Match(kind_trie.kinds[index], end)
                        count += 1
                        reach, longest = max(reach, end), max(longest, end - start)
        self.match_starts[self.length + 1] = count
        return longest


cdef inline int64_t longest_path(Grid grid) noexcept nogil:
    if grid.moves.straight:
        return max(grid.rows, grid.columns)
    return 0x7FFFFFFF if grid.moves.reuse else grid.kind_starts[grid.kinds.count]
