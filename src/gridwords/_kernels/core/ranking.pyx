"""Puts found words in the order of a result, in linear time."""

from libc.stdint cimport uint32_t
from libc.string cimport memset

from gridwords._kernels.core.match_log cimport Match
from gridwords._kernels.core.runtime cimport Arena, address_of

import numpy as np

cdef enum:
    DIGIT = 9  # bits sorted in one pass

cdef struct Item:
    uint32_t key
    uint32_t place


def longest_first(entries):
    """Sort contiguous entries by falling length, then by rising word; equals keep their order."""
    cdef Py_ssize_t place, count = len(entries)
    cdef Arena scratch = Arena()
    result = np.empty(count, entries.dtype)
    cdef const Match* matches = <Match*>address_of(entries)
    cdef Match* out = <Match*>address_of(result)
    cdef Item* items = <Item*>scratch.empty(2 * count, sizeof(Item))
    cdef Item* spare = items + count
    cdef uint32_t word_bits = 0, longest = 0
    for place in range(count):
        items[place] = Item(matches[place].word, place)
        word_bits, longest = word_bits | matches[place].word, max(longest, matches[place].length)
    sort(&items, &spare, count, word_bits)
    for place in range(count):
        items[place].key = longest - matches[items[place].place].length
    sort(&items, &spare, count, longest)
    for place in range(count):
        out[place] = matches[items[place].place]
    return result


cdef void sort(Item** items, Item** spare, Py_ssize_t count, uint32_t largest) noexcept:
    cdef int shift = 0
    while shift < 32 and largest >> shift:
        sort_by_digit(items[0], spare[0], count, shift)
        items[0], spare[0], shift = spare[0], items[0], shift + DIGIT


cdef void sort_by_digit(const Item* items, Item* out, Py_ssize_t count, int shift) noexcept:
    cdef uint32_t starts[1 << DIGIT]
    cdef uint32_t digit, start = 0, mask = (1 << DIGIT) - 1
    cdef Py_ssize_t place
    memset(starts, 0, sizeof(starts))
    for place in range(count):
        starts[items[place].key >> shift & mask] += 1
    for digit in range(mask + 1):
        starts[digit], start = start, start + starts[digit]
    for place in range(count):
        digit = items[place].key >> shift & mask
        start, starts[digit] = starts[digit], starts[digit] + 1
        out[start] = items[place]
