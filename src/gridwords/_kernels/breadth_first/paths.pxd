cimport cython
from libc.stdint cimport int64_t, uint32_t, uint64_t

from gridwords._kernels.core.runtime cimport Arena, Reach
from gridwords._kernels.breadth_first.board cimport PaddedBoard
from gridwords._kernels.breadth_first.tiles cimport TileSymbols
from gridwords._kernels.breadth_first.mask_trie cimport MaskNode

cdef enum:
    MOST_PATHS = 1 << 16
    MOST_TILES = 64  # of a path
    EMPTY_PATH = 0

cdef enum Growth:
    GREW
    FINISHED
    OUT_OF_ROOM

cdef struct Level:  # the paths in hand that have one number of tiles
    int end  # where they end among all paths
    int next_open, end_open  # those of `open` that have not been continued yet


@cython.final
cdef class PathTree(Arena):
    cdef const MaskNode* nodes
    cdef uint32_t dead_end
    cdef PaddedBoard board
    cdef int most_tiles
    cdef bint was_cut  # some path of that many tiles could have gone on
    cdef int count  # of paths; each is an earlier one and one more cell
    cdef uint32_t* arrivals  # by path, like the next three: the earlier one << 16 | the cell
    cdef uint32_t* children  # its node in the trie
    cdef int64_t* values  # of its last tile, only where that is not plain
    cdef Reach* reached  # only for those that are open
    cdef uint32_t* open  # the paths that may go on, each as itself << 16 | its last cell
    cdef Level levels[MOST_TILES + 1]  # the first stands for the board's starts
    cdef int tiles  # the last level
    cdef int grown  # paths that the last `grow` added; one to an unusual tile counts as several
    cdef uint32_t* words  # those of them that spell a word
    cdef int word_count
    cdef void reset(self, int most_tiles) noexcept nogil
    cdef Growth grow(self) noexcept nogil
    cdef inline void start(self, const uint32_t* cells, int count) noexcept nogil
    cdef inline void extend(self, const uint32_t* paths, int count) noexcept nogil
    cdef inline void step_to_unvisited(self, const uint32_t* paths, int count) noexcept nogil
    cdef void finish_tiles(self, int first) noexcept nogil
    cdef inline int look_up(self, int first, uint32_t* open) noexcept nogil
    cdef inline int keep_straight_on(self, uint32_t* open, int count) noexcept nogil
    cdef void enter(self, MaskNode node, const TileSymbols* tile, uint32_t arrival) noexcept nogil
    cdef void enter_unusual_tiles(self, const uint32_t* paths, int count) noexcept nogil
    cdef void drop_crossings(self, int first) noexcept nogil
    cdef inline void add(self, uint32_t child, uint32_t arrival, int64_t value) noexcept nogil


cdef inline uint32_t cell_of(uint32_t arrival) noexcept nogil:
    return arrival & 0xFFFF


cdef inline uint32_t path_of(uint32_t arrival) noexcept nogil:
    return arrival >> 16


cdef inline uint64_t bit_of(uint32_t cell) noexcept nogil:
    return <uint64_t>1 << (cell & 63)
