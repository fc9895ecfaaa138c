cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t

from gridwords._kernels.core.match_log cimport MatchLog
from gridwords._kernels.core.scoring cimport Scoring
from gridwords._kernels.core.mask_trie cimport LONG, Trie
from gridwords._kernels.breadth_first.paths cimport PathTree


@cython.final
cdef class Recorder:
    cdef PathTree tree
    cdef MatchLog log
    cdef int64_t points[LONG + 1]  # by length
    cdef void use(self, Scoring scoring) noexcept
    cdef int record(self, const Trie* trie, const int64_t* points) except -1 nogil
    cdef int record_anchored(self, const Trie* trie) except -1 nogil
