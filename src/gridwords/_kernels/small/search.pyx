"""Scores, logs or counts the words on a small board, unless its paths are too many or too long."""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t
from libc.string cimport memset

from gridwords._kernels.core.find_log cimport Find, FindLog, Stats
from gridwords._kernels.core.moves cimport NO_MOVE, Moves
from gridwords._kernels.core.runtime cimport Watch, address_of, prefetch, spend
from gridwords._kernels.core.scoring cimport Scoring, points_for
from gridwords._kernels.small.board cimport SmallBoard
from gridwords._kernels.small.faces cimport Faces
from gridwords._kernels.small.marks cimport Marks
from gridwords._kernels.small.mask_trie cimport LONG, MaskNode, MaskTrie
from gridwords._kernels.small.paths cimport (
    FINISHED, GREW, MOST_TILES, Growth, PathTree, cell_of, path_of
)

cdef enum:
    BUDGET = 1 << 13  # paths on a board, with the next two; about what another kernel would cost
    BUDGET_A_CELL = 16
    BUDGET_A_WORD = 48
    BUDGET_A_FIND = 256  # earned where every path is wanted, which only the tracer could give
    CELLS_A_TRACE = 32  # there, each word also adds a path for this many cells
    LEAST_SHARED = 1024  # and up to so many words, which share few prefixes, add one for each cell

cdef enum Goal:
    SCORES
    FIRST_PATHS
    BEST_SCORE  # this and the rest want every path
    BEST_PATHS
    EVERY_PATH
    COUNTS


