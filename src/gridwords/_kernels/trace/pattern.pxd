cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t

from gridwords._kernels.core.grid cimport Grid, Segment
from gridwords._kernels.core.moves cimport BACKWARD, FORWARD, Heading
from gridwords._kernels.core.runtime cimport Arena, StopCheck

cdef struct Match:  # a class of tile that spells the key from some position
    uint32_t tile_class
    uint32_t end  # the position after it
    int64_t value
    int* demand  # how many more such matches are no waste of a tile with choices


@cython.final
cdef class Pattern(Arena):
    cdef Grid grid
    cdef StopCheck stop_check
    cdef bint is_anchored  # at the rarest letter; else at the first
    cdef uint8_t* key  # the word from its anchor onwards, then TURN and the rest backwards
    cdef uint32_t length
    cdef uint32_t turn  # the position of TURN, or `length`
    cdef Match* matches
    cdef uint32_t* match_starts  # by position
    cdef uint8_t* is_joint  # by position: a tile must end here
    cdef Segment* segments
    cdef int segment_count
    cdef int* demand  # by the classes' state: the word's segments, less the cells of their own
    cdef uint32_t* state_at  # by position: of the segment that starts there, else ROOT
    cdef int endless  # the demand for every other match
    cdef int64_t spare  # cells with choices, less those that stand in for missing letters
    cdef int64_t starts  # cells that the key may start on
    cdef int compile(self, const uint8_t* word, int length) except -1 nogil
    cdef inline int64_t usable_cells(self, int index) noexcept nogil
    cdef uint32_t longest_run(self, uint32_t* start) noexcept nogil
    cdef bint has_enough_cells(self) noexcept nogil
    cdef void note_states(self, int anchor) noexcept nogil
    cdef int64_t list_matches(self) except -1 nogil


cdef inline Heading heading_at(Pattern pattern, uint32_t position) noexcept nogil:
    """The heading of the step to the tile that starts at a position."""
    return BACKWARD if position > pattern.turn else FORWARD


cdef inline int64_t steps_per_letter(Pattern pattern) noexcept nogil:
    """How many matches a position has, on average and at least one."""
    return pattern.match_starts[pattern.length + 1] // pattern.length + 1
