"""Logs the path of a word that is worth the most."""

cimport cython
from libc.stdint cimport uint32_t

from gridwords._kernels.core.match_log cimport MatchLog
from gridwords._kernels.core.grid cimport Grid
from gridwords._kernels.core.runtime cimport StopCheck
from gridwords._kernels.core.scoring cimport points_for_path, worth_of
from gridwords._kernels.trace.bound cimport Bound, Earned
from gridwords._kernels.trace.tracer cimport Tracer


@cython.final
cdef class BestTracer:

    cdef Tracer tracer
    cdef Bound bound

    def __init__(self, Grid grid, Py_ssize_t longest, bonuses, check):
        self.tracer = Tracer(grid, longest, StopCheck(check))
        self.bound = self.tracer.bound = Bound(self.tracer.pattern, longest, bonuses)

    def find(self, bytes key not None, MatchLog log not None, uint32_t word):
        """As `Tracer.find`, but it logs better and better paths."""
        cdef Earned earned
        self.tracer.set_word(key, len(key))
        with nogil:
            while self.tracer.next_path():
                earned = self.bound.earned[self.tracer.depth]
                self.bound.best = worth_of(earned.letters, earned.multiplier)
                self.tracer.write(log, word)
                log.set_points(
                    log.count - 1, points_for_path(log.scoring, log.lengths[word], self.bound.best)
                )
                if log.matches[log.count - 1].points > log.scoring.most or (
                    self.bound.best >= self.bound.ceiling(self.bound.earned[0], 0)
                ):
                    break
