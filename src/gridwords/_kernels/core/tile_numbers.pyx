"""Which tiles a board has; numpy's ways to tell take eight bytes a cell."""

from libc.stdint cimport uint8_t

from gridwords._kernels.core.grid cimport TileNumber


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
