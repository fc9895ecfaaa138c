cimport cython
from libc.stdint cimport int32_t, uint8_t, uint64_t

cdef enum:
    MOST_CELLS = 64

cdef struct Area:
    uint64_t cells
    uint64_t squares  # of 2x2 cells that a path crosses diagonally; each by its top left cell

cdef struct Place:  # a word on one path; laid out as PLACE_DTYPE
    uint64_t cells
    uint64_t squares
    int32_t number  # of the path
    int32_t word
    int32_t cost
    uint8_t first, last  # cells
    uint8_t letters
    uint8_t padding


@cython.final
cdef class Geometry:
    cdef dict number_of  # by (row, column)
    cdef readonly uint64_t all_cells
    cdef uint64_t sides[4]  # top, bottom, left, right
    cdef uint64_t beside[MOST_CELLS]  # by cell, like the next three: its four neighbours
    cdef uint64_t near[MOST_CELLS]  # those, and the diagonal ones if a word may go there
    cdef uint64_t onward[MOST_CELLS]  # where a path may go next
    cdef uint64_t squares_at[MOST_CELLS]
    cdef uint64_t corners[MOST_CELLS]  # by square
    cdef int split(self, Area free, Area* regions, int smallest) noexcept nogil


cdef inline bint spans(Geometry board, uint64_t cells) noexcept nogil:
    return (
        (cells & board.sides[0] != 0) & (cells & board.sides[1] != 0)
        | (cells & board.sides[2] != 0) & (cells & board.sides[3] != 0)
    )


cdef inline uint64_t square_between(Geometry board, int cell, int other) noexcept nogil:
    """Of two neighbours; 0 unless a step between them could cross another path."""
    if board.beside[cell] >> other & 1:
        return 0
    return board.squares_at[cell] & board.squares_at[other]


cdef inline bint fits(const Place* place, Area free) noexcept nogil:
    """`free` has the cells that are left, and the squares that are crossed already."""
    return (place.cells & ~free.cells | place.squares & free.squares) == 0


cdef inline Area after(const Place* place, Area free) noexcept nogil:
    return Area(free.cells & ~place.cells, free.squares | place.squares)
