cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t

from gridwords._kernels.grid cimport Grid, Step


@cython.final
cdef class Trails:
    cdef object word_array, start_array, move_array
    cdef uint32_t[::1] words
    cdef int64_t[::1] starts  # row * columns + column, in the whole board
    cdef uint8_t[::1] moves  # each path's moves, then NO_MOVE
    cdef Py_ssize_t count, move_count
    cdef int add(
        self, uint32_t word, Grid grid, const Step* path, int length, int turn
    ) except -1 nogil
    cdef int grow(self, int length) except -1 with gil
