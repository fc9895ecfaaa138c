cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t

from gridwords._kernels.core.runtime cimport Arena, StopCheck
from gridwords._kernels.core.trie cimport ROOT, Node, child_of

cdef enum:
    HOLE = 0  # the class, and the code, that matches nothing

cdef enum Position:  # where in a word a tile may stand
    ANYWHERE
    FIRST
    LAST

cdef struct ReadingTrie:  # a trie of the strings that tiles stand for
    const Node* nodes
    const uint32_t* classes
    const int64_t* values  # of each of those, read that way
    const uint32_t* class_starts  # where, in `classes`, those that spell each node start, in order
    uint32_t first[256]  # the root's children by label
    uint32_t only_class[256]  # for a byte that is all of one class and starts no other, that class


@cython.final
cdef class TileClasses(Arena):
    cdef StopCheck stop_check  # only while it is built
    cdef ReadingTrie tries[2]  # by heading; the backward one has each string reversed
    cdef const uint32_t* class_of  # by the tile's number on the board
    cdef uint8_t* codes  # by class, like the next two
    cdef uint8_t* positions
    cdef uint32_t* readings  # how many; classes with fewer come first
    cdef bint shares_codes  # some classes have the same code
    cdef Py_ssize_t count  # the hole included
    cdef Py_ssize_t states  # nodes in the forward trie
    cdef Py_ssize_t most_matches  # pairs of a class and a string that can start at one letter
    cdef Py_ssize_t compile(self, ReadingTrie* trie, dict classes_by_string) except -1


cdef inline uint32_t follow(const ReadingTrie* trie, uint32_t state, uint8_t label) noexcept nogil:
    """The state after one more byte of a tile, or ROOT if no tile goes on that way."""
    return trie.first[label] if state == ROOT else child_of(trie.nodes, state, label)


cdef inline bint has_choices(TileClasses classes, uint32_t tile_class) noexcept nogil:
    return classes.readings[tile_class] > 1


cdef inline bint may_stand(
    TileClasses classes, uint32_t tile_class, bint is_first, bint is_last
) noexcept nogil:
    cdef uint8_t position = classes.positions[tile_class]
    return is_first if position == FIRST else is_last or position != LAST
