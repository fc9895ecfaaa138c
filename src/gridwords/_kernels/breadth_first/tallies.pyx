"""What is known of each word on the board in hand: that it was met, how often, or its best points.

The methods read the `words` that the path tree has just listed. Some keep only part of that list.
"""

cimport cython

from gridwords._kernels.core.runtime cimport ANY_SYMBOL, Paths, address_of
from gridwords._kernels.core.scoring cimport letter_bonus, points_for_path, word_bonus, worth_of
from gridwords._kernels.breadth_first.board cimport place_of, tile_at
from gridwords._kernels.core.mask_trie cimport LONG, has_twin, length_in
from gridwords._kernels.breadth_first.paths cimport EMPTY_PATH, MOST_PATHS
from gridwords._kernels.breadth_first.tiles cimport TileSymbols

import numpy as np

cdef int64_t LIFT = <int64_t>1 << 62  # added to the best points, so that no word's are 0


@cython.final
cdef class WordTallies(Arena):

    def __init__(self, PathTree tree not None, Py_ssize_t room):
        self.tree, self.room = tree, room  # for any trie of up to so many nodes
        self.seen = <uint8_t*>self.zeros(room, 1)
        self.marked = <uint32_t*>self.empty(room, sizeof(uint32_t))

    cdef int make_tallies(self) except -1:
        if self.by_node == NULL:
            self.points = <int64_t*>self.empty(MOST_PATHS, sizeof(int64_t))
            self.by_node = <int64_t*>self.zeros(self.room, sizeof(int64_t))
        return 0

    cdef void keep_new(self) noexcept nogil:
        """Keep the first path of each word not met before on its board."""
        cdef Paths paths = self.tree.paths
        cdef uint8_t* seen = self.seen
        cdef uint32_t* marked = self.marked
        cdef uint32_t path, node, before, bit = 1, layer_shift = self.tree.board.layer_shift
        cdef bint has_layers = self.tree.board.layers > 1
        cdef Py_ssize_t index, kept = 0, count = self.count
        for index in range(paths.word_count):  # always write, and keep only what counts
            path = paths.words[kept] = paths.words[index]
            node = marked[count] = paths.nodes[path]
            if has_layers:
                bit = 1 << (paths.cells[path] >> layer_shift)
            before = seen[node]
            seen[node] = before | bit
            kept, count = kept + (before & bit == 0), count + (before == 0)
        self.tree.paths.word_count, self.count = kept, count

    cdef void forget_seen(self) noexcept nogil:
        cdef uint8_t* seen = self.seen
        cdef const uint32_t* marked = self.marked
        cdef Py_ssize_t index
        for index in range(self.count):
            seen[marked[index]] = 0
        self.count = 0

    cdef object take_unseen(self, const Trie* trie):
        """Forget the words that were met, and give a flag for each key that was not."""
        is_unseen = np.ones(trie.key_count, bool)
        cdef uint8_t* flags = <uint8_t*>address_of(is_unseen)
        cdef bint may_have_twins = trie.is_anchored or trie.longest == LONG
        cdef Py_ssize_t index
        cdef uint32_t key
        for index in range(self.count):
            key = trie.key_of[self.marked[index]]
            flags[key] = False
            while may_have_twins and has_twin(trie, key):
                key += 1
                flags[key] = False
        self.forget_seen()
        return is_unseen

    cdef void add_up(
        self, Stats* stats, const Trie* trie, const int64_t* by_length, const int64_t* by_word
    ) noexcept nogil:
        """After `keep_new`, into each layer's stats. Points go by word if there are those."""
        cdef Paths paths = self.tree.paths
        cdef uint32_t node, length, layer_shift = self.tree.board.layer_shift
        cdef Stats* own
        cdef Py_ssize_t index
        for index in range(paths.word_count):
            node = paths.nodes[paths.words[index]]
            length = length_in(paths.trie[node])
            own = stats + (paths.cells[paths.words[index]] >> layer_shift)
            own.score += by_word[trie.key_of[node]] if by_word else by_length[length]
            own.words, own.longest = own.words + 1, max(own.longest, length)

    cdef void tally(self) noexcept nogil:
        cdef Paths paths = self.tree.paths
        cdef int64_t* by_node = self.by_node
        cdef uint32_t* marked = self.marked
        cdef Py_ssize_t index, count = self.count
        cdef uint32_t node
        for index in range(paths.word_count):
            node = marked[count] = paths.nodes[paths.words[index]]
            count += by_node[node] == 0
            by_node[node] += 1
        self.count = count

    cdef take_counts(self, const Trie* trie):
        """The words of a whole list that were tallied since the last call, and their counts."""
        words, counts = np.empty(self.count, np.uint32), np.empty(self.count, np.int64)
        cdef uint32_t* word = <uint32_t*>address_of(words)
        cdef int64_t* count = <int64_t*>address_of(counts)
        cdef Py_ssize_t index
        cdef uint32_t node
        with nogil:
            for index in range(self.count):
                node = self.marked[index]
                word[index], count[index] = trie.key_of[node], self.by_node[node]
                self.by_node[node] = 0
        self.count = 0
        return words, counts

    cdef void score_each(self, Scoring scoring, const uint8_t* bonuses) noexcept nogil:
        """Write each path's `points`."""
        cdef Paths paths = self.tree.paths
        cdef uint32_t path, length
        cdef Py_ssize_t index
        for index in range(paths.word_count):
            path = paths.words[index]
            length = length_in(paths.trie[paths.nodes[path]])
            self.points[index] = points_for_path(scoring, length, worth(self.tree, path, bonuses))

    cdef void keep_best(self) noexcept nogil:
        """After `score_each`, keep the paths that score more than their words have so far."""
        cdef Paths paths = self.tree.paths
        cdef uint32_t path, node
        cdef Py_ssize_t index, kept = 0
        cdef int64_t points, before
        for index in range(paths.word_count):
            path = paths.words[kept] = paths.words[index]
            node = self.marked[self.count] = paths.nodes[path]
            points = self.points[kept] = self.points[index]
            before = self.by_node[node]
            self.by_node[node] = max(before, points + LIFT)
            kept, self.count = kept + (points + LIFT > before), self.count + (before == 0)
        self.tree.paths.word_count = kept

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
            stats.longest = max(stats.longest, length_in(self.tree.paths.trie[node]))
            self.by_node[node] = 0
        self.count = 0
        return is_within


cdef inline double worth(PathTree tree, uint32_t path, const uint8_t* bonuses) noexcept nogil:
    cdef const TileSymbols* tile
    cdef int64_t value, letters = 0
    cdef double multiplier = 1
    cdef uint32_t cell
    cdef uint8_t bonus
    while path != EMPTY_PATH:
        cell = tree.paths.cells[path]
        tile, bonus = tile_at(tree.board, cell), bonuses[place_of(tree.board, cell)]
        value = tree.values[path] if tile.symbol == ANY_SYMBOL else tile.values[tile.symbol]
        letters += value * letter_bonus(bonus)
        multiplier *= word_bonus(bonus)
        path = tree.paths.origins[path] >> 3
    return worth_of(letters, multiplier)
