cimport cython
from libc.math cimport INFINITY
from libc.stdint cimport int64_t, uint8_t, uint32_t

from gridwords._kernels.core.runtime cimport Arena


@cython.final
cdef class Scoring(Arena):
    cdef uint32_t min_length
    cdef const int64_t* by_length
    cdef uint32_t last  # the greatest length in that table
    cdef int64_t extra  # for each letter beyond it
    cdef const int64_t* factors  # by length: a numerator and a denominator
    cdef uint32_t last_factor
    cdef int64_t most  # points for a word


cdef inline int64_t points_for(Scoring scoring, uint32_t length) noexcept nogil:
    cdef uint32_t listed = min(length, scoring.last)
    if length < scoring.min_length:
        return 0
    return scoring.by_length[listed] + (length - listed) * scoring.extra


cdef inline int64_t points_for_path(Scoring scoring, uint32_t length, double worth) noexcept nogil:
    """One more than `most` where it would be more. Up to there, doubles hold these exactly."""
    cdef const int64_t* factor = scoring.factors + 2 * min(length, scoring.last_factor)
    cdef double scaled = worth * factor[0] if factor[0] else 0
    if scaled > 2.0 * scoring.most * factor[1]:
        return scoring.most + 1
    return min(<int64_t>scaled // factor[1] + points_for(scoring, length), scoring.most + 1)


cdef inline double worth_for_points(
    Scoring scoring, uint32_t length, int64_t points
) noexcept nogil:
    """The least worth of a path that scores so much."""
    cdef const int64_t* factor = scoring.factors + 2 * min(length, scoring.last_factor)
    cdef int64_t lacking = points - points_for(scoring, length)
    if lacking <= 0:
        return 0
    if not factor[0] or points > scoring.most + 1:
        return INFINITY
    return lacking if factor[0] == factor[1] else (lacking * factor[1] - 1) // factor[0] + 1


cdef inline double worth_of(double letters, double multiplier) noexcept nogil:
    """Of a path, from its tiles' values with their bonuses, and its word bonuses' product."""
    return letters * multiplier if letters else 0


cdef inline int letter_bonus(uint8_t bonus) noexcept nogil:
    return 1 + (bonus & 3)


cdef inline int word_bonus(uint8_t bonus) noexcept nogil:
    return 1 + (bonus >> 2)
