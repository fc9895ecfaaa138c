"""Turns paths into arrays of rows and columns, and counts their steps on each cell."""

from libc.stdint cimport int32_t, int64_t, uint8_t

from gridwords._kernels.core.match_log cimport Match
from gridwords._kernels.core.moves cimport NO_MOVE, columns_right, rows_down
from gridwords._kernels.core.runtime cimport address_of

import numpy as np

ctypedef fused Coordinate:
    int32_t
    int64_t


cdef Py_ssize_t DOWN[NO_MOVE]
cdef Py_ssize_t RIGHT[NO_MOVE]
DOWN[:] = [rows_down(move) for move in range(NO_MOVE)]
RIGHT[:] = [columns_right(move) for move in range(NO_MOVE)]


def path_cells(entries, bytes moves not None, int64_t board_columns, dtype):
    """The fields of a `OccurrenceBatch`."""
    cdef const Match* matches = <Match*>address_of(entries)
    words, offsets = np.empty(len(entries), np.int32), np.empty(len(entries) + 1, np.int64)
    cells = np.empty((2, len(moves) + 1), dtype)
    if cells.itemsize == sizeof(int32_t):
        follow[int32_t](matches, moves, board_columns, words, offsets, cells)
    else:
        follow[int64_t](matches, moves, board_columns, words, offsets, cells)
    return words, offsets, *cells[:, :offsets[len(entries)]]


cdef void follow(
    const Match* matches, const uint8_t* moves, int64_t board_columns, int32_t[::1] words,
    int64_t[::1] offsets, Coordinate[:, ::1] cells,
) noexcept:
    cdef Coordinate* rows = &cells[0, 0]
    cdef Coordinate* columns = &cells[1, 0]
    cdef const uint8_t* move
    cdef int64_t index, row, column, at = 0
    with nogil:
        for index in range(words.shape[0]):
            words[index], offsets[index] = matches[index].word, at
            row = matches[index].start // board_columns
            column = matches[index].start - row * board_columns
            move = moves + matches[index].first_move
            while True:
                rows[at], columns[at], at = row, column, at + 1
                if move[0] == NO_MOVE:
                    break
                row, column, move = row + DOWN[move[0]], column + RIGHT[move[0]], move + 1
    offsets[words.shape[0]] = at


def add_steps(
    const Coordinate[::1] rows, const Coordinate[::1] columns, int64_t top, int64_t left,
    int64_t[:, ::1] steps,
):
    """`steps` is of a window that has all the cells, and starts at `top` and `left`."""
    cdef Py_ssize_t at
    with nogil:
        for at in range(rows.shape[0]):
            steps[rows[at] - top, columns[at] - left] += 1
