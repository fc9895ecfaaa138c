"""What is known of each word on the board in hand: that it was met, how often, or its best points.

Each method is given how many of the path tree's `words` to read. Some keep only part of that list,
and return how many.
"""

cimport cython

from gridwords._kernels.core.runtime cimport address_of
from gridwords._kernels.core.scoring cimport letter_bonus, points_for_path, word_bonus, worth_of
from gridwords._kernels.breadth_first.tiles cimport TileSymbols
from gridwords._kernels.breadth_first.mask_trie cimport LONG, NO_SYMBOL
from gridwords._kernels.breadth_first.paths cimport EMPTY_PATH, MOST_PATHS, cell_of, path_of

import numpy as np

cdef int64_t LIFT = <int64_t>1 << 62  # added to the best points, so that no word's are 0


@cython.final
cdef class WordTallies(Arena):

    def __init__(self, PathTree paths not None, Py_ssize_t room):
        self.paths, self.room = paths, room  # for any trie of up to so many nodes
        self.seen = <uint8_t*>self.zeros(room, 1)
        self.marked = <uint32_t*>self.empty(room, sizeof(uint32_t))

    cdef int make_tallies(self) except -1:
        if self.by_node == NULL:
            self.points = <int64_t*>self.empty(MOST_PATHS, sizeof(int64_t))
            self.by_node = <int64_t*>self.zeros(self.room, sizeof(int64_t))
        return 0

    cdef int keep_new(self, int count) noexcept nogil:
        """Keep the first path of each word not met before on its board."""
        cdef uint32_t* words = self.paths.words
        cdef const uint32_t* children = self.paths.children
        cdef const uint32_t* arrivals = self.paths.arrivals
        cdef const uint8_t* layer_of = self.paths.board.layer_of
        cdef uint8_t* seen = self.seen
        cdef uint32_t* marked = self.marked
        cdef uint32_t path, place, before, bit, shift = 3 * (self.paths.board.layers > 1)
        cdef Py_ssize_t index, kept = 0, marked_count = self.count
        for index in range(count):
            path = words[kept] = words[index]
            place = children[path] << shift | layer_of[cell_of(arrivals[path])]
            before, bit = seen[place >> 3], 1 << (place & 7)
            marked[marked_count], seen[place >> 3] = place >> 3, before | bit
            kept, marked_count = kept + (before & bit == 0), marked_count + (before == 0)
        self.count = marked_count
        return kept

    cdef void forget_seen(self) noexcept nogil:
        cdef uint8_t* seen = self.seen
        cdef const uint32_t* marked = self.marked
        cdef Py_ssize_t index
        for index in range(self.count):
            seen[marked[index]] = 0
        self.count = 0

    cdef void tally(self, int count) noexcept nogil:
        cdef const uint32_t* words = self.paths.words
        cdef const uint32_t* children = self.paths.children
        cdef int64_t* by_node = self.by_node
        cdef Py_ssize_t index, marked_count = self.count
        cdef uint32_t node
        for index in range(count):
            node = self.marked[marked_count] = children[words[index]]
            marked_count += by_node[node] == 0
            by_node[node] += 1
        self.count = marked_count

    cdef take_counts(self, const uint32_t* word_of):
        """The words tallied since the last call, and their counts."""
        words, counts = np.empty(self.count, np.uint32), np.empty(self.count, np.int64)
        cdef uint32_t* word = <uint32_t*>address_of(words)
        cdef int64_t* count = <int64_t*>address_of(counts)
        cdef Py_ssize_t index
        cdef uint32_t node
        with nogil:
            for index in range(self.count):
                node = self.marked[index]
                word[index], count[index], self.by_node[node] = word_of[node], self.by_node[node], 0
        self.count = 0
        return words, counts

    cdef void score_each(self, int count, Scoring scoring, const uint8_t* bonuses) noexcept nogil:
        """Write each path's `points`."""
        cdef uint32_t path, length
        cdef int index
        for index in range(count):
            path = self.paths.words[index]
            length = self.paths.nodes[self.paths.children[path]].link & LONG
            self.points[index] = points_for_path(scoring, length, worth(self.paths, path, bonuses))

    cdef int keep_best(self, int count) noexcept nogil:
        """After `score_each`, keep the paths that score more than their words have so far."""
        cdef uint32_t* words = self.paths.words
        cdef uint32_t path, node
        cdef int index, kept = 0
        cdef int64_t points, before
        for index in range(count):
            path = words[kept] = words[index]
            node = self.marked[self.count] = self.paths.children[path]
            points = self.points[kept] = self.points[index]
            before = self.by_node[node]
            self.by_node[node] = max(before, points + LIFT)
            kept, self.count = kept + (points + LIFT > before), self.count + (before == 0)
        return kept

    cdef bint take_best(self, Scoring scoring, Stats* stats) noexcept nogil:
        """Sum up the best points and forget them. False if a word has too many."""
        cdef bint is_within = True
        cdef Py_ssize_t index
        cdef uint32_t node
        stats[0] = Stats(0, self.count, 0)
        for index in range(self.count):
            node = self.marked[index]
            is_within &= self.by_node[node] - LIFT <= scoring.most
            stats.score += self.by_node[node] - LIFT
            stats.longest = max(stats.longest, self.paths.nodes[node].link & LONG)
            self.by_node[node] = 0
        self.count = 0
        return is_within


cdef inline double worth(PathTree paths, uint32_t path, const uint8_t* bonuses) noexcept nogil:
    cdef const TileSymbols* tile
    cdef int64_t value, letters = 0
    cdef double multiplier = 1
    cdef uint32_t cell
    cdef uint8_t bonus
    while path != EMPTY_PATH:
        cell = cell_of(paths.arrivals[path])
        tile, bonus = paths.board.tiles[cell], bonuses[paths.board.places[cell]]
        value = paths.values[path] if tile.symbol == NO_SYMBOL else tile.values[tile.symbol]
        letters += value * letter_bonus(bonus)
        multiplier *= word_bonus(bonus)
        path = path_of(paths.arrivals[path])
    return worth_of(letters, multiplier)
