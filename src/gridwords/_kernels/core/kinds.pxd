cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t

from gridwords._kernels.core.runtime cimport Arena, Watch
from gridwords._kernels.core.trie cimport ROOT, Node, child_of

cdef enum:
    HOLE = 0  # the kind, and the code, that matches nothing

cdef enum Role:  # where in a word a tile may stand
    ANYWHERE
    FIRST
    LAST

cdef struct KindTrie:  # a trie of the strings that tiles stand for
    const Node* nodes
    const uint32_t* kinds
    const int64_t* values  # of each of those, read that way
    const uint32_t* kind_starts  # where, in `kinds`, those that spell each node start, in order
    uint32_t first[256]  # the root's children by label
    uint32_t only_kind[256]  # for a byte that is all of one kind and starts no other, that kind
    uint8_t plain_codes[256]  # its code, unless that is shared or it has choices


@cython.final
cdef class Kinds(Arena):
    cdef Watch watch  # only while it is built
    cdef KindTrie tries[2]  # by heading; the backward one has each string reversed
    cdef const uint32_t* kind_of  # by the tile's number on the board
    cdef uint8_t* codes  # by kind, like the next two
    cdef uint8_t* roles
    cdef uint32_t* readings  # how many; kinds with fewer come first
    cdef uint32_t endings[256]  # by code: the `letter_bit` of each reading's last byte
    cdef uint32_t first_pooled  # the kinds from this one on have one code, for one pass to find
    cdef bint shares_codes, has_roles
    cdef Py_ssize_t count  # the hole included
    cdef Py_ssize_t states  # nodes in the forward trie
    cdef Py_ssize_t most_matches  # pairs of a kind and a string that can start at one letter
    cdef Py_ssize_t compile(self, KindTrie* trie, dict kinds_by_string) except -1


cdef inline uint32_t follow(const KindTrie* trie, uint32_t state, uint8_t label) noexcept nogil:
    """The state after one more byte of a tile, or ROOT if no tile goes on that way."""
    return trie.first[label] if state == ROOT else child_of(trie.nodes, state, label)


cdef inline uint32_t letter_bit(uint8_t last_byte) noexcept nogil:
    """Tells a to z apart, and the letters of most other alphabets."""
    return 1U << (last_byte & 31)


cdef inline bint has_choices(Kinds kinds, uint32_t kind) noexcept nogil:
    return kinds.readings[kind] > 1


cdef inline bint may_stand(Kinds kinds, uint32_t kind, bint is_first, bint is_last) noexcept nogil:
    return is_first if kinds.roles[kind] == FIRST else is_last or kinds.roles[kind] != LAST
