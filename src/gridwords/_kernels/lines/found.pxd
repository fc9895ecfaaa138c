cimport cython
from libc.stdint cimport int64_t, uint32_t

from gridwords._kernels.core.match_log cimport MatchLog
from gridwords._kernels.core.runtime cimport Arena, StopCheck


@cython.final
cdef class FoundLines(Arena):
    cdef readonly object counts
    cdef int64_t* by_word  # those counts
    cdef const uint32_t* sizes  # by word: its cells
    cdef MatchLog log
    cdef Py_ssize_t most_each, most
    cdef bint is_full
    cdef Py_ssize_t rows, columns, top, bottom, left, right  # of the window; and where lines start
    cdef int64_t corner, board_columns
    cdef StopCheck stop_check
    cdef int add(
        self, uint32_t* words, uint32_t* starts, Py_ssize_t count, uint32_t stride, int move
    ) except -1 nogil
