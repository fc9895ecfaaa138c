"""Which tiles a board has; numpy's ways to tell take eight bytes a cell."""

from libc.stdint cimport uint8_t

from gridwords._kernels.core.grid cimport TileNumber


def present_numbers(const TileNumber[::1] numbers, Py_ssize_t limit):
    """The distinct numbers, ascending. All are below `limit`."""
    cdef uint8_t[::1] seen = bytearray(limit)
    cdef Py_ssize_t index
    with nogil:
        for index in range(numbers.shape[0]):
            seen[numbers[index]] = True
    return [index for index in range(limit) if seen[index]]
