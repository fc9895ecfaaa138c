cimport cython
from libc.stdint cimport uint8_t, uint32_t

from gridwords._kernels.core.strings cimport Strings
from gridwords._kernels.core.runtime cimport Arena
from gridwords._kernels.core.trie cimport FlatTrie


@cython.final
cdef class Targets(Arena):
    cdef FlatTrie trie
    cdef Strings words
    cdef Py_ssize_t count  # of keys
    cdef const uint32_t* word_of  # by key; NULL where the keys are the words themselves
    cdef const uint32_t* lengths  # by key; NULL where all are long enough
    cdef uint32_t min_length
    cdef uint8_t* found  # by key: equal to `stamp` once found
    cdef uint8_t* spent  # by node: equal to `stamp` once all below it is found
    cdef uint8_t stamp
    cdef void forget(self) noexcept nogil
    cdef void mark_spent(self, uint32_t branch) noexcept nogil
    cdef inline void mark_if_spent(self, uint32_t node) noexcept nogil


cdef inline uint32_t word_for(Targets targets, uint32_t key) noexcept nogil:
    return targets.word_of[key] if targets.word_of else key


cdef inline bint is_wanted(Targets targets, uint32_t key) noexcept nogil:
    return targets.found[key] != targets.stamp and (
        targets.lengths == NULL or targets.lengths[key] >= targets.min_length
    )
