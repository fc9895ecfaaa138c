"""Settles a branch's words one at a time, where the sweep's walks multiply or run too deep."""

cimport cython

from gridwords._kernels.core.grid cimport Grid
from gridwords._kernels.core.runtime cimport Watch
from gridwords._kernels.core.strings cimport length_at, string_at
from gridwords._kernels.core.trie cimport first_key, last_key
from gridwords._kernels.sweep.targets cimport is_wanted, word_for
from gridwords._kernels.trace.dive cimport FOUND, UNSURE

cdef enum:
    STEPS_A_WORD = 2048  # what tracing costs, with the next two
    STEPS_A_START = 32
    CELLS_A_START = 64  # where starts are denser, the lookahead rules them out in bulk


@cython.final
cdef class Handover(Arena):

    def __init__(self, Grid grid, Targets targets not None, FindLog log, Watch watch):
        self.tracer = Tracer(grid, targets.words.longest, watch)
        self.targets, self.log = targets, log
        self.unsure = <uint32_t*>self.empty(targets.words.count, sizeof(uint32_t))

    cdef int64_t dive(self, uint32_t branch, int shortest, int64_t effort) except -1 nogil:
        """Try the missing words of `shortest` bytes or more the cheap way, each with that effort.
        Return about how many of the sweep's steps `trace` would take for those that are left."""
        cdef int64_t starts, cost = 0, most_starts = self.tracer.grid.size // CELLS_A_START
        cdef uint32_t key, first = first_key(self.targets.trie.nodes, branch)
        cdef int outcome
        self.unsure_count = 0
        for key in range(first, last_key(self.targets.trie.nodes, branch) + 1):
            if not is_wanted(self.targets, key):
                continue
            if length_at(self.targets.words, word_for(self.targets, key)) < shortest:
                continue
            self.aim(key)
            outcome = self.tracer.dive(effort)
            if outcome == FOUND:
                self.note_found(key)
            elif outcome == UNSURE:
                self.unsure[self.unsure_count] = key
                self.unsure_count += 1
                starts = min(self.tracer.pattern.starts, most_starts)
                cost += STEPS_A_WORD + STEPS_A_START * starts
        self.targets.gather_needs(branch)
        return cost

    cdef int trace(self) except -1 nogil:
        """Settle the words that the dives left, and that are still missing."""
        cdef Py_ssize_t index
        for index in range(self.unsure_count):
            if is_wanted(self.targets, self.unsure[index]):
                self.aim(self.unsure[index])
                if self.tracer.next_path():
                    self.note_found(self.unsure[index])
        return 0

    cdef inline int aim(self, uint32_t key) except -1 nogil:
        cdef uint32_t word = word_for(self.targets, key)
        return self.tracer.aim(
            string_at(self.targets.words, word), length_at(self.targets.words, word)
        )

    cdef inline int note_found(self, uint32_t key) except -1 nogil:
        self.targets.key_needs[key] = 0
        return self.tracer.write(self.log, word_for(self.targets, key))
