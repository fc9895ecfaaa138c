cimport cython
from libc.stdint cimport int64_t, uint32_t

from gridwords._kernels.core.match_log cimport MatchLog
from gridwords._kernels.core.runtime cimport Arena
from gridwords._kernels.sweep.wanted cimport WantedWords
from gridwords._kernels.trace.tracer cimport Tracer


@cython.final
cdef class Fallback(Arena):
    cdef Tracer tracer
    cdef WantedWords wanted_words
    cdef MatchLog log
    cdef uint32_t* unsure  # the keys that the last bounded searches left
    cdef Py_ssize_t unsure_count
    cdef int64_t try_dfs(self, uint32_t branch, int shortest, int64_t effort) except -1 nogil
    cdef int trace(self) except -1 nogil
    cdef inline int set_word(self, uint32_t key) except -1 nogil
    cdef inline int note_found(self, uint32_t key) except -1 nogil
