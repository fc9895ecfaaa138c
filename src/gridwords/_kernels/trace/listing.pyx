"""Logs or counts every distinct path of a word that starts in the interior of a grid."""

cimport cython
from libc.stdint cimport int64_t, uint32_t

from gridwords._kernels.core.match_log cimport MatchLog
from gridwords._kernels.core.grid cimport Grid
from gridwords._kernels.core.runtime cimport StopCheck
from gridwords._kernels.core.scoring cimport points_for_path
from gridwords._kernels.trace.spellings cimport Spellings
from gridwords._kernels.trace.tracer cimport Tracer


@cython.final
cdef class PathLister:
    """`is_ambiguous` says that one path may spell a word in two ways. With `bonuses`, a byte for
    each cell, each path has its own points."""

    cdef Tracer tracer
    cdef Spellings spellings  # None unless they are ambiguous or have values
    cdef bint is_ambiguous, has_values

    def __init__(self, Grid grid, Py_ssize_t longest, interior, bint is_ambiguous, bonuses, check):
        self.tracer = Tracer(grid, longest, StopCheck(check))
        self.is_ambiguous, self.has_values = is_ambiguous, bonuses is not None
        if interior != (slice(0, grid.rows), slice(0, grid.columns)):
            self.tracer.start_only_in(interior)
        if is_ambiguous or self.has_values:
            self.spellings = Spellings(self.tracer.pattern, longest, bonuses)
            self.tracer.pattern.is_anchored = False

    def start(self, bytes word not None):
        """Turn to a word, which is not empty and no longer than `longest`."""
        self.tracer.set_word(word, len(word))

    def log(self, MatchLog log not None, uint32_t word, int most):
        """Log the word's next paths, `most` at most, and return how many."""
        cdef int count = 0
        cdef double worth
        with nogil:
            while count < most and self.next_path():
                self.tracer.write(log, word)
                if self.has_values:
                    worth = self.spellings.best_worth(self.tracer.path, self.tracer.depth)
                    log.set_points(
                        log.count - 1, points_for_path(log.scoring, log.lengths[word], worth)
                    )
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
        while self.tracer.next_path():
            if not self.is_ambiguous or self.spellings.is_first(
                self.tracer.path, self.tracer.ends, self.tracer.depth
            ):
                return True
        return False
