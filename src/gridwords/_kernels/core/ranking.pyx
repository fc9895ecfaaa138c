"""Puts found words in the order of a result, in linear time."""

from libc.stdint cimport uint32_t, uint64_t

from gridwords._kernels.core.match_log cimport Match
from gridwords._kernels.core.runtime cimport Arena, address_of

import numpy as np

cdef enum:
    WIDEST_DIGIT = 12  # bits sorted in one pass


def longest_first(entries):
    """Sort contiguous entries by falling length, then by rising word; equals keep their order."""
    cdef Py_ssize_t place, count = len(entries)
    cdef Arena scratch = Arena()
    result = np.empty(count, entries.dtype)
    cdef const Match* matches = <Match*>address_of(entries)
    cdef Match* out = <Match*>address_of(result)
    cdef uint64_t* keys = <uint64_t*>scratch.empty(count, sizeof(uint64_t))
    cdef uint32_t* order = <uint32_t*>scratch.empty(2 * count, sizeof(uint32_t))
    cdef uint32_t last_word = 0, longest = 0
    for place in range(count):
        last_word = max(last_word, matches[place].word)
        longest = max(longest, matches[place].length)
    for place in range(count):
        keys[place] = (longest - matches[place].length) * (last_word + 1ULL) + matches[place].word
        order[place] = place
    order = sort(keys, order, order + count, count, (longest + 1ULL) * (last_word + 1ULL), scratch)
    for place in range(count):
        out[place] = matches[order[place]]
    return result


cdef uint32_t* sort(
    const uint64_t* keys, uint32_t* order, uint32_t* spare, Py_ssize_t count, uint64_t limit,
    Arena scratch,
) except NULL:
    """By keys that are below a limit. Return whichever array then has the order."""
    cdef int bits = int(limit).bit_length(), widest = min(int(count).bit_length() + 1, WIDEST_DIGIT)
    cdef int lap, laps = (bits + widest - 1) // widest, width = (bits + laps - 1) // laps
    cdef uint32_t* starts = <uint32_t*>scratch.zeros(laps << width, sizeof(uint32_t))
    cdef uint32_t digit, start, mask = (1 << width) - 1
    cdef Py_ssize_t place
    for lap in range(laps):
        for place in range(count):
            starts[keys[place] >> lap * width & mask] += 1
        start = 0
        for digit in range(mask + 1):
            starts[digit], start = start, start + starts[digit]
        for place in range(count):
            digit = keys[order[place]] >> lap * width & mask
            start, starts[digit] = starts[digit], starts[digit] + 1
            spare[start] = order[place]
        order, spare, starts = spare, order, starts + mask + 1
    return order
