"""The one place that says what a word is worth."""

cimport cython

import numpy as np


@cython.final
cdef class Scoring(Arena):

    def __init__(self, by_length, int64_t extra, min_length):
        self.by_length = <int64_t*>self.keep(np.array(by_length, np.int64))
        self.last, self.extra = len(by_length) - 1, extra
        self.min_length = min(min_length, 0xFFFFFFFF)

    def points(self, uint32_t length):
        return points_for(self, length)
