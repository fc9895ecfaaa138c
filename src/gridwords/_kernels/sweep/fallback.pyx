"""Settles a branch's words one at a time, where the sweep's walks multiply or run too deep."""

cimport cython

from gridwords._kernels.core.grid cimport Grid
from gridwords._kernels.core.runtime cimport StopCheck
from gridwords._kernels.core.strings cimport length_at, string_at
from gridwords._kernels.core.trie cimport first_key, last_key
from gridwords._kernels.sweep.wanted cimport is_wanted, word_for
from gridwords._kernels.trace.bounded_dfs cimport FOUND, UNSURE

cdef enum:
    STEPS_PER_WORD = 2048  # what tracing costs, with the next two
    STEPS_PER_START = 32
    CELLS_PER_START = 64  # where starts are denser, the lookahead rules them out in bulk


@cython.final
cdef class Fallback(Arena):

    def __init__(
        self, Grid grid, WantedWords wanted_words not None, MatchLog log, StopCheck stop_check
    ):
        self.tracer = Tracer(grid, wanted_words.words.longest, stop_check)
        self.wanted_words, self.log = wanted_words, log
        self.unsure = <uint32_t*>self.empty(wanted_words.words.count, sizeof(uint32_t))

    cdef int64_t try_dfs(self, uint32_t branch, int shortest, int64_t effort) except -1 nogil:
        """Try the missing words of `shortest` bytes or more the cheap way, each with that effort.
        Return about how many of the sweep's steps `trace` would take for those that are left."""
        cdef int64_t starts, cost = 0, most_starts = self.tracer.grid.size // CELLS_PER_START
        cdef uint32_t key, first = first_key(self.wanted_words.trie.nodes, branch)
        cdef int outcome
        self.unsure_count = 0
        for key in range(first, last_key(self.wanted_words.trie.nodes, branch) + 1):
            if not is_wanted(self.wanted_words, key):
                continue
            if length_at(self.wanted_words.words, word_for(self.wanted_words, key)) < shortest:
                continue
            self.set_word(key)
            outcome = self.tracer.try_dfs(effort)
            if outcome == FOUND:
                self.note_found(key)
            elif outcome == UNSURE:
                self.unsure[self.unsure_count] = key
                self.unsure_count += 1
                starts = min(self.tracer.pattern.starts, most_starts)
                cost += STEPS_PER_WORD + STEPS_PER_START * starts
        self.wanted_words.gather_preceding(branch)
        return cost

    cdef int trace(self) except -1 nogil:
        """Settle the words that the bounded searches left, and that are still missing."""
        cdef Py_ssize_t index
        for index in range(self.unsure_count):
            if is_wanted(self.wanted_words, self.unsure[index]):
                self.set_word(self.unsure[index])
                if self.tracer.next_path():
                    self.note_found(self.unsure[index])
        return 0

    cdef inline int set_word(self, uint32_t key) except -1 nogil:
        cdef uint32_t word = word_for(self.wanted_words, key)
        return self.tracer.set_word(
            string_at(self.wanted_words.words, word), length_at(self.wanted_words.words, word)
        )

    cdef inline int note_found(self, uint32_t key) except -1 nogil:
        self.wanted_words.key_preceding[key] = 0
        return self.tracer.write(self.log, word_for(self.wanted_words, key))
