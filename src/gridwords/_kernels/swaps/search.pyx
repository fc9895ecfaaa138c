"""Walks the trie once, with the set of cells where each prefix may end for each number of swaps.

A set is its parent's, moved by a step, and then either masked by a letter's cells or charged a
swap. No set knows which cells a path has used, so where a word ends, `BestPaths` looks for a real
path inside them. An empty set skips a subtree.
"""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memcmp, memset

from gridwords._kernels.core.match_log cimport MatchLog
from gridwords._kernels.core.runtime cimport Arena, StopCheck, count_steps, prefetch
from gridwords._kernels.core.tile_classes cimport FIRST
from gridwords._kernels.core.trie cimport ROOT, FlatTrie, Node
from gridwords._kernels.swaps.best_path cimport MOST_BYTES, MOST_SWAPS, BestPaths, Prefix
from gridwords._kernels.swaps.bitboard cimport (
    AFTER_BOTH, AFTER_LETTER_BONUS, AFTER_WORD_BONUS, Bitboard, all_if, cells_of, overlap,
    step_from,
)
from gridwords._kernels.swaps.readings cimport ANY_TILE, Reading, ReadingTable

LONGEST_WORD = MOST_BYTES

cdef enum:
    LEVELS = MOST_SWAPS + 1  # of a prefix's sets: one for each number of swaps, from 0

cdef struct Visit:  # of a node whose children are being entered
    uint32_t node
    uint32_t first_child
    int last_live  # the bytes of the longest prefix so far that ends anywhere
    int entered, count
    uint8_t children[256]


