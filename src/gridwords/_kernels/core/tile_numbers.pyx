"""Which tiles a board has; numpy's ways to tell sort it, or take eight bytes a cell."""

from libc.stdint cimport int64_t, uint8_t, uint32_t

from gridwords._kernels.core.grid cimport TileNumber

import numpy as np


def present_numbers(const TileNumber[::1] numbers, Py_ssize_t limit):
    """The distinct numbers, ascending. All are below `limit`."""
    cdef uint8_t[::1] seen = bytearray(limit)
    cdef Py_ssize_t index, at, count = numbers.shape[0]
    with nogil:
        for index in range(0, count - 7, 8):
            for at in range(8):  # unrolled by the compiler
                seen[numbers[index + at]] = True
        for index in range(count & ~7, count):
            seen[numbers[index]] = True
    return [index for index in range(limit) if seen[index]]


def number_rows(const TileNumber[:, ::1] rows):
    """Number equal rows alike, in the order in which they come. Also gives where each first is."""
    cdef uint32_t[::1] slots, numbers = np.empty(rows.shape[0], np.uint32)
    cdef int64_t[::1] firsts
    cdef int bits = 12
    cdef Py_ssize_t count = -1
    while count < 0:
        firsts = np.empty(1 << bits - 1, np.int64)
        slots = np.zeros(1 << bits, np.uint32)
        with nogil:
            count = fill_numbers(rows, numbers, firsts, slots, bits)
        bits += 4
    return numbers.base, firsts.base[:count]


cdef Py_ssize_t fill_numbers(
    const TileNumber[:, ::1] rows, uint32_t[::1] numbers, int64_t[::1] firsts, uint32_t[::1] slots,
    int bits,
) noexcept nogil:
    """`slots` is a hash table of numbers plus one. Gives how many there are; -1 if too many."""
    cdef Py_ssize_t row, at, count = 0, width = rows.shape[1]
    cdef uint32_t slot
    cdef TileNumber differs
    for row in range(rows.shape[0]):
        slot = 0
        for at in range(width):
            slot = (slot + rows[row, at]) * 0x9E3779B1U
        slot >>= 32 - bits
        while slots[slot]:
            differs = 0
            for at in range(width):
                differs |= rows[row, at] ^ rows[firsts[slots[slot] - 1], at]
            if not differs:
                break
            slot = (slot + 1) & (slots.shape[0] - 1)
        else:
            if count == firsts.shape[0]:
                return -1
            firsts[count], count = row, count + 1
            slots[slot] = count
        numbers[row] = slots[slot] - 1
    return count
