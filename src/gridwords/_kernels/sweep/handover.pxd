cimport cython
from libc.stdint cimport int64_t, uint32_t

from gridwords._kernels.core.find_log cimport FindLog
from gridwords._kernels.core.runtime cimport Arena
from gridwords._kernels.sweep.targets cimport Targets
from gridwords._kernels.trace.tracer cimport Tracer


@cython.final
cdef class Handover(Arena):
    cdef Tracer tracer
    cdef Targets targets
    cdef FindLog log
    cdef uint32_t* unsure  # the keys that the last dives left
    cdef Py_ssize_t unsure_count
    cdef int64_t dive(self, uint32_t branch, int shortest, int64_t effort) except -1 nogil
    cdef int trace(self) except -1 nogil
    cdef inline int aim(self, uint32_t key) except -1 nogil
    cdef inline int note_found(self, uint32_t key) except -1 nogil
