"""Scores, logs or counts the words on a small board or a chunk, unless its paths are too many."""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t
from libc.string cimport memset

from gridwords._kernels.core.match_log cimport Match, MatchLog, Stats
from gridwords._kernels.core.moves cimport NO_MOVE, Moves
from gridwords._kernels.core.runtime cimport StopCheck, address_of, prefetch, count_steps
from gridwords._kernels.core.scoring cimport Scoring, points_for
from gridwords._kernels.breadth_first.board cimport PaddedBoard
from gridwords._kernels.breadth_first.tiles cimport EncodedTiles
from gridwords._kernels.breadth_first.tallies cimport WordTallies
from gridwords._kernels.breadth_first.mask_trie cimport LONG, MaskNode, MaskTrie
from gridwords._kernels.breadth_first.paths cimport (
    FINISHED, GREW, MOST_TILES, Growth, PathTree, cell_of, path_of
)

MOST_PATH_TILES = MOST_TILES

cdef enum:
    # A board's budget is a number of paths: about what another kernel would cost.
    BUDGET = 1 << 13
    BUDGET_PER_CELL = 16
    BUDGET_PER_WORD = 48
    # Where every path is wanted, only the tracer could take over, so the budget is larger.
    BUDGET_PER_MATCH = 256
    CELLS_PER_TRACE = 32  # each word adds a path for this many cells
    LEAST_SHARED = 1024  # and so many words, which share few prefixes, add one for each cell
    KEPT_NODES = 1 << 20  # larger tallies are not kept for a small trie

cdef enum Mode:
    SCORES
    FIRST_PATHS
    BEST_SCORE  # this and the rest want every path
    BEST_PATHS
    EVERY_PATH
    COUNTS


