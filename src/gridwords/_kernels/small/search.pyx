"""Scores, logs or counts the words on a small board, unless its paths are too many or too long."""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

from gridwords._kernels.core.find_log cimport Find, FindLog
from gridwords._kernels.core.moves cimport NO_MOVE, Moves
from gridwords._kernels.core.runtime cimport Arena, Watch, address_of, prefetch, spend
from gridwords._kernels.core.scoring cimport Scoring, points_for
from gridwords._kernels.small.board cimport MOST_LAYERS, SmallBoard
from gridwords._kernels.small.faces cimport Faces
from gridwords._kernels.small.mask_trie cimport LONG, MaskNode, MaskTrie
from gridwords._kernels.small.paths cimport (
    FINISHED, GREW, MOST_TILES, Growth, PathTree, cell_of, path_of
)

import numpy as np

cdef enum:
    BUDGET = 1 << 13  # paths on a board, with the next two; about what another kernel would cost
    BUDGET_A_CELL = 16
    BUDGET_A_WORD = 48
    BUDGET_A_FIND = 256  # earned where every path is wanted, which only the tracer could give
    CELLS_A_TRACE = 32  # there, each word also adds a path for this many cells
    LEAST_SHARED = 1024  # and up to so many words, which share few prefixes, add one for each cell

