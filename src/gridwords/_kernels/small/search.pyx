"""Solves and scores small boards, and gives up on those that have too many paths."""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t
from libc.string cimport memset

from gridwords._kernels.core.find_log cimport FindLog
from gridwords._kernels.core.moves cimport Moves
from gridwords._kernels.core.runtime cimport Arena, Watch, address_of, prefetch, spend
from gridwords._kernels.core.scoring cimport Scoring, points_for
from gridwords._kernels.core.trie cimport Node
from gridwords._kernels.small.board cimport SmallBoard
from gridwords._kernels.small.faces cimport Faces
from gridwords._kernels.small.mask_trie cimport LONG, MaskTrie
from gridwords._kernels.small.paths cimport PathTree, cell_of, path_of

cdef enum:
    STARTS = 128  # cells whose paths grow together, unless those prove too many
    BUDGET = 1 << 18  # paths on a board, with the next
    BUDGET_A_CELL = 1 << 10


@cython.final
cdef class SmallSearch(Arena):
    """One thread's scratch for one list."""

    cdef MaskTrie trie
    cdef PathTree paths
    cdef SmallBoard board
    cdef FindLog log
    cdef Watch watch
    cdef int64_t points[LONG + 1]  # by length
    cdef uint8_t move_by[64]  # by what it adds to a cell, modulo 64
    cdef uint8_t* counted  # by node: equal to `stamp` once its word has counted on this board
    cdef uint8_t stamp
    cdef int64_t score  # of the board in hand

    def __init__(self, MaskTrie trie not None, lengths):
        self.trie, self.paths, self.log = trie, PathTree(), FindLog(None, lengths)
        self.paths.nodes = trie.nodes
        self.counted = <uint8_t*>self.zeros(trie.flat.size, 1)

    def prepare(self, int rows, int columns, Moves moves, Scoring scoring, check):
        """Turn to boards of this shape and these rules. `check` is called now and then."""
        cdef int index
        self.watch = Watch(check)
        board = self.board
        if board is None or board.rows != rows or board.columns != columns or board.moves != moves:
            self.board = self.paths.board = SmallBoard(rows, columns, moves)
            for index in range(8):
                self.move_by[self.board.layout.offsets[index] & 63] = index
        if scoring is not self.log.scoring:
            self.log.scoring = scoring
            for index in range(LONG + 1):
                self.points[index] = points_for(scoring, index)

    def solve(self, numbers, Faces faces not None):
        """The fields of a `Finds` for contiguous tile numbers; None if it gives up."""
        cdef const void* data = address_of(numbers)
        cdef int itemsize = numbers.itemsize
        cdef bint is_done
        self.log.clear()
        with nogil:
            self.board.load(data, itemsize, faces)
            is_done = self.search(True)
        return self.log.take() if is_done else None

    def score_stack(self, boards, Faces faces not None, int64_t[::1] scores, uint8_t[::1] done):
        """Write each board's score, and whether it is one."""
        cdef const uint8_t* numbers = <uint8_t*>address_of(boards)
        cdef Py_ssize_t index, cells = self.board.rows * self.board.columns
        cdef int itemsize = boards.itemsize
        with nogil:
            for index in range(scores.shape[0]):
                self.board.load(numbers + index * cells * itemsize, itemsize, faces)
                done[index] = self.search(False)
                scores[index] = self.score

    cdef int search(self, bint is_logged) except -1 nogil:
        """Go over the board in hand, and say whether that was done within the budget."""
        cdef int starts = STARTS, done = 0, cells = self.board.rows * self.board.columns
        cdef int64_t budget = BUDGET + BUDGET_A_CELL * <int64_t>cells
        cdef bint is_grown
        self.forget()
        while done < cells:
            starts = min(starts, cells - done)
            is_grown = self.paths.grow(self.board.cells + done, starts)
            budget -= self.paths.count
            spend(self.watch, self.paths.count)
            if budget < 0 or (starts == 1 and not is_grown):
                return False
            if not is_grown:
                starts = (starts + 3) // 4
            elif self.take_new_words(is_logged):
                done += starts
            else:
                return False
        return True

    cdef inline void forget(self) noexcept nogil:
        if self.stamp == 255:
            memset(self.counted, 0, self.trie.flat.size)
            self.stamp = 0
        self.stamp, self.score = self.stamp + 1, 0

    cdef inline int take_new_words(self, bint is_logged) except -1 nogil:
        """Score the words not seen before on this board. False if one is too long for its node."""
        cdef uint32_t* words = self.paths.words
        cdef const uint32_t* children = self.paths.children
        cdef uint8_t* counted = self.counted
        cdef uint8_t stamp = self.stamp
        cdef uint32_t path, length
        cdef Py_ssize_t index, count = 0
        for index in range(self.paths.word_count):
            path = words[count] = words[index]
            count += counted[children[path]] != stamp
            counted[children[path]] = stamp
        for index in range(count):
            length = self.paths.reached[words[index]].link & LONG
            if length == LONG:
                return False
            self.score += self.points[length]
        if is_logged:
            self.log_words(count)
        return True

    cdef int log_words(self, int count) except -1 nogil:
        cdef const Node* nodes = self.trie.flat.nodes
        cdef const uint32_t* arrivals = self.paths.arrivals
        cdef const uint32_t* children = self.paths.children
        cdef uint32_t path, length, arrival, earlier
        cdef int index, at, tiles = 1
        cdef uint8_t* moves
        for index in range(count):
            prefetch(nodes + children[self.paths.words[index]])
        for index in range(count):
            path = self.paths.words[index]
            length = self.paths.reached[path].link & LONG
            if length < self.log.scoring.min_length:
                continue
            while path >= self.paths.ends[tiles]:
                tiles += 1
            moves = self.log.add(nodes[children[path]].key, length, 0, tiles)
            arrival = arrivals[path]
            for at in range(tiles - 2, -1, -1):
                earlier = arrivals[path_of(arrival)]
                moves[at], arrival = self.move_by[(arrival - earlier) & 63], earlier
            self.log.finds[self.log.count - 1].start = self.board.places[cell_of(arrival)]
        return 0
