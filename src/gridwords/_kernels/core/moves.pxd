cimport cython
from libc.stdint cimport uint32_t, uint64_t

# Moves are numbered 0 to 7 in reading order, NW to SE.
cdef enum:
    NO_MOVE = 8

cdef enum Heading:  # the way in which a search goes along a word
    FORWARD = 0
    BACKWARD = 1


@cython.final
cdef class Moves:
    cdef bint straight
    cdef bint reuse
    cdef bint is_symmetric  # each move's opposite is one too
    cdef uint64_t after[2][9]  # by heading and last move: a byte of ones for each that may follow
    cdef double branching  # how many moves may follow one, on average


cdef inline uint32_t opposite(uint32_t move) noexcept nogil:
    return 7 - move


cdef inline int rows_down(uint32_t move) noexcept nogil:
    return (move > 4) - (move < 3)


cdef inline int columns_right(uint32_t move) noexcept nogil:
    return <int>((move + (move > 3)) % 3) - 1


cdef inline bint may_follow(
    Moves moves, Heading heading, uint32_t last, uint32_t move
) noexcept nogil:
    return moves.after[<int>heading][last] >> 8 * move & 1


cdef inline bint may_take(Moves moves, Heading heading, uint32_t move) noexcept nogil:
    return may_follow(moves, heading, NO_MOVE, move)
