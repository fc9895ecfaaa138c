"""Runs a sieve's filter over a board along four axes, and checks the lines that pass."""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from gridwords._kernels.core.moves cimport columns_right, opposite, rows_down
from gridwords._kernels.core.runtime cimport FILTER_CELLS, Arena, lowest_bit, simd
from gridwords._kernels.scan.sieve cimport FIRST_AXIS, Pattern, Sieve

import numpy as np

cdef enum:
    RUNS_AT_ONCE = 64  # of 64 cells
    CELLS_AT_ONCE = 64 * RUNS_AT_ONCE  # along all four axes, while they are in the nearest cache
    BUDGET_PER_CELL = 3  # patterns and letters compared; beyond that, a trie does better

cdef struct Line:  # that spells a word
    uint32_t word
    uint32_t start
    uint32_t move

LINE_DTYPE = np.dtype([("word", "u4"), ("start", "u4"), ("move", "u4")])


def scan(Sieve sieve not None, const uint8_t[:, ::1] numbers, interior, Py_ssize_t most_lines):
    """Goes over the paths that start in the window `interior`. It gives how many each word has;
    and either all of them or, if `most_lines` is 0, each word's first. It gives None if they are
    too many, or if too many lines pass the filter, as on a board of few letters."""
    paths = np.zeros(sieve.word_count + 1, np.int64)
    lines = np.empty(most_lines or sieve.word_count + 1, LINE_DTYPE)
    cdef Scanner scanner = Scanner(sieve, numbers.shape[0], numbers.shape[1], interior)
    scanner.paths, scanner.lines = <int64_t*>scanner.keep(paths), <Line*>scanner.keep(lines)
    scanner.most_lines = most_lines
    cdef bint is_done
    with nogil:
        is_done = scanner.run(&numbers[0, 0])
    return (paths[:sieve.word_count], lines[:scanner.line_count]) if is_done else None


@cython.final
cdef class Scanner(Arena):
    """The board is one run of bytes. A line that passes may wrap round its edge, or leave it."""

    cdef Sieve sieve
    cdef Py_ssize_t rows, columns, top, bottom, left, right, margin
    cdef uint8_t* cells
    cdef int64_t* paths
    cdef Line* lines
    cdef Py_ssize_t line_count, most_lines
    cdef int64_t budget

    def __init__(self, Sieve sieve, Py_ssize_t rows, Py_ssize_t columns, interior):
        self.sieve, self.rows, self.columns = sieve, rows, columns
        self.top, self.bottom = interior[0].start, interior[0].stop
        self.left, self.right = interior[1].start, interior[1].stop
        self.margin = FILTER_CELLS * (columns + 1) + 64  # that the filter reads past the last cell
        self.cells = <uint8_t*>self.empty(rows * columns + self.margin, 1)

    cdef bint run(self, const uint8_t* numbers) noexcept nogil:
        cdef Py_ssize_t first = 0, size = self.rows * self.columns
        cdef uint32_t move
        memcpy(self.cells, numbers, size)
        memset(self.cells + size, 0, self.margin)
        self.budget = BUDGET_PER_CELL * (size + CELLS_AT_ONCE)
        while first < size and self.budget >= 0:
            for move in range(FIRST_AXIS, 8):
                self.scan_along(move, first, min(size - first, <Py_ssize_t>CELLS_AT_ONCE))
            first += CELLS_AT_ONCE
        return self.budget >= 0

    cdef void scan_along(self, uint32_t move, Py_ssize_t first, int count) noexcept nogil:
        cdef uint64_t passed[RUNS_AT_ONCE]
        cdef Py_ssize_t cell, step = rows_down(move) * self.columns + columns_right(move)
        cdef int run, runs = (count + 63) // 64
        simd.sift(&self.sieve.filter, self.cells + first, step, runs, passed)
        for run in range(runs):
            while passed[run] and self.budget >= 0:
                cell = first + 64 * run + lowest_bit(passed[run])
                passed[run] &= passed[run] - 1
                self.check_line(cell, step, move)

    cdef inline void check_line(
        self, Py_ssize_t cell, Py_ssize_t step, uint32_t move
    ) noexcept nogil:
        cdef uint64_t buckets = ~<uint64_t>0, window = 0
        cdef const Pattern* pattern
        cdef uint8_t first, second
        cdef int pair
        for pair in range(FILTER_CELLS // 2):
            first = self.cells[cell + 2 * pair * step]
            second = self.cells[cell + (2 * pair + 1) * step]
            buckets &= self.sieve.filter.by_pair[pair][first % 16 + 16 * (second % 16)]
            window |= <uint64_t>self.sieve.letter_of[first] << 16 * pair
            window |= <uint64_t>self.sieve.letter_of[second] << 16 * pair + 8
        while buckets:
            pattern = self.sieve.buckets[lowest_bit(buckets)]
            buckets &= buckets - 1
            while pattern:
                self.budget -= 1
                if window & pattern.known == pattern.window and pattern.axes >> move & 1:
                    self.check_pattern(pattern, cell, step, move)
                pattern = pattern.next

    cdef void check_pattern(
        self, const Pattern* pattern, Py_ssize_t cell, Py_ssize_t step, uint32_t move
    ) noexcept nogil:
        cdef Py_ssize_t at, down = rows_down(move), across = columns_right(move)
        cdef Py_ssize_t row = cell // self.columns - down * pattern.offset
        cdef Py_ssize_t column = cell % self.columns - across * pattern.offset
        cdef Py_ssize_t last_row = row + down * (pattern.length - 1)
        cdef Py_ssize_t last_column = column + across * (pattern.length - 1)
        if row < 0 or last_row >= self.rows:
            return
        if min(column, last_column) < 0 or max(column, last_column) >= self.columns:
            return
        cell = row * self.columns + column
        for at in range(pattern.length):
            self.budget -= 1
            if self.sieve.letter_of[self.cells[cell + at * step]] != pattern.letters[at]:
                return
        if pattern.is_mirrored:
            row, column, move = last_row, last_column, opposite(move)
        if self.top <= row < self.bottom and self.left <= column < self.right:
            self.keep_line(Line(pattern.word, row * self.columns + column, move))

    cdef inline void keep_line(self, Line line) noexcept nogil:
        if self.most_lines and self.line_count == self.most_lines:
            self.budget = -1
        elif self.most_lines or not self.paths[line.word]:
            self.lines[self.line_count] = line
            self.line_count += 1
        self.paths[line.word] += 1