@cython.final
cdef class SwapSearch(Arena):
    """Finds the words of some branches of a trie, on one window of a board after another."""

    cdef FlatTrie trie
    cdef ReadingTable table
    cdef Bitboard board
    cdef BestPaths best
    cdef StopCheck stop_check
    cdef list branches
    cdef int swaps, longest
    cdef Prefix prefixes[MOST_BYTES + 1]
    cdef uint8_t text[MOST_BYTES]
    cdef Visit visits[MOST_BYTES + 1]  # by depth; recursion could overflow a thread's stack
    # By node: the levels, from the top, that can improve none of its words but by a bonus.
    cdef uint8_t* spent

    def __init__(
        self, FlatTrie trie not None, keys, branches, ReadingTable table not None, int swaps,
        bint reuse, MatchLog log not None, check,
    ):
        cdef int bytes
        if keys.longest > MOST_BYTES or not 0 <= swaps <= MOST_SWAPS:
            raise ValueError("too long a word, or too many swaps")
        self.trie, self.table, self.swaps, self.longest = trie, table, swaps, keys.longest
        self.branches = list(range(trie.nodes[ROOT].children)[branches])
        self.stop_check = StopCheck(check)
        self.best = BestPaths(log, len(keys), reuse, self.stop_check)
        self.spent = <uint8_t*>self.zeros(trie.size, 1)
        cdef const Reading** last = <const Reading**>self.empty(
            (self.longest + 1) * table.most_alike + 1, sizeof(Reading*)
        )
        for bytes in range(self.longest + 1):
            self.prefixes[bytes].last = last + bytes * table.most_alike

    def search(self, Bitboard board not None):
        """Say whether another window without bonuses could still improve on what is found."""
        cdef uint32_t node
        cdef bint is_open = False
        self.use(board)
        for branch in self.branches:
            node = self.trie.nodes[ROOT].first_child + branch
            with nogil:
                self.walk(node)
            is_open |= self.spent[node] < LEVELS
        return is_open

    def take(self):
        return self.best.take()

    cdef int use(self, Bitboard board) except -1:
        cdef int bytes, level, words = board.layers * board.size
        cdef int64_t room = (self.swaps + 1) * words, padding = board.margin // 64 + 2
        self.arrays[2:] = []  # the last window's sets
        cdef uint64_t* sets = padding + <uint64_t*>self.zeros(
            2 * room * (self.longest + 1) + padding, sizeof(uint64_t)
        )
        for bytes in range(self.longest + 1):
            self.prefixes[bytes].ends = sets + 2 * bytes * room
            self.prefixes[bytes].onward = self.prefixes[bytes].ends + room
        self.board, self.prefixes[0].last_count = board, 1
        for level in range(self.swaps + 1):  # a word may start anywhere
            memset(self.prefixes[0].onward + level * words, 0xFF, board.size * sizeof(uint64_t))
        return self.best.use(board, self.prefixes)

    cdef int walk(self, uint32_t top) except -1 nogil:
        cdef Visit* visit
        cdef uint32_t child
        cdef int bytes = self.enter(top, 1, 0)
        while bytes:
            visit = self.visits + bytes
            if visit.entered < visit.count:
                child = visit.first_child + visit.children[visit.entered]
                visit.entered += 1
                bytes += self.enter(child, bytes + 1, visit.last_live)
            else:
                self.leave(visit.node, bytes)
                bytes -= 1
        return 0

    cdef inline int enter(self, uint32_t node, int bytes, int last_live) except -1 nogil:
        """Go to a node, whose prefix has so many bytes. Return 1 if its children are to follow."""
        cdef const Node* here = self.trie.nodes + node
        cdef Prefix* prefix = self.prefixes + bytes
        cdef int levels = self.swaps + 1
        if self.board.layers == 1:
            levels = min(levels, LEVELS - self.spent[node])
        if not levels:
            return 0
        self.text[bytes - 1] = here.label
        self.find_ends(bytes, levels)
        count_steps(self.stop_check, 16 + 4 * levels * self.board.layers * self.board.size)
        if here.is_terminal and prefix.last_count and self.best.is_long_enough(here.key):
            self.rule_out(prefix, self.best.improve(here.key, bytes, levels), levels)
        last_live = bytes if prefix.last_count else last_live
        if here.children and bytes - last_live < self.table.longest:
            self.visits[bytes].node, self.visits[bytes].last_live = node, last_live
            self.choose_children(here, bytes, levels)
            return 1
        self.leave(node, bytes)
        return 0

    cdef inline void leave(self, uint32_t node, int bytes) noexcept nogil:
        if self.board.layers == 1:
            self.spent[node] = self.spent_at(self.trie.nodes + node, bytes)

    cdef inline uint8_t spent_at(self, const Node* here, int bytes) noexcept nogil:
        cdef uint8_t spent = LEVELS
        cdef uint32_t child
        if here.is_terminal and self.best.is_long_enough(here.key):
            spent -= self.best.swaps_worth_trying(here.key, bytes)
        for child in range(here.first_child, here.first_child + here.children):
            spent = min(spent, self.spent[child])
        return spent

    cdef inline void choose_children(self, const Node* here, int bytes, int levels) noexcept nogil:
        """Those that plainly end nowhere are dropped first, with no branch to mispredict."""
        cdef Prefix* prefix = self.prefixes + bytes
        cdef const Node* children = self.trie.nodes + here.first_child
        cdef Visit* visit = self.visits + bytes
        cdef uint8_t* kept = visit.children
        cdef int at, count = 0, words = self.board.layers * self.board.size
        if prefix.last_count:
            step_from(self.board, prefix.ends, prefix.onward, levels)
        cdef uint64_t onward = prefix.onward[(levels - 1) * words]
        cdef bint keeps_all = self.board.size > 1 or self.table.longest > 1
        keeps_all |= levels > 1 and prefix.onward[(levels - 2) * words] != 0 or self.best.reuse
        for at in range(here.children):
            kept[count] = at
            count += keeps_all | (onward & self.board.by_byte[children[at].label] != 0)
        for at in range(count):
            prefetch(self.trie.nodes + children[kept[at]].first_child)
        visit.first_child, visit.entered, visit.count = here.first_child, 0, count

    cdef inline void rule_out(self, Prefix* prefix, int fewest_swaps, int levels) noexcept nogil:
        """Longer words need at least the swaps that a real path of this one does."""
        cdef int at
        for at in range(fewest_swaps * self.board.layers * self.board.size):
            prefix.ends[at] = 0
        if fewest_swaps == levels:
            prefix.last_count = 0

    cdef inline void find_ends(self, int bytes, int levels) noexcept nogil:
        """Fill in a prefix, from each reading that ends it."""
        cdef Prefix* prefix = self.prefixes + bytes
        cdef const Prefix* rest
        cdef const Reading* reading
        cdef const uint64_t* onward
        cdef int index, cost, size = self.board.size
        cdef uint8_t byte = self.text[bytes - 1]
        prefix.last_count, prefix.most_value = 0, 0
        for index in range(self.table.starts[byte], self.table.starts[byte + 1]):
            reading = self.table.readings + index
            if reading.length > 1 and not self.ends_in(bytes, reading):
                continue
            rest = prefix - reading.length
            prefix.most_value = max(prefix.most_value, rest.most_value + reading.value)
            cost = (reading.tile_class == ANY_TILE) & (not self.may_recur(bytes, reading))
            if cost >= levels or not rest.last_count:
                continue
            if reading.position == FIRST and rest != self.prefixes:
                continue
            onward = rest.onward + (levels - 1 - cost) * self.board.layers * size
            if overlap(onward, cells_of(self.board, reading.tile_class), size):
                if size == 1:  # so that the compiler writes this case without its loops
                    add_reading(prefix, reading, cost, levels, self.board, 1)
                else:
                    add_reading(prefix, reading, cost, levels, self.board, size)

    cdef inline bint ends_in(self, int bytes, const Reading* reading) noexcept nogil:
        return reading.length <= bytes and not memcmp(
            self.text + bytes - reading.length, reading.text, reading.length
        )

    cdef inline bint may_recur(self, int bytes, const Reading* reading) noexcept nogil:
        """Under reuse, a path may come back to a swapped cell at no cost."""
        cdef int earlier
        for earlier in range(1, bytes if self.best.reuse else 0):
            if self.ends_in(earlier, reading):
                return True
        return False


