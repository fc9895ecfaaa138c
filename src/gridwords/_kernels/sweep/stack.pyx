"""Sweeps a stack of boards of one shape, with no Python object for each."""

from libc.stdint cimport int64_t, uint8_t

from gridwords._kernels.core.grid cimport Grid
from gridwords._kernels.core.runtime cimport address_of, spend
from gridwords._kernels.core.trie cimport ROOT
from gridwords._kernels.sweep.sweeper cimport Sweeper
from gridwords._kernels.sweep.targets cimport Targets


def score_stack(Sweeper sweeper, Grid grid, Targets targets, boards, int64_t[::1] scores):
    """`boards` holds contiguous uint8 or uint32 tile numbers: a board for each score."""
    cdef const uint8_t* numbers = <uint8_t*>address_of(boards)
    cdef int branch, itemsize = boards.itemsize
    cdef Py_ssize_t index
    sweeper.turn_to(grid, targets)
    with nogil:
        for index in range(scores.shape[0]):
            grid.load(numbers + index * grid.rows * grid.columns * itemsize, itemsize)
            targets.forget()
            sweeper.log.clear()
            for branch in range(targets.trie.nodes[ROOT].children):
                sweeper.sweep_branch(branch)
            scores[index] = sweeper.log.score
            spend(sweeper.watch, grid.size)