cdef enum Goal:
    SCORE
    FIRST_PATHS
    EVERY_PATH
    COUNTS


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
    cdef uint64_t scores[MOST_LAYERS]  # of the boards in hand; may wrap where every path counts
    cdef Py_ssize_t words  # in the list
    cdef uint8_t* counted  # by node: a bit for each layer on which its word has counted
    cdef int64_t* tallies  # by node; made on first use
    cdef uint32_t* marked  # the nodes for which one of those two is not 0
    cdef Py_ssize_t marked_count

    def __init__(self, MaskTrie trie not None, lengths):
        self.trie, self.paths, self.log = trie, PathTree(), FindLog(None, lengths)
        self.paths.nodes, self.words = trie.nodes, len(lengths)
        self.counted = <uint8_t*>self.zeros(trie.size, 1)
        self.marked = <uint32_t*>self.empty(self.words + 1, sizeof(uint32_t))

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
        self.log.clear()
        is_done = self.search_core(numbers, faces, None, FIRST_PATHS, MOST_TILES, 0)
        self.forget()
        return self.log.take() if is_done else None

    def score_stack(self, boards, Faces faces not None, int64_t[::1] scores, uint8_t[::1] done):
        """Write each board's score, and whether it is one."""
        cdef const uint8_t* numbers = <uint8_t*>address_of(boards)
        cdef Py_ssize_t first = 0, size = self.board.rows * self.board.columns * boards.itemsize
        cdef int layer, layers, itemsize = boards.itemsize
        cdef bint is_done
        with nogil:
            while first < scores.shape[0]:
                layers = min(self.board.layers, scores.shape[0] - first)
                self.board.load(numbers + first * size, itemsize, layers, faces)
                self.board.start_in(0, layers * self.board.rows, 0, self.board.columns)
                is_done = self.search(SCORE, MOST_TILES, 0)
                self.forget()
                for layer in range(layers):
                    done[first + layer], scores[first + layer] = is_done, self.scores[layer]
                first += layers

    def count(self, numbers, Faces faces not None, core, int most_tiles):
        """Add the paths that start in a window to the counts. False if it gives up."""
        if self.tallies == NULL:
            self.tallies = <int64_t*>self.zeros(self.trie.size, sizeof(int64_t))
        return self.search_core(numbers, faces, core, COUNTS, most_tiles, 0)

    def take_counts(self):
        """The words counted since the last call, and their counts."""
        words, counts = np.empty(self.marked_count, "u4"), np.empty(self.marked_count, "i8")
        cdef uint32_t* word = <uint32_t*>address_of(words)
        cdef int64_t* count = <int64_t*>address_of(counts)
        cdef Py_ssize_t index
        for index in range(self.marked_count):
            word[index] = self.trie.words[self.marked[index]]
            count[index], self.tallies[self.marked[index]] = self.tallies[self.marked[index]], 0
        self.marked_count = 0
        return words, counts

    def list_paths(self, numbers, Faces faces not None, core, int most_tiles, Py_ssize_t most):
        """As `solve`, with every path that starts in a window. It stops once it has over `most`."""
        self.log.clear()
        is_done = self.search_core(numbers, faces, core, EVERY_PATH, most_tiles, most)
        return self.log.take() if is_done else None

    cdef int search_core(
        self, numbers, Faces faces, core, Goal goal, int most_tiles, Py_ssize_t most
    ) except -1:
        cdef const void* data = address_of(numbers)
        cdef int itemsize = numbers.itemsize
        cdef int top = 0, bottom = self.board.rows, left = 0, right = self.board.columns
        if core is not None:
            top, bottom, left, right = core[0].start, core[0].stop, core[1].start, core[1].stop
        with nogil:
            self.board.load(data, itemsize, 1, faces)
            self.board.start_in(top, bottom, left, right)
            return self.search(goal, most_tiles, most)

    cdef int search(self, Goal goal, int most_tiles, Py_ssize_t most_logged) except -1 nogil:
        """Go over the board in hand, and say whether that was done within the budget."""
        cdef int64_t budget = BUDGET + BUDGET_A_WORD * <int64_t>self.words
        cdef Growth growth
        cdef int count
        budget += BUDGET_A_CELL * self.board.start_count
        if goal == EVERY_PATH or goal == COUNTS:
            budget += <int64_t>self.words * self.board.start_count // CELLS_A_TRACE
            budget += min(self.words, <Py_ssize_t>LEAST_SHARED) * self.board.start_count
        for count in range(MOST_LAYERS):
            self.scores[count] = 0
        self.paths.plant(most_tiles)
        while True:
            growth = self.paths.grow()
            if growth != GREW or budget < 0:
                return growth == FINISHED
            budget -= self.paths.grown
            spend(self.watch, self.paths.grown + 1)
            count = self.paths.word_count
            if goal == SCORE or goal == FIRST_PATHS:
                count = self.keep_new_words(count)
            count = self.keep_long_enough(count)
            if count < 0:
                return False
            if goal == EVERY_PATH or goal == COUNTS:
                budget += BUDGET_A_FIND * count
            if goal == COUNTS:
                self.tally(count)
            elif goal != SCORE:
                self.log_words(count)
            if goal == EVERY_PATH and self.log.count > most_logged:
                return True

    cdef inline void forget(self) noexcept nogil:
        cdef Py_ssize_t index
        for index in range(self.marked_count):
            self.counted[self.marked[index]] = 0
        self.marked_count = 0

    cdef inline int keep_new_words(self, int count) noexcept nogil:
        """Keep the first path of each word not seen before on its board; return how many."""
        cdef uint32_t* words = self.paths.words
        cdef const uint32_t* children = self.paths.children
        cdef const uint32_t* arrivals = self.paths.arrivals
        cdef const uint8_t* layer_of = self.board.layer_of
        cdef uint8_t* counted = self.counted
        cdef uint32_t* marked = self.marked
        cdef uint32_t path, node, before, bit
        cdef Py_ssize_t index, kept = 0, marked_count = self.marked_count
        for index in range(count):
            path = words[kept] = words[index]
            node = marked[marked_count] = children[path]
            before, bit = counted[node], 1 << layer_of[cell_of(arrivals[path])]
            counted[node] = before | bit
            kept, marked_count = kept + (before & bit == 0), marked_count + (before == 0)
        self.marked_count = marked_count
        return kept

    cdef inline int keep_long_enough(self, int count) noexcept nogil:
        """Likewise by length, and add up the points. -1 if a word is too long for its node."""
        cdef uint32_t* words = self.paths.words
        cdef const MaskNode* nodes = self.trie.nodes
        cdef const uint32_t* children = self.paths.children
        cdef const uint32_t* arrivals = self.paths.arrivals
        cdef const uint8_t* layer_of = self.board.layer_of
        cdef uint32_t path, length, min_length = self.log.scoring.min_length
        cdef Py_ssize_t index, kept = 0
        for index in range(count):
            path = words[kept] = words[index]
            length = nodes[children[path]].link & LONG
            if length == LONG:
                return -1
            kept += length >= min_length
            self.scores[layer_of[cell_of(arrivals[path])]] += self.points[length]
        return kept

    cdef inline void tally(self, int count) noexcept nogil:
        cdef const uint32_t* words = self.paths.words
        cdef const uint32_t* children = self.paths.children
        cdef int64_t* tallies = self.tallies
        cdef Py_ssize_t index, marked = self.marked_count
        cdef uint32_t node
        for index in range(count):
            node = self.marked[marked] = children[words[index]]
            marked += tallies[node] == 0
            tallies[node] += 1
        self.marked_count = marked

    cdef int log_words(self, int count) except -1 nogil:
        cdef const uint32_t* words = self.paths.words
        cdef const uint32_t* arrivals = self.paths.arrivals
        cdef const uint32_t* children = self.paths.children
        cdef const uint32_t* word_of = self.trie.words
        cdef uint32_t length, arrival, earlier
        cdef int index, path, at, tiles = 1
        for index in range(count):
            prefetch(word_of + children[words[index]])
        self.log.reserve(count, count * self.paths.tiles)
        cdef Find* finds = self.log.finds + self.log.count
        cdef uint8_t* moves = self.log.moves
        cdef int64_t first = self.log.move_count
        for index in range(count):
            path = words[index]
            while path >= self.paths.levels[tiles].end:
                tiles += 1
            arrival, moves[first + tiles - 1] = arrivals[path], NO_MOVE
            for at in range(tiles - 2, -1, -1):
                earlier = arrivals[path_of(arrival)]
                moves[first + at], arrival = self.move_by[(arrival - earlier) & 63], earlier
            length = self.trie.nodes[children[path]].link & LONG
            finds[index] = Find(
                word_of[children[path]], length, self.points[length],
                self.board.places[cell_of(arrival)], first,
            )
            first += tiles
        self.log.count, self.log.move_count = self.log.count + count, first
        self.log.score = self.scores[0]
        return 0
