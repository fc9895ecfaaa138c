"""Logs or counts every distinct path of a word that starts in the core of a grid."""

cimport cython
from libc.stdint cimport int64_t, uint32_t

from gridwords._kernels.core.find_log cimport FindLog
from gridwords._kernels.core.grid cimport Grid
from gridwords._kernels.core.runtime cimport Watch
from gridwords._kernels.trace.spellings cimport Spellings
from gridwords._kernels.trace.tracer cimport Tracer


@cython.final
cdef class PathLister:
    """`is_ambiguous` says that one path may spell a word in two ways."""

    cdef Tracer tracer
    cdef Spellings spellings  # None unless they are ambiguous
    cdef uint32_t top, bottom, left, right

    def __init__(self, Grid grid, Py_ssize_t longest, core, bint is_ambiguous, check):
        self.tracer = Tracer(grid, longest, Watch(check))
        self.top, self.bottom = core[0].start, core[0].stop
        self.left, self.right = core[1].start, core[1].stop
        if is_ambiguous:
            self.spellings = Spellings(self.tracer.pattern, longest)
            self.tracer.pattern.is_anchored = False

    def start(self, bytes word not None):
        """Turn to a word, which is not empty and no longer than `longest`."""
        self.tracer.aim(word, len(word))

    def log(self, FindLog log not None, uint32_t word, int most):
        """Log the word's next paths, `most` at most, and return how many."""
        cdef int count = 0
        with nogil:
            while count < most and self.next_path():
                self.tracer.write(log, word)
                count += 1
        return count

    def count(self):
        """How many paths the word has left."""
        cdef int64_t count = 0
        with nogil:
            while self.next_path():
                count += 1
        return count

    cdef int next_path(self) except -1 nogil:
        cdef uint32_t cell, row, column, stride = self.tracer.grid.stride
        while self.tracer.next_path():
            cell = self.tracer.first_cell() - stride - 1
            row, column = cell // stride, cell % stride
            if self.top <= row < self.bottom and self.left <= column < self.right and (
                self.spellings is None
                or self.spellings.is_first(self.tracer.path, self.tracer.ends, self.tracer.depth)
            ):
                return True
        return False
