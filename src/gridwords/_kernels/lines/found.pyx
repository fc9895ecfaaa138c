"""What both front ends give: how many lines each word has, and some of those lines."""

cimport cython
from libc.stdint cimport uint8_t
from libc.string cimport memset

from gridwords._kernels.core.match_log cimport Match
from gridwords._kernels.core.moves cimport NO_MOVE
from gridwords._kernels.core.scoring cimport points_for

import numpy as np


@cython.final
cdef class FoundLines(Arena):
    """For the lines that start in the `interior` of a `window` of a board of so many columns. It
    logs no line, the first of each word, or all, as `most_each` is 0, 1 or more. It is full when
    there are over `most`."""

    def __init__(
        self, sizes, MatchLog log not None, window, interior, board_columns, most_each, most, check
    ):
        rows, columns = window
        self.counts = np.zeros(1 if most_each > 1 else len(sizes) + 1, np.int64)
        self.sizes = <uint32_t*>self.keep(sizes)
        self.by_word, self.stop_check = <int64_t*>self.keep(self.counts), StopCheck(check)
        self.log, self.most_each, self.most = log, most_each, most
        self.rows, self.columns = rows.stop - rows.start, columns.stop - columns.start
        self.top, self.bottom = interior[0].start - rows.start, interior[0].stop - rows.start
        self.left, self.right = interior[1].start - columns.start, interior[1].stop - columns.start
        self.corner, self.board_columns = rows.start * board_columns + columns.start, board_columns

    def take(self):
        """The fields of a `Matches`; None if the lines were too many."""
        return None if self.is_full else self.log.take()

    cdef int add(
        self, uint32_t* words, uint32_t* starts, Py_ssize_t count, uint32_t stride, int move
    ) except -1 nogil:
        """Lines of one direction, on a window whose rows lie so far apart. It spoils the arrays."""
        cdef int64_t* by_word = self.by_word
        cdef Py_ssize_t at, cells = 0, kept = 0
        if self.most_each == 0:
            for at in range(count):
                by_word[words[at]] += 1
            return 0
        for at in range(count if self.most_each == 1 else 0):
            if not by_word[words[at]]:
                by_word[words[at]] = 1
                words[kept], starts[kept], kept = words[at], starts[at], kept + 1
        count = count if self.most_each > 1 else kept
        self.is_full |= self.log.count + count > self.most
        if self.is_full or not count:
            return 0
        cdef const uint32_t* sizes = self.sizes
        cdef const uint32_t* lengths = self.log.lengths
        for at in range(count):
            cells += sizes[words[at]]
        self.log.reserve(count, cells)
        cdef Match* matches = self.log.matches + self.log.count
        cdef int64_t first = self.log.move_count, corner = self.corner, score = self.log.score
        cdef uint32_t word, start
        cdef int64_t points, start_place, gap = self.board_columns - stride
        cdef uint8_t* moves = self.log.moves
        memset(moves + first, move, cells)
        for at in range(count):
            word, start = words[at], starts[at]
            points = points_for(self.log.scoring, lengths[word])
            start_place = corner + start // stride * gap + start
            matches[at] = Match(word, lengths[word], points, start_place, first)
            first, score = first + sizes[word], score + points
            moves[first - 1] = NO_MOVE
        self.log.count, self.log.move_count, self.log.score = self.log.count + count, first, score
        return 0
