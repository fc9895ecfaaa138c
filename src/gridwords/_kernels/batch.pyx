"""Scores a stack of boards of one shape, with no Python object for each."""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t

from gridwords._kernels.grid cimport Grid, TileNumber
from gridwords._kernels.runtime cimport spend
from gridwords._kernels.small cimport MOST_CELLS, SmallScorer
from gridwords._kernels.sweep cimport Sweeper
from gridwords._kernels.targets cimport Targets
from gridwords._kernels.trie cimport ROOT


@cython.final
cdef class StackScorer:
    """One thread's kernels. The sweep takes the boards that `quick`, if any, leaves."""

    cdef Sweeper sweeper
    cdef SmallScorer quick
    cdef const uint8_t[::1] symbols  # by tile number
    cdef const int64_t[::1] points  # by length

    def __init__(self, Sweeper sweeper, Grid grid, Targets targets, points, quick, symbols):
        sweeper.grid, sweeper.targets = grid, targets
        self.sweeper, self.points, self.quick, self.symbols = sweeper, points, quick, symbols

    def score(self, boards, int64_t[::1] scores):
        """`boards` has a contiguous row of uint8 or uint32 tile numbers for each score."""
        cdef const uint8_t[:, ::1] narrow
        cdef const uint32_t[:, ::1] wide
        if boards.itemsize == 1:
            narrow = boards
            with nogil:
                score_stack(self, &narrow[0, 0], narrow.shape[1], &scores[0], scores.shape[0])
        else:
            wide = boards
            with nogil:
                score_stack(self, &wide[0, 0], wide.shape[1], &scores[0], scores.shape[0])

    cdef int add_up_sweep(self, int64_t* score) except -1 nogil:
        cdef Py_ssize_t index
        self.sweeper.targets.forget()
        self.sweeper.trails.count = self.sweeper.trails.move_count = 0
        for index in range(self.sweeper.targets.trie.nodes[ROOT].children):
            self.sweeper.sweep_branch(index)
        score[0] = 0
        for index in range(self.sweeper.trails.count):
            score[0] += self.points[self.sweeper.targets.lengths[self.sweeper.trails.words[index]]]
        return spend(self.sweeper.watch, self.sweeper.grid.size)


cdef int score_stack(
    StackScorer scorer, const TileNumber* boards, Py_ssize_t cells, int64_t* scores,
    Py_ssize_t count,
) except -1 nogil:
    cdef uint8_t symbols[MOST_CELLS]
    cdef const TileNumber* board
    cdef Py_ssize_t index, cell
    for index in range(count):
        board = boards + index * cells
        if scorer.quick is not None:
            for cell in range(cells):
                symbols[cell] = scorer.symbols[board[cell]]
            if scorer.quick.score(symbols, scores + index):
                spend(scorer.sweeper.watch, scorer.quick.steps)
                continue
        scorer.sweeper.grid.load(board, sizeof(TileNumber))
        scorer.add_up_sweep(scores + index)
    return 0