@cython.final
cdef class SmallSearch:
    """One thread's scratch for one list. Boards are contiguous tile numbers, and bonuses a byte
    for each of a board's cells. A method gives False or None if it gives up."""

    cdef readonly Marks marks
    cdef MaskTrie trie
    cdef PathTree paths
    cdef SmallBoard board
    cdef FindLog log
    cdef Watch watch
    cdef Py_ssize_t words  # in the list
    cdef int64_t points[LONG + 1]  # by length
    cdef uint8_t move_by[64]  # by what it adds to a cell, modulo 64
    cdef Stats* stats  # for the goals that need them, like the rest
    cdef bint is_score_enough
    cdef const int64_t* by_word  # points, in the place of those by length
    cdef const uint8_t* bonuses
    cdef Py_ssize_t most_logged

    def __init__(self, MaskTrie trie not None, lengths):
        self.trie, self.paths, self.log = trie, PathTree(), FindLog(None, lengths)
        self.paths.nodes, self.words = trie.nodes, len(lengths)
        self.marks = Marks(trie, self.paths, self.words)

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
        """The fields of a `Finds`."""
        is_done = self.search_core(numbers, faces, None, FIRST_PATHS, MOST_TILES)
        self.marks.forget_seen()
        return self.take_finds() if is_done else None

    def best(self, numbers, Faces faces not None, core, int most_tiles, bonuses):
        """Likewise, with better and better paths of each word, of those that start in a window."""
        cdef Stats unread
        self.marks.make_tallies()
        self.bonuses = <uint8_t*>address_of(bonuses)
        is_done = self.search_core(numbers, faces, core, BEST_PATHS, most_tiles)
        self.marks.take_best(self.log.scoring, &unread)
        return self.take_finds() if is_done else None

    def list_paths(self, numbers, Faces faces not None, core, int most_tiles, Py_ssize_t most):
        """Likewise, with all those paths. It stops once it has over `most`."""
        self.most_logged = most
        is_done = self.search_core(numbers, faces, core, EVERY_PATH, most_tiles)
        return self.take_finds() if is_done else None

    def count(self, numbers, Faces faces not None, core, int most_tiles):
        """Add those paths to the counts in `marks`."""
        self.marks.make_tallies()
        return self.search_core(numbers, faces, core, COUNTS, most_tiles)

    def score_stack(
        self, boards, Faces faces not None, by_word, bonuses, stats, bint is_score_enough,
        uint8_t[::1] done,
    ):
        """Write each board's stats, and whether it is done. Words score their best paths if there
        are `bonuses`, else their points `by_word` if there are those."""
        cdef const uint8_t* numbers = <uint8_t*>address_of(boards)
        cdef Stats* all_stats = <Stats*>address_of(stats)
        cdef Py_ssize_t first = 0, size = self.board.rows * self.board.columns * boards.itemsize
        cdef int layers = 1, itemsize = boards.itemsize
        cdef Goal goal = SCORES if bonuses is None else BEST_SCORE
        cdef bint is_done
        self.is_score_enough = is_score_enough
        self.by_word = NULL if by_word is None else <int64_t*>address_of(by_word)
        if bonuses is not None:
            self.marks.make_tallies()
            self.bonuses = <uint8_t*>address_of(bonuses)
        with nogil:
            while first < done.shape[0]:
                if goal == SCORES:
                    layers = min(self.board.layers, done.shape[0] - first)
                self.stats = <Stats*>memset(all_stats + first, 0, layers * sizeof(Stats))
                self.board.load(numbers + first * size, itemsize, layers, faces)
                self.board.start_in(0, layers * self.board.rows, 0, self.board.columns)
                is_done = self.search(goal, MOST_TILES)
                if goal == SCORES:
                    self.marks.forget_seen()
                else:
                    is_done &= self.marks.take_best(self.log.scoring, self.stats)
                memset(&done[first], is_done, layers)
                first += layers

    cdef take_finds(self):
        """Nodes become words only now, so that the search never waits for that table."""
        cdef Find* finds = self.log.finds
        cdef const uint32_t* word_of = self.trie.words
        cdef Py_ssize_t index
        for index in range(self.log.count):
            finds[index].word = word_of[finds[index].word]
        return self.log.take()

    cdef int search_core(self, numbers, Faces faces, core, Goal goal, int most_tiles) except -1:
        cdef const void* data = address_of(numbers)
        cdef int itemsize = numbers.itemsize
        cdef int top = 0, bottom = self.board.rows, left = 0, right = self.board.columns
        if core is not None:
            top, bottom, left, right = core[0].start, core[0].stop, core[1].start, core[1].stop
        with nogil:
            self.log.clear()
            self.board.load(data, itemsize, 1, faces)
            self.board.start_in(top, bottom, left, right)
            return self.search(goal, most_tiles)

    cdef int search(self, Goal goal, int most_tiles) except -1 nogil:
        """Go over the board in hand, and say whether that was done within the budget."""
        cdef int64_t cells = self.board.start_count, words = self.words
        cdef int64_t budget = BUDGET + BUDGET_A_CELL * cells + BUDGET_A_WORD * words
        cdef Growth growth
        cdef int count
        if goal >= BEST_SCORE:
            budget += cells * (words // CELLS_A_TRACE + min(words, <int64_t>LEAST_SHARED))
        self.paths.plant(most_tiles)
        while True:
            growth = self.paths.grow()
            if growth != GREW or budget < 0:
                return growth == FINISHED
            budget -= self.paths.grown
            spend(self.watch, self.paths.grown + 1)
            count = self.paths.word_count
            if goal < BEST_SCORE:
                count = self.marks.keep_new(count)
            count = self.keep_long_enough(count)
            if count < 0:
                return False
            if goal == BEST_SCORE or goal == BEST_PATHS:
                count = self.marks.keep_best(count, self.log.scoring, self.bonuses)
            if goal >= BEST_SCORE:
                budget += BUDGET_A_FIND * count
            if goal == SCORES:
                self.add_up(count)
            elif goal == COUNTS:
                self.marks.tally(count)
            elif goal != BEST_SCORE:
                self.log_words(count, self.marks.points if goal == BEST_PATHS else NULL)
            if goal == EVERY_PATH and self.log.count > self.most_logged:
                return True

    cdef inline int keep_long_enough(self, int count) noexcept nogil:
        """Of the path tree's words, and return how many. -1 if one is too long for its node."""
        cdef uint32_t* words = self.paths.words
        cdef const MaskNode* nodes = self.trie.nodes
        cdef const uint32_t* children = self.paths.children
        cdef uint32_t path, length, min_length = self.log.scoring.min_length
        cdef Py_ssize_t index, kept = 0
        if self.trie.shortest >= min_length and not self.trie.has_long_words:
            return count
        for index in range(count):
            path = words[kept] = words[index]
            length = nodes[children[path]].link & LONG
            if length == LONG:
                return -1
            kept += length >= min_length
        return kept

    cdef inline void add_up(self, int count) noexcept nogil:
        cdef const uint32_t* words = self.paths.words
        cdef const uint32_t* children = self.paths.children
        cdef const uint32_t* arrivals = self.paths.arrivals
        cdef const MaskNode* nodes = self.trie.nodes
        cdef const uint8_t* layer_of = self.board.layer_of
        cdef const int64_t* by_word = self.by_word
        cdef uint32_t node, length
        cdef Stats* stats
        cdef int index
        for index in range(count):
            node = children[words[index]]
            length = nodes[node].link & LONG
            stats = self.stats + layer_of[cell_of(arrivals[words[index]])]
            stats.score += by_word[self.trie.words[node]] if by_word else self.points[length]
            if not self.is_score_enough:
                stats.words, stats.longest = stats.words + 1, max(stats.longest, length)

    cdef int log_words(self, int count, const int64_t* points) except -1 nogil:
        """With their `points`, or else those of their lengths; as nodes, until `take_finds`."""
        cdef const uint32_t* words = self.paths.words
        cdef const uint32_t* arrivals = self.paths.arrivals
        cdef const uint32_t* children = self.paths.children
        cdef const uint32_t* word_of = self.trie.words
        cdef uint32_t length, arrival, earlier
        cdef int index, path, at, tiles = 1
        self.log.reserve(count, count * self.paths.tiles)
        cdef Find* finds = self.log.finds + self.log.count
        cdef uint8_t* moves = self.log.moves
        cdef int64_t first = self.log.move_count, score = self.log.score
        for index in range(count):
            path = words[index]
            while path >= self.paths.levels[tiles].end:
                tiles += 1
            arrival, moves[first + tiles - 1] = arrivals[path], NO_MOVE
            for at in range(tiles - 2, -1, -1):
                earlier = arrivals[path_of(arrival)]
                moves[first + at], arrival = self.move_by[(arrival - earlier) & 63], earlier
            length = self.trie.nodes[children[path]].link & LONG
            prefetch(word_of + children[path])
            finds[index] = Find(
                children[path], length, points[index] if points else self.points[length],
                self.board.places[cell_of(arrival)], first,
            )
            first, score = first + tiles, score + finds[index].points
        self.log.count, self.log.move_count = self.log.count + count, first
        self.log.score = score
        return 0
