cimport cython
from libc.stdint cimport int64_t, uint32_t, uint64_t

from gridwords._kernels.core.moves cimport Moves
from gridwords._kernels.core.runtime cimport Arena, Paths
from gridwords._kernels.breadth_first.board cimport PaddedBoard
from gridwords._kernels.core.mask_trie cimport DEEPEST
from gridwords._kernels.breadth_first.tiles cimport TileSymbols

cdef enum:
    MOST_PATHS = 1 << 17
    EMPTY_PATH = 0
    TURNED = 1 << 30  # in the origin of a path that has just gone back to its first cell

cdef enum Growth:
    GREW
    FINISHED
    OUT_OF_ROOM

cdef struct Level:  # the paths in hand that have one number of steps
    Py_ssize_t next, end  # of those that have not been continued yet


@cython.final
cdef class PathTree(Arena):
    cdef Paths paths
    cdef int64_t* values  # by path: of its last tile, only where that has several readings
    cdef uint64_t* histories  # by long path that was continued: bit `cell % 64` for each cell
    cdef uint32_t* listed  # scratch
    cdef PaddedBoard board
    cdef Moves moves
    cdef Py_ssize_t most_branches  # the ways in which a path may go on
    cdef bint forgets  # the visited sets of long paths lack their early cells
    cdef bint is_full  # a path was dropped for lack of room
    cdef Level levels[DEEPEST + 3]
    cdef int depth  # the last level
    cdef int steps  # of each of the `words` that the last `grow` listed; a turn is one
    cdef int64_t work  # so far, in plain paths
    cdef void use(self, PaddedBoard board, Moves moves) noexcept
    cdef Py_ssize_t start(self, Py_ssize_t first, Py_ssize_t count) noexcept nogil
    cdef Growth grow(self) noexcept nogil
    cdef inline void step(self, Py_ssize_t first, Py_ssize_t count) noexcept nogil
    cdef void drop_crossings(self, Py_ssize_t first) noexcept nogil
    cdef void finish_tiles(self, Py_ssize_t first) noexcept nogil
    cdef inline Py_ssize_t read_second_symbols(self, Py_ssize_t count) noexcept nogil
    cdef void enter(self, const TileSymbols* tile, uint32_t path) noexcept nogil
    cdef void turn(self) noexcept nogil
    cdef inline void add_like(self, uint32_t path, uint32_t node, int64_t value) noexcept nogil
    cdef inline void drop(self, uint32_t path) noexcept nogil


cdef inline uint32_t earlier_path(uint32_t origin) noexcept nogil:
    return (origin & ~TURNED) >> 3
