"""Which tiles a board has; numpy's ways to tell sort it, or take eight bytes a cell."""

from cpython.bytes cimport PyBytes_AsString, PyBytes_FromStringAndSize
from cpython.unicode cimport PyUnicode_GetLength, PyUnicode_ReadChar
from libc.stdint cimport int64_t, uint8_t, uint32_t

from gridwords._kernels.core.grid cimport TileNumber
from gridwords._kernels.core.runtime cimport Arena, address_of

import numpy as np

ctypedef fused Unit:  # of a string
    uint8_t
    uint32_t


def present_numbers(numbers, Py_ssize_t limit):
    """The distinct ones of contiguous uint8 or uint32 numbers, ascending. All are below `limit`."""
    cdef bytearray flags = presence(numbers, limit)
    return [index for index in range(limit) if flags[index]]


def presence(numbers, Py_ssize_t limit):
    """The same as a flag for each number."""
    flags = bytearray(limit)
    cdef uint8_t* seen = <uint8_t*>address_of(flags)
    cdef const void* data = address_of(numbers)
    cdef Py_ssize_t count = numbers.size, itemsize = numbers.itemsize
    with nogil:
        if itemsize == 1:
            mark(seen, <const uint8_t*>data, count)
        else:
            mark(seen, <const uint32_t*>data, count)
    return flags


cdef void mark(uint8_t* seen, const TileNumber* numbers, Py_ssize_t count) noexcept nogil:
    cdef Py_ssize_t index, at
    for index in range(0, count - 7, 8):
        for at in range(8):  # unrolled by the compiler
            seen[numbers[index + at]] = True
    for index in range(count & ~7, count):
        seen[numbers[index]] = True


def number_rows(const Unit[:, ::1] rows):
    """Number equal rows alike, in the order in which they come. Also gives where each first is."""
    numbers = np.empty(rows.shape[0], np.uint8)
    firsts = numbered[Unit, uint8_t](rows, numbers, 256, 12)
    cdef int bits = 12
    while firsts is None:
        numbers, bits = np.empty(rows.shape[0], np.uint32), bits + 4
        firsts = numbered[Unit, uint32_t](rows, numbers, 1 << bits - 1, bits)
    return numbers, firsts


cdef numbered(const Unit[:, ::1] rows, TileNumber[::1] numbers, uint32_t most, int bits):
    """Fill `numbers` and return the firsts; None if they are over `most`."""
    cdef Arena scratch = Arena()
    firsts_array = np.empty(most, np.int64)
    cdef int64_t* firsts = <int64_t*>scratch.keep(firsts_array)
    cdef uint32_t* slots = <uint32_t*>scratch.zeros(1 << bits, sizeof(uint32_t))  # numbers plus 1
    cdef Py_ssize_t width = rows.shape[1]
    cdef const Unit* data = &rows[0, 0]
    cdef Py_ssize_t row
    cdef uint32_t slot, count = 0
    with nogil:
        for row in range(rows.shape[0]):
            if width == 1:  # the usual case, which the compiler then writes without loops
                slot = slot_for(data, row, 1, slots, bits, firsts)
            else:
                slot = slot_for(data, row, width, slots, bits, firsts)
            if not slots[slot]:
                if count == most:
                    with gil:
                        return None
                firsts[count], count = row, count + 1
                slots[slot] = count
            numbers[row] = slots[slot] - 1
    return firsts_array[:count]


cdef inline uint32_t slot_for(
    const Unit* data, Py_ssize_t row, Py_ssize_t width, const uint32_t* slots, int bits,
    const int64_t* firsts,
) noexcept nogil:
    """In a hash table: the slot that has a row's number, or else the empty one that will."""
    cdef uint32_t slot = 0, differs
    cdef Py_ssize_t at
    for at in range(width):
        slot = (slot + data[row * width + at]) * 0x9E3779B1U
    slot >>= 32 - bits
    while slots[slot]:
        differs = 0
        for at in range(width):
            differs |= data[row * width + at] ^ data[firsts[slots[slot] - 1] * width + at]
        if not differs:
            break
        slot = (slot + 1) & ((1U << bits) - 1)
    return slot


def ascii_letters_in(list rows not None):
    """The tiles of equal lists, if each is one ASCII letter; else None."""
    if not rows or type(rows[0]) is not list:
        return None
    cdef Py_ssize_t width = len(<list>rows[0]), count = 0, size = len(rows) * width
    cdef Py_UCS4 letter
    for row in rows:
        if type(row) is not list or len(<list>row) != width:
            return None
    letters = PyBytes_FromStringAndSize(NULL, size)
    cdef char* out = PyBytes_AsString(letters)
    for row in rows:
        for tile in <list?>row:
            if type(tile) is not str or PyUnicode_GetLength(tile) != 1 or count == size:
                return None
            letter = PyUnicode_ReadChar(tile, 0)
            if not c"a" <= <uint32_t>letter | 0x20 <= c"z":
                return None
            out[count], count = <char>letter, count + 1
    return letters if count == size else None
