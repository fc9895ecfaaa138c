cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t

from gridwords._kernels.core.match_log cimport Stats
from gridwords._kernels.core.runtime cimport Arena
from gridwords._kernels.core.scoring cimport Scoring
from gridwords._kernels.core.mask_trie cimport Trie
from gridwords._kernels.breadth_first.paths cimport PathTree


@cython.final
cdef class WordTallies(Arena):
    cdef Py_ssize_t room  # nodes
    cdef PathTree tree
    cdef uint8_t* seen  # by node: a bit for each layer on which its word was met
    cdef int64_t* by_node  # its paths, or its best points; made on first use
    cdef uint32_t* marked  # the nodes that are not 0 in one of those two
    cdef Py_ssize_t count  # of those
    cdef int64_t* points  # of the paths that `score_each` has scored
    cdef int make_tallies(self) except -1
    cdef void keep_new(self) noexcept nogil
    cdef void forget_seen(self) noexcept nogil
    cdef object take_unseen(self, const Trie* trie)
    cdef void add_up(
        self, Stats* stats, const Trie* trie, const int64_t* by_length, const int64_t* by_word
    ) noexcept nogil
    cdef void tally(self) noexcept nogil
    cdef take_counts(self, const Trie* trie)
    cdef void score_each(self, Scoring scoring, const uint8_t* bonuses) noexcept nogil
    cdef void keep_best(self) noexcept nogil
    cdef bint take_best(self, Scoring scoring, Stats* stats) noexcept nogil
