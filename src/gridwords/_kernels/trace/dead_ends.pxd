cimport cython
from libc.stdint cimport uint32_t, uint64_t

from gridwords._kernels.core.runtime cimport Arena

cdef struct DeadEnd:
    uint32_t cell
    uint32_t position  # in the key, after that cell; 0 in an empty slot
    int depth  # of the last step that is to blame
    uint64_t serial  # of that step


@cython.final
cdef class DeadEnds(Arena):
    cdef int width  # of a set of steps, in 64-bit words
    cdef int shift  # a bit stands for 2 ** shift steps
    cdef int slot_bits
    cdef uint64_t* blamed  # by depth: the steps that were in the way of the search below it
    cdef uint64_t* serials  # by depth: tells a step from all that stood there before
    cdef uint64_t steps_taken
    cdef int unproven  # steps up to this depth have not simply failed
    cdef DeadEnd* slots
    cdef uint64_t* slot_blame
    cdef void enter(self, int depth, int relied_on) noexcept nogil
    cdef void blame(self, int depth, int culprit) noexcept nogil
    cdef void leave(self, int depth, uint32_t cell, uint32_t position) noexcept nogil
    cdef bint is_known(self, int depth, uint32_t cell, uint32_t position) noexcept nogil
    cdef inline Py_ssize_t slot(self, uint32_t cell, uint32_t position) noexcept nogil
