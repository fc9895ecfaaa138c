"""The one place that says what a word is worth."""

cimport cython

import numpy as np

BONUSES = {"dl": 1, "tl": 2, "dw": 4, "tw": 8}  # as a cell's byte; 0 for none
LETTER_MULTIPLIERS = {name: letter_bonus(BONUSES[name]) for name in BONUSES}
WORD_MULTIPLIERS = {name: word_bonus(BONUSES[name]) for name in BONUSES}


@cython.final
cdef class Scoring(Arena):

    def __init__(self, by_length, int64_t extra, min_length, factors, int64_t most):
        self.by_length = <int64_t*>self.keep(np.array(by_length, np.int64))
        self.last, self.extra, self.most = len(by_length) - 1, extra, most
        self.min_length = min(min_length, 0xFFFFFFFF)
        self.factors = <int64_t*>self.keep(np.array(factors, np.int64))
        self.last_factor = len(factors) - 1

    def points(self, uint32_t length, double letters=0, double multiplier=1):
        """For a word of that length, from its tiles' values and its word bonuses' product."""
        return points_for_path(self, length, worth_of(letters, multiplier))

    def table(self, const uint32_t[::1] lengths, const int64_t[::1] worths):
        """The points of many words whose cells have no bonus."""
        cdef int64_t[::1] points = np.empty(lengths.shape[0], np.int64)
        cdef Py_ssize_t word
        for word in range(lengths.shape[0]):
            points[word] = points_for_path(self, lengths[word], worths[word])
        return points.base
