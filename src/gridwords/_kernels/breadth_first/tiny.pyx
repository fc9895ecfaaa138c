"""Scores boards of up to 25 cells, four or eight at a time, with their letters in registers.

A path then needs no neighbours fetched, and keeps no moves. This search leaves a board that has a
tile of several symbols or readings, or too many paths.
"""

cimport cython
from libc.string cimport memset

from gridwords._kernels.core.moves cimport FORWARD, columns_right, may_take, rows_down
from gridwords._kernels.core.runtime cimport (
    BOARD_BITS, NO_SYMBOL, PLACE_BITS, STEP_PATHS, TINY_CELLS, child_for, count_steps, simd
)
from gridwords._kernels.core.scoring cimport points_for
from gridwords._kernels.core.trie cimport ROOT
from gridwords._kernels.breadth_first.board cimport number_at
from gridwords._kernels.core.mask_trie cimport has_child
from gridwords._kernels.breadth_first.paths cimport MOST_PATHS

cdef enum:
    STEPS_PER_BOARD = 1 << 12


cdef bint suits_tiny_search(PaddedBoard boards, Moves moves) noexcept:
    is_tiny = boards.rows * boards.columns <= TINY_CELLS
    return is_tiny and simd.tiny_step != NULL and not (moves.straight or moves.reuse)


@cython.final
cdef class TinySearch:
    """It borrows the room of the tallies and of their path tree, and searches that tree's trie.
    Each symbol must be one letter."""

    def __init__(self, PaddedBoard boards, Moves moves, Scoring scoring, WordTallies tallies):
        cdef int cell, move, row, column, rows = boards.rows, columns = boards.columns
        self.boards, self.scoring, self.tallies = boards, scoring, tallies
        self.cell_count, self.paths.cell_bits = rows * columns, 4 + (rows * columns > 16)
        self.paths.trie, self.paths.words = tallies.tree.paths.trie, tallies.tree.paths.words
        for cell in range(self.cell_count):
            for move in range(8):
                row = cell // columns + rows_down(move)
                column = cell % columns + columns_right(move)
                is_open = may_take(moves, FORWARD, move) and 0 <= row < rows
                is_open = is_open and 0 <= column < columns
                self.paths.beside[cell][move] = row * columns + column if is_open else cell

    cdef int score_all(
        self, Stats* stats, uint8_t* done, Py_ssize_t count, StopCheck stop_check
    ) except -1 nogil:
        cdef Py_ssize_t in_hand[8]
        cdef Py_ssize_t board = 0
        cdef int slot, loaded
        while board < count:
            loaded = 0
            while board < count and loaded << self.paths.cell_bits < 1 << PLACE_BITS:
                in_hand[loaded] = board
                loaded, board = loaded + self.load(board, loaded), board + 1
            for slot in range(loaded if self.search(loaded) else 0):
                stats[in_hand[slot]], done[in_hand[slot]] = self.stats[slot], True
            count_steps(stop_check, STEPS_PER_BOARD * loaded)
        return 0

    cdef bint load(self, Py_ssize_t board, int slot) noexcept nogil:
        """Say whether each of its tiles is one symbol."""
        cdef uint8_t* symbols = self.paths.symbols + (slot << self.paths.cell_bits)
        cdef size_t number
        cdef bint is_plain = True
        cdef int cell
        for cell in range(self.cell_count):
            number = number_at(self.boards, board * self.cell_count + cell)
            symbols[cell] = self.boards.tiles.symbols[number]
            is_plain &= self.boards.tiles.seconds[number] == NO_SYMBOL
        return is_plain

    cdef bint search(self, int board_count) noexcept nogil:
        """Say whether there was room. Each level's paths stand after those of the last."""
        cdef TinyPaths* paths = &self.paths
        cdef Py_ssize_t count, first = 0, end = 0
        cdef int board, cell, place, length = 0
        paths.nodes, paths.states = self.tallies.tree.paths.nodes, self.tallies.tree.paths.cells
        for board in range(board_count):
            for cell in range(self.cell_count):
                place = board << paths.cell_bits | cell
                paths.nodes[end] = child_for(paths.trie[ROOT], paths.symbols[place])
                paths.states[end] = 1U << PLACE_BITS + cell | place
                end += has_child(paths.trie[ROOT], paths.symbols[place])
        memset(self.stats, 0, sizeof(self.stats))
        paths.count = end
        while first < end:
            paths.word_count, length = 0, length + 1
            while first < end and paths.count + 8 * STEP_PATHS <= MOST_PATHS:
                count = min(end - first, <Py_ssize_t>STEP_PATHS)
                simd.tiny_step(paths, paths.nodes + first, paths.states + first, count)
                first += count
            if first < end:
                return False
            self.add_up(length)
            end = paths.count
        return True

    cdef inline void add_up(self, uint32_t length) noexcept nogil:
        """The words of one length are all on one level, so they can be forgotten after it."""
        cdef const uint32_t* words = self.paths.words
        cdef uint8_t* seen = self.tallies.seen
        cdef int64_t found[8]
        cdef Py_ssize_t index, count = self.paths.word_count
        cdef uint32_t node, board, before
        if length < self.scoring.min_length:
            return
        memset(found, 0, sizeof(found))
        for index in range(count):
            node, board = words[index] >> BOARD_BITS, words[index] & 7
            before = seen[node]
            seen[node], found[board] = before | 1 << board, found[board] + (~before >> board & 1)
        for index in range(count):
            seen[words[index] >> BOARD_BITS] = 0
        for board in range(8):
            self.stats[board].score += found[board] * points_for(self.scoring, length)
            self.stats[board].words += found[board]
            self.stats[board].longest = length if found[board] else self.stats[board].longest
