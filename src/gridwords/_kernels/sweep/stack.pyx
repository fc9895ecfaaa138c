"""Sweeps a stack of boards of one shape, with no Python object for each."""

from libc.stdint cimport int64_t, uint8_t

from gridwords._kernels.core.find_log cimport Find, FindLog, Stats
from gridwords._kernels.core.grid cimport Grid
from gridwords._kernels.core.runtime cimport address_of, count_steps
from gridwords._kernels.core.trie cimport ROOT
from gridwords._kernels.sweep.sweeper cimport Sweeper
from gridwords._kernels.sweep.wanted cimport WantedWords


def score_stack(
    Sweeper sweeper, Grid grid, WantedWords wanted_words, FindLog log, check, boards,
    const int64_t[::1] by_word, stats,
):
    """`boards` holds contiguous uint8 or uint32 tile numbers, a board for each of `stats`.
    `by_word` is None, or has each word's points."""
    cdef const uint8_t* numbers = <uint8_t*>address_of(boards)
    cdef Stats* out = <Stats*>address_of(stats)
    cdef int branch, itemsize = boards.itemsize
    cdef Py_ssize_t index, at, count = len(stats)
    cdef const Find* find
    sweeper.begin(grid, wanted_words, log, check)
    with nogil:
        for index in range(count):
            grid.load(numbers + index * grid.rows * grid.columns * itemsize, itemsize)
            wanted_words.reset()
            sweeper.log.clear()
            for branch in range(wanted_words.trie.nodes[ROOT].children):
                sweeper.sweep_branch(branch)
            out[index] = Stats(0, sweeper.log.count, 0)
            for at in range(sweeper.log.count):
                find = sweeper.log.finds + at
                out[index].score += find.points if by_word is None else by_word[find.word]
                out[index].longest = max(out[index].longest, find.length)
            count_steps(sweeper.stop_check, grid.size)
    sweeper.end()
