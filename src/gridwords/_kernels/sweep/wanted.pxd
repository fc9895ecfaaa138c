cimport cython
from libc.stdint cimport uint8_t, uint32_t

from gridwords._kernels.core.runtime cimport Arena
from gridwords._kernels.core.strings cimport Strings
from gridwords._kernels.core.trie cimport FlatTrie

cdef extern from *:
    const uint32_t ANYTHING "0xFFFFFFFFU"  # may precede a word's first letter

cdef enum:
    MIRRORED = 254  # ends the key of a word that is read from its end; never in UTF-8

cdef struct Anchor:  # laid out as ANCHOR_DTYPE
    uint32_t word
    uint32_t place  # in bytes of the word, as it is read
    uint32_t is_mirrored


@cython.final
cdef class AnchoredTrie(Arena):
    cdef FlatTrie trie
    cdef Py_ssize_t count  # of keys
    cdef uint32_t* word_of  # by key, like the next
    cdef uint32_t* key_preceding


@cython.final
cdef class WantedWords(Arena):
    cdef FlatTrie trie
    cdef Strings words
    cdef Py_ssize_t count  # of keys
    cdef const uint32_t* word_of  # by key; NULL where the keys are the words themselves
    cdef const uint8_t* is_missing  # by word, when the search starts
    cdef const uint32_t* before_anchor  # by key: that letter's bit; NULL without anchors
    cdef uint32_t* key_preceding  # by key: that bit, or 0 once the word is found
    cdef uint32_t* preceding  # by node: the bits of the keys at and below it, or more
    cdef void reset(self) noexcept nogil
    cdef void gather_preceding(self, uint32_t branch) noexcept nogil
    cdef inline void gather_at(self, uint32_t node) noexcept nogil


cdef inline bint is_anchored(WantedWords wanted_words) noexcept nogil:
    return wanted_words.word_of != NULL


cdef inline uint32_t word_for(WantedWords wanted_words, uint32_t key) noexcept nogil:
    return wanted_words.word_of[key] if is_anchored(wanted_words) else key


cdef inline bint is_wanted(WantedWords wanted_words, uint32_t key) noexcept nogil:
    return wanted_words.key_preceding[key] != 0
