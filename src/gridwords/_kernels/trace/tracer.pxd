cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t

from gridwords._kernels.core.match_log cimport MatchLog
from gridwords._kernels.core.grid cimport Grid, Step
from gridwords._kernels.core.runtime cimport Arena, StopCheck
from gridwords._kernels.trace.bound cimport Bound
from gridwords._kernels.trace.dead_ends cimport DeadEnds
from gridwords._kernels.trace.bounded_dfs cimport BoundedDfs
from gridwords._kernels.trace.lookahead cimport Lookahead
from gridwords._kernels.trace.pattern cimport Pattern

cdef struct Option:  # a step that waits its turn
    Step step
    uint32_t end  # the position in the key after it
    int rank  # the lowest is tried first


@cython.final
cdef class Tracer(Arena):
    cdef Grid grid
    cdef Pattern pattern
    cdef BoundedDfs dfs
    cdef Bound bound  # None unless only paths that beat it are wanted
    cdef StopCheck stop_check
    cdef int* taken  # by cell: the depth of the step that is on it, or 0
    cdef Step* path
    cdef uint32_t* ends  # by depth: the position in the key after that many steps
    cdef int depth
    cdef Option* options  # a stack, with each step's options above those of the step before
    cdef Py_ssize_t* first_option  # by depth
    cdef Py_ssize_t option_count
    cdef uint32_t start_match, start_index  # the next first step to try
    cdef bint finished
    cdef bint has_window  # in which paths must start
    cdef int top, bottom, left, right
    cdef int64_t patience, effort  # the lookahead is asked when the effort passes the patience
    cdef int attempt  # each ranks the options in another way
    cdef int64_t attempt_effort, attempt_limit  # no limit once a path has been given out
    cdef bint was_stuck  # on this word; only then are the next two kept
    cdef DeadEnds dead_ends
    cdef Lookahead lookahead  # None if it would be too large
    cdef int guided_from  # the lookahead holds while this many steps stay; -1 for not at all
    cdef int set_word(self, const uint8_t* word, int length) except -1 nogil
    cdef int try_dfs(self, int64_t most_steps) except -1 nogil
    cdef int next_path(self) except -1 nogil
    cdef int write(self, MatchLog log, uint32_t word) except -1 nogil
    cdef int start_only_in(self, window) except -1
    cdef inline bint may_start(self, uint32_t cell) noexcept nogil
    cdef bint next_start(self, Option* option) noexcept nogil
    cdef void take(self, const Option* option) noexcept nogil
    cdef void back_to(self, int depth) noexcept nogil
    cdef int list_options(self, Step last, uint32_t position, Option* out) noexcept nogil
    cdef inline bint is_open(self, uint32_t cell, uint32_t end) noexcept nogil
    cdef void restart(self) noexcept nogil
    cdef int escape(self) except -1 nogil
    cdef int make_pruners(self) except -1 with gil
    cdef inline int refutes(self, int depth) except -1 nogil