cdef inline void add_reading(
    Prefix* prefix, const Reading* reading, int cost, int levels, Bitboard board, int size
) noexcept nogil:
    """Let a prefix end on the cells that have a reading, and that follow the rest of it."""
    cdef const Prefix* rest = prefix - reading.length
    cdef const uint64_t* cells = cells_of(board, reading.tile_class)
    cdef const uint64_t* onward
    cdef uint64_t* ends
    cdef uint64_t reached, on_bonus, kept = all_if(prefix.last_count > 0)
    cdef int level, at, words = board.layers * size
    cdef double most
    if cost and not kept:
        memset(prefix.ends, 0, words * sizeof(uint64_t))
        prefix.most_on_bonus[0] = 0
    for level in range(cost, levels):
        ends, onward = prefix.ends + level * words, rest.onward + (level - cost) * words
        on_bonus = 0
        for at in range(size):
            reached = onward[at] & cells[at]
            ends[at] = ends[at] & kept | reached
            if board.layers > 1:
                on_bonus |= reached & board.letter_bonuses[at]
                add_layers(
                    ends + at, onward + at, size, kept, reached, board.word_bonuses[at],
                    board.letter_bonuses[at],
                )
        most = max(rest.most_on_bonus[level - cost], reading.value * (on_bonus != 0))
        prefix.most_on_bonus[level] = max(most, prefix.most_on_bonus[level] * (kept & 1))
    prefix.last[prefix.last_count] = reading
    prefix.last_count += 1


cdef inline void add_layers(
    uint64_t* ends, const uint64_t* onward, int size, uint64_t kept, uint64_t reached,
    uint64_t word_bonuses, uint64_t letter_bonuses,
) noexcept nogil:
    """A cell is after a bonus if it has one, or follows a cell that is after one."""
    cdef int word = <int>AFTER_WORD_BONUS * size, letter = <int>AFTER_LETTER_BONUS * size
    cdef int both = <int>AFTER_BOTH * size
    ends[word] = ends[word] & kept | reached & (onward[word] | word_bonuses)
    ends[letter] = ends[letter] & kept | reached & (onward[letter] | letter_bonuses)
    ends[both] = ends[both] & kept | reached & (
        onward[both] | onward[word] & letter_bonuses | onward[letter] & word_bonuses
    )
