"""The log of found words, each with its path as a first cell and a byte a move."""

cimport cython
from gridwords._kernels.grid cimport NO_MOVE

import numpy as np

END_OF_PATH = NO_MOVE


@cython.final
cdef class Trails:
    """One thread's finds."""

    def __init__(self):
        self.words = self.word_array = np.empty(1024, np.uint32)
        self.starts = self.start_array = np.empty(1024, np.int64)
        self.moves = self.move_array = np.empty(8192, np.uint8)

    def arrays(self):
        """The words, their first cells and their moves."""
        return (
            self.word_array[:self.count],
            self.start_array[:self.count],
            self.move_array[:self.move_count],
        )

    def clear(self):
        self.count = self.move_count = 0

    cdef int add(
        self, uint32_t word, Grid grid, const Step* path, int length, int turn
    ) except -1 nogil:
        """Log a path in a key's order: steps from `turn` on lead leftwards from the first."""
        if self.count == self.words.shape[0] or self.move_count + length > self.moves.shape[0]:
            self.grow(length)
        cdef uint32_t first = path[length - 1 if turn < length else 0].cell
        cdef int64_t row = first // <uint32_t>grid.stride - 1 + grid.top
        cdef int64_t column = first % <uint32_t>grid.stride - 1 + grid.left
        cdef Py_ssize_t at = self.move_count
        cdef int index
        self.words[self.count] = word
        self.starts[self.count] = row * grid.board_columns + column
        for index in range(length - 1, turn - 1, -1):
            self.moves[at] = 7 - path[index].move
            at += 1
        for index in range(1, turn):
            self.moves[at] = path[index].move
            at += 1
        self.moves[at] = NO_MOVE
        self.count, self.move_count = self.count + 1, at + 1
        return 0

    cdef int grow(self, int length) except -1 with gil:
        if self.count == self.words.shape[0]:
            self.words = self.word_array = enlarged(self.word_array, self.count, 1)
            self.starts = self.start_array = enlarged(self.start_array, self.count, 1)
        if self.move_count + length > self.moves.shape[0]:
            self.moves = self.move_array = enlarged(self.move_array, self.move_count, length)
        return 0


cdef enlarged(array, Py_ssize_t used, Py_ssize_t more):
    larger = np.empty(4 * (used + more), array.dtype)
    larger[:used] = array[:used]
    return larger
