cimport cython
from libc.stdint cimport int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t


cdef extern from "simd.h" nogil:
    enum: LENGTH_SHIFT, LENGTH_MASK, TURN_SHIFT, LINK_SHIFT
    enum: SYMBOLS, NO_SYMBOL, ANY_SYMBOL, SYMBOL_BITS, OWN_BIT, STEP_PATHS, OVERRUN
    const uint8_t MOVE_BITS[8]

    ctypedef struct Paths:
        const uint64_t* trie
        const uint16_t* triples
        int32_t offsets[8]
        uint64_t heeded, forbidden
        uint32_t* nodes
        uint32_t* cells
        uint32_t* origins
        uint64_t* visited
        uint32_t* words
        uint32_t* turns
        Py_ssize_t count, word_count, turn_count

    enum: TINY_CELLS, PLACE_BITS, BOARD_BITS

    ctypedef struct TinyPaths:
        const uint64_t* trie
        uint8_t symbols[128]
        uint8_t beside[32][8]
        uint32_t cell_bits
        uint32_t* nodes
        uint32_t* states
        uint32_t* words
        Py_ssize_t count, word_count

    enum: FILTER_CELLS

    ctypedef struct Filter:
        uint8_t by_group[8][FILTER_CELLS][16]
        uint64_t by_pair[3][256]
        int groups

    ctypedef struct Simd:
        const char* name
        void (*step)(Paths*, size_t, size_t) noexcept nogil
        void (*tiny_step)(TinyPaths*, const uint32_t*, const uint32_t*, size_t) noexcept nogil
        Py_ssize_t (*keep)(const uint8_t*, const uint32_t*, Py_ssize_t, uint32_t*) noexcept nogil
        void (*sift)(const Filter*, const uint8_t*, Py_ssize_t, int, uint64_t*) noexcept nogil

    Simd widest_simd(int limit)
    int lowest_bit(uint64_t bits)
    int count_bits(uint64_t bits)
    uint64_t rotate_right(uint64_t bits, unsigned by)
    uint64_t eight_bytes(const void* first)
    uint32_t child_for(uint64_t node, unsigned symbol)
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
