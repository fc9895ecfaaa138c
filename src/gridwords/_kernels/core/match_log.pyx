"""The log of found words, each with its points, and its path as a first cell and a byte a move."""

cimport cython
from cpython.bytearray cimport PyByteArray_AsString, PyByteArray_Resize

from gridwords._kernels.core.moves cimport NO_MOVE, columns_right, opposite, rows_down
from gridwords._kernels.core.runtime cimport address_of
from gridwords._kernels.core.scoring cimport points_for

import numpy as np


cdef extern from "Python.h":
    void PyObject_GC_UnTrack(void* instance)


cdef enum:
    FIRST_ROOM = 512

MATCH_DTYPE = np.dtype(
    [("word", "u4"), ("length", "u4"), ("points", "i8"), ("start", "i8"), ("first_move", "i8")]
)
STATS_DTYPE = np.dtype([("score", "i8"), ("words", "i8"), ("longest", "i8")])
cdef object NO_ENTRIES = np.empty(0, MATCH_DTYPE)


@cython.final
cdef class MatchLog(Arena):
    """One thread's matches."""

    def __init__(self, Scoring scoring, lengths):
        self.scoring, self.lengths = scoring, <uint32_t*>self.keep(lengths)

    def take(self):
        """Empty the log into the fields of a `Matches`."""
        if not self.count:
            return NO_ENTRIES, b"", 0
        PyByteArray_Resize(self.match_block, self.count * sizeof(Match))
        entries = np.frombuffer(self.match_block, MATCH_DTYPE)
        taken = entries, self.moves[:self.move_count], self.score
        self.match_block = self.move_block = None
        self.room, self.move_room, self.last_count = 0, 0, self.count
        self.clear()
        return taken

    cdef int reserve(self, int matches, int moves) except -1 nogil:
        if self.count + matches >= self.room or self.move_count + moves > self.move_room:
            self.make_room(matches, moves)
        return 0

    cdef void add(
        self, uint32_t word, uint32_t length, int64_t points, int64_t start, int cells
    ) noexcept nogil:
        """After `reserve`: log a path whose moves are the next in `moves`."""
        self.matches[self.count] = Match(word, length, points, start, self.move_count)
        self.count, self.move_count = self.count + 1, self.move_count + cells
        self.score += points

    cdef int add_path(
        self, uint32_t word, Grid grid, const Step* path, int cells, int turn
    ) except -1 nogil:
        """Log a path in a key's order: steps from `turn` on lead backward from the first."""
        cdef uint32_t first = path[cells - 1 if turn < cells else 0].cell
        cdef int64_t row = first // <uint32_t>grid.stride - 1 + grid.top
        cdef int64_t column = first % <uint32_t>grid.stride - 1 + grid.left
        cdef uint32_t length = self.lengths[word]
        self.reserve(1, cells)
        cdef uint8_t* moves = self.moves + self.move_count
        self.add(
            word, length, points_for(self.scoring, length), row * grid.board_columns + column, cells
        )
        moves[cells - 1] = NO_MOVE
        cdef int index
        for index in range(turn, cells):
            moves[cells - 1 - index] = opposite(path[index].move)
        for index in range(1, turn):
            moves[cells - turn + index - 1] = path[index].move
        return 0

    cdef void set_points(self, Py_ssize_t place, int64_t points) noexcept nogil:
        self.score += points - self.matches[place].points
        self.matches[place].points = points

    cdef void clear(self) noexcept nogil:
        self.count = self.move_count = self.score = 0

    cdef int make_room(self, int matches, int moves) except -1 with gil:
        """Growing may copy, so the first room is somewhat more than the last search needed."""
        cdef Py_ssize_t room = max(4 * self.count, self.last_count * 5 // 4) + matches + FIRST_ROOM
        cdef Py_ssize_t move_room = max(self.move_room, 4 * self.move_count + moves, 8 * room)
        room = self.room if self.count + matches < self.room else room
        self.match_block = bytearray() if self.match_block is None else self.match_block
        self.move_block = bytearray() if self.move_block is None else self.move_block
        PyByteArray_Resize(self.match_block, room * sizeof(Match))
        self.matches, self.room = <Match*>PyByteArray_AsString(self.match_block), room
        PyByteArray_Resize(self.move_block, move_room)
        self.moves, self.move_room = <uint8_t*>PyByteArray_AsString(self.move_block), move_room
        return 0


def paths_of(entries, bytes moves not None, int64_t columns):
    """Each entry's path, as a tuple of (row, column)."""
    cdef const Match* matches = <Match*>address_of(entries)
    cdef const uint8_t* move
    cdef int64_t row, column
    cdef Py_ssize_t index
    paths = []
    for index in range(len(entries)):
        row, column = matches[index].start // columns, matches[index].start % columns
        cells = [untracked((row, column))]
        move = <const uint8_t*>moves + matches[index].first_move
        while move[0] != NO_MOVE:
            row, column = row + rows_down(move[0]), column + columns_right(move[0])
            cells.append(untracked((row, column)))
            move += 1
        paths.append(untracked(tuple(cells)))
    return paths


cdef inline tuple untracked(tuple numbers):
    """These are in no cycle, and the collector would take longer to learn that than the search."""
    PyObject_GC_UnTrack(<void*>numbers)
    return numbers


def move_starts(entries, int64_t columns, int64_t corner, int64_t board_columns):
    """In place: from a window of so many columns, to the board on which it has that corner."""
    cdef Match* matches = <Match*>address_of(entries)
    cdef Py_ssize_t index, count = len(entries)
    cdef int64_t row
    with nogil:
        for index in range(count):
            row = matches[index].start // columns
            matches[index].start += corner + row * (board_columns - columns)
