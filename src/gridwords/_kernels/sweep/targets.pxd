cimport cython
from libc.stdint cimport uint32_t

from gridwords._kernels.core.runtime cimport Arena
from gridwords._kernels.core.strings cimport Strings
from gridwords._kernels.core.trie cimport FlatTrie

cdef extern from *:
    const uint32_t ANYTHING "0xFFFFFFFFU"  # the need of a word that is read from its first letter

cdef enum:
    MIRRORED = 254  # ends the key of a word that is read from its end; never in UTF-8

cdef struct Anchor:  # laid out as ANCHOR_DTYPE
    uint32_t word
    uint32_t place  # in bytes of the word, as it is read
    uint32_t is_mirrored


@cython.final
cdef class Targets(Arena):
    cdef FlatTrie trie
    cdef Strings words
    cdef Py_ssize_t count  # of keys
    cdef const uint32_t* word_of  # by key; NULL where the keys are the words themselves
    cdef const uint32_t* lengths  # by key, only for a whole list
    cdef uint32_t min_length
    cdef uint32_t* key_needs  # the bit of the letter before its anchor; 0 once it is found
    cdef uint32_t* needs  # by node: those of the keys at and below it, or more
    cdef void forget(self) noexcept nogil
    cdef void gather_needs(self, uint32_t branch) noexcept nogil
    cdef inline void gather_at(self, uint32_t node) noexcept nogil


cdef inline bint is_anchored(Targets targets) noexcept nogil:
    return targets.word_of != NULL


cdef inline uint32_t word_for(Targets targets, uint32_t key) noexcept nogil:
    return targets.word_of[key] if is_anchored(targets) else key


cdef inline bint is_wanted(Targets targets, uint32_t key) noexcept nogil:
    return targets.key_needs[key] != 0
