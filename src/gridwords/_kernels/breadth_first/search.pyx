"""Scores, logs or counts the words on a board or a chunk, unless its paths are too many.

A search has a budget of paths: about what the tracer would cost. One that wants a single path of
each word drops the found words from its trie whenever that pays. It can also start a batch again,
and if it gives up, it keeps what it has found.
"""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t
from libc.string cimport memset

from gridwords._kernels.core.match_log cimport Stats
from gridwords._kernels.core.moves cimport Moves
from gridwords._kernels.core.runtime cimport (
    ANY_SYMBOL, Arena, Paths, StopCheck, address_of, count_bits, count_steps, lowest_bit
)
from gridwords._kernels.core.scoring cimport Scoring
from gridwords._kernels.core.trie cimport ROOT
from gridwords._kernels.breadth_first.board cimport MOST_LAYERS, PaddedBoard
from gridwords._kernels.core.mask_trie cimport (
    LONG, MaskTrie, Trie, has_twin, length_in, symbols_in
)
from gridwords._kernels.breadth_first.paths cimport FINISHED, GREW, OUT_OF_ROOM, Growth, PathTree
from gridwords._kernels.breadth_first.recorder cimport Recorder
from gridwords._kernels.breadth_first.tallies cimport WordTallies
from gridwords._kernels.breadth_first.tiny cimport TinySearch, suits_tiny_search

import numpy as np

cdef enum:
    FIRST_BATCH = 32  # of starts; later ones are sized to grow about so many paths:
    BATCH_PATHS = 16_000
    BUDGET_PER_KEY = 48
    BUDGET_PER_START = 16
    BUDGET_PER_TRY = 8  # the tracer would try each key on each start that has its first letter
    BUDGET_OF_ONE_START = 200  # for each node
    # Where every path is wanted, the tracer cannot stop at a word's first.
    BUDGET_PER_MATCH = 256
    SPARES_TO_FIRST_MATCH = 16  # the shorter paths may fill the tree before any ends a word
    CELLS_PER_TRACE = 32  # each word adds a path for this many cells
    LEAST_SHARED = 1024  # and so many words, which share few prefixes, add one for each cell
    PRUNING_COST = 3  # for each node, in paths
    LEAST_NODES = 1 << 16  # that tallies have room for, so that they are seldom made anew
    KEPT_NODES = 1 << 20  # larger tallies are not kept for a small trie

# Paths multiply where a path that spells part of a word can go on in this many ways, on average.
cdef double MULTIPLYING = 1.15

cdef enum Mode:
    FIRST_PATHS
    SCORES
    BEST_SCORE  # this and the rest want every path
    BEST_PATHS
    EVERY_PATH
    COUNTS


