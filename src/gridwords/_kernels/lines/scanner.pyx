"""Runs a sieve's filter over a board along four axes, and checks the lines that pass."""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy

from gridwords._kernels.core.moves cimport columns_right, opposite, rows_down
from gridwords._kernels.core.runtime cimport FILTER_CELLS, Arena, lowest_bit, simd
from gridwords._kernels.lines.found cimport FoundLines
from gridwords._kernels.lines.sieve cimport FIRST_AXIS, Pattern, Sieve

cdef enum:
    RUNS_AT_ONCE = 64  # of 64 cells
    CELLS_AT_ONCE = 64 * RUNS_AT_ONCE  # along all four axes, while they are in the nearest cache
    BUDGET_PER_CELL = 2  # patterns and letters compared; beyond that, the table does better


def scan(Sieve sieve not None, const uint8_t[:, ::1] numbers, FoundLines found not None):
    """False if it gives up because too many lines pass the filter, as on a board of few letters."""
    cdef Scanner scanner = Scanner(sieve, found)
    cdef bint is_done
    with nogil:
        is_done = scanner.run(&numbers[0, 0])
    return is_done


@cython.final
cdef class Scanner(Arena):
    """The board is one run of bytes. A line that passes may wrap round its edge, or leave it."""

    cdef Sieve sieve
    cdef FoundLines found
    cdef Py_ssize_t rows, columns, margin
    cdef const uint8_t* numbers
    cdef const uint8_t* cells  # the same; near their end, a copy that may be read past it
    cdef uint8_t* tail
    cdef int64_t budget

    def __init__(self, Sieve sieve, FoundLines found):
        self.sieve, self.found, self.rows, self.columns = sieve, found, found.rows, found.columns
        self.margin = FILTER_CELLS * (self.columns + 1) + 64  # that it reads past the last cell
        self.tail = <uint8_t*>self.zeros(2 * self.margin + CELLS_AT_ONCE, 1)

    cdef int run(self, const uint8_t* numbers) except -1 nogil:
        cdef Py_ssize_t first = 0, size = self.rows * self.columns
        cdef uint32_t move
        self.numbers = self.cells = numbers
        self.budget = BUDGET_PER_CELL * (size + CELLS_AT_ONCE)
        while first < size and self.budget >= 0:
            if self.cells == numbers and size - first < self.margin + CELLS_AT_ONCE:
                self.cells = <uint8_t*>memcpy(self.tail, numbers + first, size - first) - first
            for move in range(FIRST_AXIS, 8):
                if self.sieve.axes >> move & 1:
                    self.scan_along(move, first, min(size - first, <Py_ssize_t>CELLS_AT_ONCE))
            first += CELLS_AT_ONCE
        return self.budget >= 0

    cdef int scan_along(self, uint32_t move, Py_ssize_t first, int count) except -1 nogil:
        cdef uint64_t passed[RUNS_AT_ONCE]
        cdef Py_ssize_t cell, step = rows_down(move) * self.columns + columns_right(move)
        cdef int run, runs = (count + 63) // 64
        simd.sift(&self.sieve.filter, self.cells + first, step, runs, passed)
        for run in range(runs):
            while passed[run] and self.budget >= 0:
                cell = first + 64 * run + lowest_bit(passed[run])
                passed[run] &= passed[run] - 1
                self.check_line(cell, step, move)
        return 0

    cdef inline int check_line(
        self, Py_ssize_t cell, Py_ssize_t step, uint32_t move
    ) except -1 nogil:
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
        return 0

    cdef int check_pattern(
        self, const Pattern* pattern, Py_ssize_t cell, Py_ssize_t step, uint32_t move
    ) except -1 nogil:
        cdef Py_ssize_t at, down = rows_down(move), across = columns_right(move)
        cdef Py_ssize_t row = cell // self.columns - down * pattern.offset
        cdef Py_ssize_t column = cell % self.columns - across * pattern.offset
        cdef Py_ssize_t last_row = row + down * (pattern.length - 1)
        cdef Py_ssize_t last_column = column + across * (pattern.length - 1)
        if row < 0 or last_row >= self.rows:
            return 0
        if min(column, last_column) < 0 or max(column, last_column) >= self.columns:
            return 0
        cell = row * self.columns + column
        for at in range(pattern.length):
            self.budget -= 1
            if self.sieve.letter_of[self.numbers[cell + at * step]] != pattern.letters[at]:
                return 0
        if pattern.is_mirrored:
            row, column, move = last_row, last_column, opposite(move)
        cdef uint32_t word = pattern.word, start = row * self.columns + column
        if self.found.top <= row < self.found.bottom:
            if self.found.left <= column < self.found.right:
                self.found.add(&word, &start, 1, self.columns, move)
        return 0