@cython.final
cdef class BreadthFirstSearch:
    """One thread's scratch, for any list. Boards are contiguous tile numbers, and bonuses a byte
    for each of a board's cells. A method gives None if it gives up. Those that take an `interior`,
    a window, meet only the paths that start there and have up to `most_tiles`."""

    cdef WordTallies tallies
    cdef MaskTrie trie
    cdef PathTree paths
    cdef PaddedBoard board
    cdef MatchLog log
    cdef StopCheck stop_check
    cdef int64_t points[LONG + 1]  # by length
    cdef uint8_t move_by[64]  # by what it adds to a cell, modulo 64
    cdef Stats* stats  # for the modes that need them, like the rest
    cdef bint is_score_enough
    cdef const int64_t* by_word  # points, in the place of those by length
    cdef const uint8_t* bonuses
    cdef Py_ssize_t most_logged

    def __init__(self):
        self.paths, self.log = PathTree(), MatchLog(None, b"")
        self.tallies = WordTallies(self.paths, 1)

    @property
    def was_cut(self):
        """Whether the last search left out longer paths."""
        return self.paths.was_cut

    def prepare(self, MaskTrie trie not None, shape, Moves moves, Scoring scoring, check):
        """Turn to a list, to boards of one shape, and to some rules. `check` may raise."""
        cdef int index, rows = shape[0], columns = shape[1]
        self.trie, self.stop_check = trie, StopCheck(check)
        self.paths.nodes, self.paths.dead_end = trie.nodes, trie.dead_end
        if not self.tallies.room // 4 - KEPT_NODES <= trie.size <= self.tallies.room:
            self.tallies = WordTallies(self.paths, trie.size)
        board = self.board
        if board is None or board.rows != rows or board.columns != columns or board.moves != moves:
            self.board = self.paths.board = PaddedBoard(rows, columns, moves)
            for index in range(8):
                self.move_by[self.board.layout.offsets[index] & 63] = index
        if scoring is not self.log.scoring:
            self.log.scoring = scoring
            for index in range(LONG + 1):
                self.points[index] = points_for(scoring, index)

    def solve(self, numbers, EncodedTiles tiles not None):
        """The fields of a `Matches`."""
        is_done = self.search_interior(numbers, tiles, None, FIRST_PATHS, MOST_TILES)
        self.tallies.forget_seen()
        return self.take_matches(is_done and not self.paths.was_cut)

    def best(self, numbers, EncodedTiles tiles not None, interior, int most_tiles, bonuses):
        """Likewise, with better and better paths of each word."""
        cdef Stats unread
        self.use_bonuses(bonuses)
        is_done = self.search_interior(numbers, tiles, interior, BEST_PATHS, most_tiles)
        self.tallies.take_best(self.log.scoring, &unread)
        return self.take_matches(is_done)

    def list_paths(
        self, numbers, EncodedTiles tiles not None, interior, int most_tiles, bonuses, most
    ):
        """Likewise with all paths, each with its own points if there are `bonuses`. It stops once
        it has over `most`."""
        self.use_bonuses(bonuses)
        self.most_logged = most
        is_done = self.search_interior(numbers, tiles, interior, EVERY_PATH, most_tiles)
        return self.take_matches(is_done)

    def count(self, numbers, EncodedTiles tiles not None, interior, int most_tiles):
        """The words that have paths, and how many each has."""
        self.tallies.make_tallies()
        is_done = self.search_interior(numbers, tiles, interior, COUNTS, most_tiles)
        counts, self.trie = self.tallies.take_counts(self.trie.words), None
        return counts if is_done else None

    def score_batch(
        self, boards, EncodedTiles tiles not None, by_word, bonuses, stats, bint is_score_enough,
        uint8_t[::1] done,
    ):
        """Write each board's stats, and whether it is done. Words score their best paths if there
        are `bonuses`, else their points `by_word` if there are those."""
        cdef const uint8_t* numbers = <uint8_t*>address_of(boards)
        cdef Stats* all_stats = <Stats*>address_of(stats)
        cdef Py_ssize_t first = 0, size = self.board.rows * self.board.columns * boards.itemsize
        cdef int layers = 1, itemsize = boards.itemsize
        cdef Mode mode = SCORES if bonuses is None else BEST_SCORE
        cdef bint is_done
        self.is_score_enough = is_score_enough
        self.by_word = NULL if by_word is None else <int64_t*>address_of(by_word)
        self.use_bonuses(bonuses)
        with nogil:
            while first < done.shape[0]:
                if mode == SCORES:
                    layers = min(self.board.layers, done.shape[0] - first)
                self.stats = <Stats*>memset(all_stats + first, 0, layers * sizeof(Stats))
                self.board.load(numbers + first * size, itemsize, layers, tiles)
                self.board.start_in(0, layers * self.board.rows, 0, self.board.columns)
                is_done = self.search(mode, MOST_TILES) and not self.paths.was_cut
                if mode == SCORES:
                    self.tallies.forget_seen()
                else:
                    is_done &= self.tallies.take_best(self.log.scoring, self.stats)
                memset(&done[first], is_done, layers)
                first += layers
        self.trie = None

    cdef int use_bonuses(self, bonuses) except -1:
        self.bonuses = NULL if bonuses is None else <uint8_t*>address_of(bonuses)
        return 0 if bonuses is None else self.tallies.make_tallies()

    cdef take_matches(self, bint is_done):
        """Nodes become words only now, so that the search never waits for that table."""
        cdef Match* matches = self.log.matches
        cdef const uint32_t* word_of = self.trie.words
        cdef Py_ssize_t index
        for index in range(self.log.count):
            matches[index].word = word_of[matches[index].word]
        self.trie = None  # scratch outlives a search, but must not keep its list alive
        return self.log.take() if is_done else None

    cdef int search_interior(
        self, numbers, EncodedTiles tiles, interior, Mode mode, int most_tiles
    ) except -1:
        cdef const void* data = address_of(numbers)
        cdef int itemsize = numbers.itemsize
        cdef int top = 0, bottom = self.board.rows, left = 0, right = self.board.columns
        if interior is not None:
            top, bottom = interior[0].start, interior[0].stop
            left, right = interior[1].start, interior[1].stop
        with nogil:
            self.log.clear()
            self.board.load(data, itemsize, 1, tiles)
            self.board.start_in(top, bottom, left, right)
            return self.search(mode, most_tiles)

    cdef int search(self, Mode mode, int most_tiles) except -1 nogil:
        """Go over the board in hand, and say whether that was done within the budget."""
        cdef int64_t cells = self.board.start_count, words = self.trie.word_count
        cdef int64_t budget = BUDGET + BUDGET_PER_CELL * cells + BUDGET_PER_WORD * words
        cdef bint is_valued = BEST_SCORE <= mode <= EVERY_PATH and self.bonuses != NULL
        cdef Growth growth
        cdef int count
        if mode >= BEST_SCORE:
            budget += cells * (words // CELLS_PER_TRACE + min(words, <int64_t>LEAST_SHARED))
        self.paths.reset(most_tiles)
        while True:
            growth = self.paths.grow()
            if growth != GREW or budget < 0:
                return growth == FINISHED
            budget -= self.paths.grown
            count_steps(self.stop_check, self.paths.grown + 1)
            count = self.paths.word_count
            if mode < BEST_SCORE:
                count = self.tallies.keep_new(count)
            count = self.keep_long_enough(count)
            if count < 0:
                return False
            if is_valued:
                self.tallies.score_each(count, self.log.scoring, self.bonuses)
            if mode == BEST_SCORE or mode == BEST_PATHS:
                count = self.tallies.keep_best(count)
            if mode >= BEST_SCORE:
                budget += BUDGET_PER_MATCH * count
            if mode == SCORES:
                self.add_up(count)
            elif mode == COUNTS:
                self.tallies.tally(count)
            elif mode != BEST_SCORE:
                self.log_words(count, self.tallies.points if is_valued else NULL)
            if mode == EVERY_PATH and self.log.count > self.most_logged:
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
        """With their `points`, or else those of their lengths; as nodes, until `take_matches`."""
        cdef const uint32_t* words = self.paths.words
        cdef const uint32_t* arrivals = self.paths.arrivals
        cdef const uint32_t* children = self.paths.children
        cdef const uint32_t* word_of = self.trie.words
        cdef uint32_t length, arrival, earlier
        cdef int index, path, at, tiles = 1
        self.log.reserve(count, count * self.paths.tiles)
        cdef Match* matches = self.log.matches + self.log.count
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
            matches[index] = Match(
                children[path], length, points[index] if points else self.points[length],
                self.board.places[cell_of(arrival)], first,
            )
            first, score = first + tiles, score + matches[index].points
        self.log.count, self.log.move_count = self.log.count + count, first
        self.log.score = score
        return 0