@cython.final
cdef class BreadthFirstSearch:
    """One thread's scratch, for any list and any board. Bonuses are a byte for each cell.

    Each search also gives the words that it left to the tracer, or None if there are none. Those
    that want every path give only None if they give up."""

    cdef PathTree tree
    cdef WordTallies tallies
    cdef Recorder recorder
    cdef const Trie* trie  # the one in hand
    cdef list tries  # those that were given
    cdef Py_ssize_t place  # of the one in hand among those
    cdef StopCheck stop_check
    cdef Moves moves
    cdef Mode mode
    cdef int64_t spare_paths, budget, budget_per_start
    cdef Py_ssize_t found  # keys of the trie in hand
    cdef object is_left  # by key of that trie: whether its cut end was reached; None if none was
    cdef uint8_t* left_flags
    cdef list left_words
    cdef const uint8_t* bonuses  # for the modes that need them, like the rest
    cdef const int64_t* by_word  # points, in the place of those by length
    cdef Stats stats[MOST_LAYERS]
    cdef Py_ssize_t most_logged

    def __init__(self):
        self.tree, self.left_words = PathTree(), []
        self.tallies, self.recorder = WordTallies(self.tree, 1), Recorder(self.tree)

    @property
    def work(self):
        """What the last search took, in paths."""
        return self.tree.work

    def prepare(self, Moves moves, Scoring scoring, int64_t spare_paths, check):
        """Before each search. Every budget has `spare_paths` more; and `check` may raise."""
        self.moves, self.spare_paths, self.stop_check = moves, spare_paths, StopCheck(check)
        self.recorder.use(scoring)
        self.recorder.log.clear()
        self.tree.work = 0

    def first_paths(self, PaddedBoard board not None, tries):
        """The fields of a `Matches` with one path of each word of some tries."""
        cdef Arena scratch = Arena()
        cdef Py_ssize_t place, count = len(tries)
        cdef const Trie** each = <const Trie**>scratch.empty(count, sizeof(Trie*))
        self.begin(board, tries, FIRST_PATHS, None)
        for place in range(count):
            each[place] = &(<MaskTrie>self.tries[place]).trie
        with nogil:  # once for all, since threads would queue for the GIL between small tries
            for place in range(count):
                self.use(each[place], place)
                if not self.search():
                    self.give_up()
                self.tallies.forget_seen()
        left = self.end()
        return self.recorder.log.take(), left

    def best_paths(self, PaddedBoard board not None, MaskTrie trie not None, bonuses):
        """Likewise, with better and better paths of each word."""
        cdef Stats unread
        self.begin(board, [trie], BEST_PATHS, bonuses)
        is_done = self.search_all()
        self.tallies.take_best(self.recorder.log.scoring, &unread)
        left = self.end()
        return (self.recorder.log.take(), left) if is_done else None

    def all_paths(self, PaddedBoard board not None, MaskTrie trie not None, bonuses, most):
        """Likewise with all paths, each with its own points if there are `bonuses`. It stops once
        it has over `most`."""
        self.begin(board, [trie], EVERY_PATH, bonuses)
        self.most_logged = most
        is_done = self.search_all() or self.recorder.log.count > most
        left = self.end()
        return (self.recorder.log.take(), left) if is_done else None

    def counts(self, PaddedBoard board not None, MaskTrie trie not None):
        """The words that have paths, and how many each has."""
        self.begin(board, [trie], COUNTS, None)
        is_done = self.search_all()
        counts, left = self.tallies.take_counts(self.trie), self.end()
        return (counts, left) if is_done else None

    def scores_of(
        self, PaddedBoard boards not None, MaskTrie trie not None, by_word, bonuses, stats,
        bint has_marks, uint8_t[::1] done,
    ):
        """Write each board's stats, and whether it is done. Words score their best paths if there
        are `bonuses`, else their points `by_word` if there are those."""
        cdef Stats* all_stats = <Stats*>address_of(stats)
        cdef Py_ssize_t in_hand[MOST_LAYERS]
        cdef Py_ssize_t layer, count, board = 0
        cdef TinySearch tiny = None
        self.begin(boards, [trie], SCORES if bonuses is None else BEST_SCORE, bonuses)
        self.by_word = NULL if by_word is None else <int64_t*>address_of(by_word)
        self.use(&trie.trie, 0)
        if bonuses is not None:
            boards.layers = 1
        elif by_word is None and not has_marks and suits_tiny_search(boards, self.moves):
            tiny = TinySearch(boards, self.moves, self.recorder.log.scoring, self.tallies)
        with nogil:
            if tiny is not None:
                tiny.score_all(all_stats, &done[0], done.shape[0], self.stop_check)
            while board < done.shape[0]:
                count = 0
                while board < done.shape[0] and count < boards.layers:
                    in_hand[count] = board
                    count, board = count + (not done[board]), board + 1
                boards.load(in_hand, count)
                for layer in range(count if self.score_layers() else 0):
                    all_stats[in_hand[layer]], done[in_hand[layer]] = self.stats[layer], True
        self.end()

    cdef int score_layers(self) except -1 nogil:
        memset(self.stats, 0, sizeof(self.stats))
        cdef bint is_done = self.search()
        if self.mode == BEST_SCORE:
            is_done &= self.tallies.take_best(self.recorder.log.scoring, self.stats)
        self.tallies.forget_seen()
        return is_done

    cdef int begin(self, PaddedBoard board, tries, Mode mode, bonuses) except -1:
        cdef MaskTrie trie
        cdef Py_ssize_t size = 1
        self.tree.use(board, self.moves)
        self.tries, self.mode = list(tries), mode
        self.bonuses = NULL if bonuses is None else <uint8_t*>address_of(bonuses)
        for trie in self.tries:
            size = max(size, trie.trie.size)
        if not self.tallies.room // 4 - KEPT_NODES <= size <= self.tallies.room:
            self.tallies = WordTallies(self.tree, max(size, <Py_ssize_t>LEAST_NODES))
        if mode >= BEST_SCORE:
            self.tallies.make_tallies()
        return self.recorder.log.reserve(0, 0)

    cdef int use(self, const Trie* trie, Py_ssize_t place) except -1 nogil:
        if self.left_flags:
            self.leave_cut_words()
        self.trie, self.place, self.found, self.tree.paths.trie = trie, place, 0, trie.nodes
        return 0

    cdef int give_up(self) except -1 with gil:
        self.left_words.append(self.words_in_hand(self.tallies.take_unseen(self.trie)))
        return 0

    cdef int leave_cut_words(self) except -1 with gil:
        self.left_words.append(self.words_in_hand(self.is_left))
        self.is_left, self.left_flags = None, NULL
        return 0

    cdef object words_in_hand(self, flags):
        return self.tries[self.place].keys["word"][flags]

    cdef object end(self):
        """The words that are left. Scratch outlives a search, but must not keep its input alive."""
        if self.left_flags:
            self.leave_cut_words()
        self.tries = self.tree.board = None
        if not self.left_words:
            return None
        left, self.left_words = np.sort(np.concatenate(self.left_words)), []
        return left

    cdef int search_all(self) except -1:
        self.use(&(<MaskTrie>self.tries[0]).trie, 0)
        with nogil:
            return self.search()

    cdef int search(self) except -1 nogil:
        """Go over the board in hand, and say whether that was done within the budget."""
        cdef const uint32_t* buckets = self.tree.board.buckets
        cdef uint32_t firsts = symbols_in(self.trie.nodes[ROOT]), first, end = 0
        cdef int64_t keys = self.trie.key_count, starts
        if not firsts:
            return True
        while firsts >> end:
            end += 1
        first, end = buckets[lowest_bit(firsts)], buckets[end]
        starts = end - first + buckets[ANY_SYMBOL + 1] - buckets[ANY_SYMBOL]
        self.budget, self.budget_per_start = self.spare_paths + BUDGET_PER_KEY * keys, 0
        if self.mode >= BEST_SCORE:
            keys = keys // CELLS_PER_TRACE + min(keys, <int64_t>LEAST_SHARED)
            self.budget += buckets[ANY_SYMBOL + 1] * (BUDGET_PER_START + keys)
            self.budget += SPARES_TO_FIRST_MATCH * self.spare_paths
        elif self.tree.board.match_rate * self.moves.branching < MULTIPLYING:
            self.budget += starts * (BUDGET_PER_START + BUDGET_PER_TRY * keys // count_bits(firsts))
        else:  # the tracer soon finds what is there, so each start must pay its way
            self.budget_per_start = BUDGET_PER_START + BUDGET_PER_TRY * keys // count_bits(firsts)
        return self.search_from(first, end) and self.search_from(
            buckets[ANY_SYMBOL], buckets[ANY_SYMBOL + 1]
        )

    cdef int search_from(self, Py_ssize_t first, Py_ssize_t end) except -1 nogil:
        """Likewise from a range of its starts, a batch at a time."""
        cdef int64_t batch = FIRST_BATCH, work, most, pruned_at = self.tree.work
        cdef int64_t patience = max(<Py_ssize_t>8 * BATCH_PATHS, 2 * PRUNING_COST * self.trie.size)
        cdef int64_t most_patience = self.spare_paths + BUDGET_OF_ONE_START * self.trie.size
        cdef Growth growth
        while first < end and self.found < self.trie.key_count:
            work = self.tree.work
            batch = self.tree.start(first, min(batch, end - first))
            growth = self.grow_batch(patience)
            work = self.tree.work - work + 1
            if growth == FINISHED:
                first, self.budget = first + batch, self.budget + batch * self.budget_per_start
            elif self.budget < 0 or self.mode != FIRST_PATHS:
                return False
            elif batch == 1:
                if growth == OUT_OF_ROOM or patience > most_patience:
                    return False
                patience += patience // 2
            if self.found and self.tree.work - pruned_at > self.trie.size and self.pruning_pays(
                <double>(end - first) * (work if growth == FINISHED else 64 * work) / batch
            ):
                pruned_at = self.tree.work
                self.prune()
            most = 4 * batch if growth == FINISHED else batch // 2
            batch = max(1, min(batch * BATCH_PATHS // work, most))
        return True

    cdef inline bint pruning_pays(self, double paths_ahead) noexcept nogil:
        return paths_ahead * self.found / self.trie.key_count > PRUNING_COST * self.trie.size

    cdef int prune(self) except -1 with gil:
        cdef MaskTrie pruned = self.tries[self.place].pruned(self.tallies.take_unseen(self.trie))
        self.use(&pruned.trie, self.place)
        self.tries[self.place] = pruned
        return 0

    cdef Growth grow_batch(self, int64_t patience) except? OUT_OF_ROOM nogil:
        """GREW if it stops early: for the budget, or to prune the trie after so many paths."""
        cdef int64_t work, before = self.tree.work, first = before
        cdef Growth growth
        while True:
            growth = self.tree.grow()
            work, before = self.tree.work - before, self.tree.work
            self.budget -= work
            count_steps(self.stop_check, work + 1)
            if growth != GREW:
                return growth
            if self.tree.paths.word_count and not self.take_words() or self.budget < 0:
                return GREW
            if self.mode == FIRST_PATHS and before - first > patience:
                return GREW

    cdef inline int take_words(self) except -1 nogil:
        """Those that the path tree has just listed. Say whether the search may go on."""
        cdef Mode mode = self.mode
        if mode < BEST_SCORE:
            self.tallies.keep_new()
            self.found += self.tree.paths.word_count if mode == FIRST_PATHS else 0
        if not self.keep_usual_lengths():
            return False
        if self.bonuses:
            self.tallies.score_each(self.recorder.log.scoring, self.bonuses)
        if mode == BEST_SCORE or mode == BEST_PATHS:
            self.tallies.keep_best()
        if mode >= BEST_SCORE:
            self.budget += BUDGET_PER_MATCH * self.tree.paths.word_count
        if mode == SCORES:
            self.tallies.add_up(self.stats, self.trie, self.recorder.points, self.by_word)
        elif mode == COUNTS:
            self.tallies.tally()
        elif self.trie.is_anchored:
            self.recorder.record_anchored(self.trie)
        elif mode != BEST_SCORE:
            self.recorder.record(self.trie, self.tallies.points if self.bonuses else NULL)
        return mode != EVERY_PATH or self.recorder.log.count <= self.most_logged

    cdef inline int keep_usual_lengths(self) except -1 nogil:
        """Drop the words that are too short, and leave those that were cut to the tracer. Say
        whether the search may go on: a score cannot wait for them."""
        cdef Paths* paths = &self.tree.paths
        cdef uint32_t path, length, min_length = self.recorder.log.scoring.min_length
        cdef Py_ssize_t index, kept = 0
        if self.trie.longest < LONG and self.trie.shortest >= min_length:
            return True
        for index in range(paths.word_count):
            path = paths.words[kept] = paths.words[index]
            length = length_in(paths.trie[paths.nodes[path]])
            kept += min_length <= length < LONG
            if length == LONG:
                if SCORES <= self.mode <= BEST_SCORE:
                    return False
                self.leave_key(self.trie.key_of[paths.nodes[path]])
        paths.word_count = kept
        return True

    cdef int leave_key(self, uint32_t key) except -1 nogil:
        if not self.left_flags:
            with gil:
                self.is_left = np.zeros(self.trie.key_count, bool)
                self.left_flags = <uint8_t*>address_of(self.is_left)
        while not self.left_flags[key]:
            self.left_flags[key] = True
            key += has_twin(self.trie, key)
        return 0
