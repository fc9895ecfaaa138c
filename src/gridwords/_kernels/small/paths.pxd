cimport cython
from libc.stdint cimport uint32_t, uint64_t

from gridwords._kernels.core.runtime cimport Arena, Reach
from gridwords._kernels.small.board cimport SmallBoard
from gridwords._kernels.small.faces cimport Face
from gridwords._kernels.small.mask_trie cimport MaskNode

cdef enum:
    MOST_PATHS = 1 << 16
    MOST_TILES = 64  # of a path
    EMPTY_PATH = 0


@cython.final
cdef class PathTree(Arena):
    cdef const MaskNode* nodes
    cdef SmallBoard board
    cdef int count  # of paths; each is an earlier one and one more cell
    cdef uint32_t* arrivals  # by path, like the next two: the earlier one << 16 | the cell
    cdef uint32_t* children  # its node in the trie
    cdef Reach* reached
    cdef uint32_t* open  # the longest paths that may go on, each as itself << 16 | its last cell
    cdef uint32_t* words  # the paths that spell a word
    cdef int word_count
    cdef uint32_t ends[MOST_TILES + 1]  # by number of tiles: where the paths of so many end
    cdef bint grow(self, const uint32_t* starts, int count) noexcept nogil
    cdef inline bint start(self, const uint32_t* cells, int count) noexcept nogil
    cdef inline int look_up(self, int first) noexcept nogil
    cdef bint enter(self, MaskNode node, const Face* face, uint32_t arrival) noexcept nogil
    cdef bint enter_unusual_tiles(self, int count) noexcept nogil
    cdef void drop_crossings(self, int first) noexcept nogil
    cdef inline bint add(self, uint32_t child, uint32_t arrival) noexcept nogil


cdef inline uint32_t cell_of(uint32_t arrival) noexcept nogil:
    return arrival & 0xFFFF


cdef inline uint32_t path_of(uint32_t arrival) noexcept nogil:
    return arrival >> 16


cdef inline uint64_t bit_of(uint32_t cell) noexcept nogil:
    return <uint64_t>1 << (cell & 63)
