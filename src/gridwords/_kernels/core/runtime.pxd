cimport cython
from libc.stdint cimport int32_t, int64_t, uint8_t, uint32_t, uint64_t


cdef extern from "simd.h" nogil:
    ctypedef struct Walk:
        uint32_t cell
        uint32_t behind

    ctypedef struct Walks:
        Walk* at
        uint64_t* around
        uint32_t* origins
        int count

    ctypedef struct Layout:
        const uint64_t* around
        uint32_t offsets[8]

    ctypedef struct Reach:
        uint32_t symbols
        uint32_t link
        uint64_t visited

    enum: FILTER_CELLS

    ctypedef struct Filter:
        uint8_t by_group[8][FILTER_CELLS][16]
        uint64_t by_pair[3][256]
        int groups

    ctypedef struct Simd:
        const char* name
        int (*select)(const Walks*, int*, uint8_t, uint32_t, uint32_t*, int) noexcept nogil
        void (*advance)(
            const Walks*, Walks*, const uint8_t*, const int32_t*, const uint64_t*
        ) noexcept nogil
        int (*expand)(
            const Layout*, const Reach*, const uint32_t*, int, uint32_t*, uint32_t*
        ) noexcept nogil
        void (*sift)(const Filter*, const uint8_t*, Py_ssize_t, int, uint64_t*) noexcept nogil

    Simd portable_simd()
    Simd fastest_simd()
    int lowest_bit(uint64_t bits)
    int count_bits(uint64_t bits)
    uint64_t neighbours(const uint8_t* cell, Py_ssize_t stride)
    void prefetch(const void* address)


cdef Simd simd

cdef void* address_of(array) except NULL


cdef class Arena:
    cdef list arrays
    cdef void* empty(self, Py_ssize_t count, Py_ssize_t size) except NULL
    cdef void* huge(self, Py_ssize_t count, Py_ssize_t size) except NULL
    cdef void* zeros(self, Py_ssize_t count, Py_ssize_t size) except NULL
    cdef void* keep(self, array) except NULL


@cython.final
cdef class StopFlag:
    cdef volatile bint is_set


@cython.final
cdef class StopCheck:
    cdef StopFlag flag
    cdef object check
    cdef int64_t credit  # steps until the next poll
    cdef int poll(self) except -1 nogil


cdef inline int count_steps(StopCheck stop_check, int64_t steps) except -1 nogil:
    """Account for work; a step is a few nanoseconds."""
    stop_check.credit -= steps
    return stop_check.poll() if stop_check.credit < 0 else 0
