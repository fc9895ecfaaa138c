"""Puts found words in the order of a result, in linear time."""

from libc.stdint cimport uint32_t

import numpy as np

cdef enum:
    DIGIT = 9  # bits sorted in one pass


def longest_first(const uint32_t[::1] words, const uint32_t[::1] lengths):
    """The places that sort words by falling length, then by rising number."""
    cdef Py_ssize_t place
    cdef uint32_t[::1] order = np.arange(words.shape[0], dtype=np.uint32)
    cdef uint32_t[::1] spare = np.empty(words.shape[0], np.uint32)
    cdef uint32_t word_bits = 0, length_bits = 0
    cdef int shift
    for place in range(words.shape[0]):
        word_bits |= words[place]
        length_bits |= lengths[place]
    for shift in range(0, int(word_bits).bit_length(), DIGIT):
        sort_by_digit(words, shift, 0, order, spare)
        order, spare = spare, order
    for shift in range(0, int(length_bits).bit_length(), DIGIT):
        sort_by_digit(lengths, shift, 0xFFFFFFFFU, order, spare)
        order, spare = spare, order
    return order.base


cdef void sort_by_digit(
    const uint32_t[::1] keys, int shift, uint32_t inverted, const uint32_t[::1] order,
    uint32_t[::1] out,
) noexcept:
    cdef uint32_t starts[1 << DIGIT]
    cdef uint32_t digit, start = 0, mask = (1 << DIGIT) - 1
    cdef Py_ssize_t place
    for digit in range(mask + 1):
        starts[digit] = 0
    for place in range(keys.shape[0]):
        starts[(keys[place] ^ inverted) >> shift & mask] += 1
    for digit in range(mask + 1):
        starts[digit], start = start, start + starts[digit]
    for place in range(keys.shape[0]):
        digit = (keys[order[place]] ^ inverted) >> shift & mask
        out[starts[digit]] = order[place]
        starts[digit] += 1
