"""Reads a line's first symbols as one number, and looks its node up in a table. The few lines that
go on then follow the trie together, a symbol at a time.

Each letter is the same number of symbols, and each of those has a plane of the board to itself. So
an alphabet of any size is read as one of up to 29 letters is. The symbol 0 matches nothing.
"""

cimport cython
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from gridwords._kernels.core.mask_trie cimport (
    DEEPEST, LONG, MaskTrie, Trie, has_child, has_twin, length_in, symbols_in
)
from gridwords._kernels.core.grid cimport TileNumber
from gridwords._kernels.core.moves cimport FORWARD, Moves, columns_right, may_take, rows_down
from gridwords._kernels.core.runtime cimport Arena, address_of, child_for, count_steps, simd
from gridwords._kernels.core.strings cimport NEWLINE
from gridwords._kernels.core.trie cimport ROOT
from gridwords._kernels.lines.found cimport FoundLines

cdef enum:
    LINES_AT_ONCE = 2048
    ROOM = 2 * LINES_AT_ONCE + 16
    GOES_ON = 1  # of a prefix, like the next
    HAS_WORD = 2
    FIRST_LABEL = 64  # the byte of the symbol 0 in the trie's text

cdef struct Lines:
    uint32_t nodes[ROOM]
    uint32_t starts[ROOM]
    Py_ssize_t count

cdef uint32_t COUNTING[ROOM]
COUNTING[:] = range(ROOM)
LABELS = bytes(range(FIRST_LABEL, FIRST_LABEL + 30))


@cython.final
cdef class Table(Arena):
    """For keys in `LABELS`, with `width` symbols to a letter and symbols below `base`."""

    cdef MaskTrie owner
    cdef const Trie* trie
    cdef const uint8_t* text
    cdef int width, base, prefix
    cdef Py_ssize_t size
    cdef uint8_t* kinds  # by prefix, like the next. Most are 0, and this stays in cache
    cdef uint32_t* entries  # the node that a prefix reaches; or, if it has none, its last word's
    cdef uint32_t* above  # by node of a prefix: the one before it that has another word
    cdef uint32_t* word_of  # by node: the last up to there; for a cut one, where its keys end

    def __init__(self, MaskTrie trie not None, int width, int base, int prefix):
        cdef uint32_t node, key
        self.owner, self.trie, self.text = trie, &trie.trie, trie.text
        self.width, self.base, self.prefix = width, base, prefix
        cdef Py_ssize_t size = power(base, prefix)
        self.size = size
        self.entries = <uint32_t*>self.huge(size, sizeof(uint32_t) + 1)
        self.kinds = <uint8_t*>memset(self.entries + size, 0, size)
        self.above = <uint32_t*>self.empty(self.trie.size, sizeof(uint32_t))
        self.word_of = <uint32_t*>self.empty(self.trie.size, sizeof(uint32_t))
        with nogil:
            for node in range(self.trie.size):
                key = self.trie.key_of[node] if length_in(self.trie.nodes[node]) else 0
                if length_in(self.trie.nodes[node]) == LONG:
                    while has_twin(self.trie, key):
                        key += 1
                    self.word_of[node] = key + 1
                elif self.trie.key_count:
                    self.word_of[node] = self.trie.keys[key].word
            self.fill(ROOT, ROOT, 0, 0)

    cdef void fill(self, uint32_t node, uint32_t word, int depth, size_t index) noexcept nogil:
        cdef int symbol
        cdef size_t at, first, span = power(self.base, self.prefix - depth - 1)
        if length_in(self.trie.nodes[node]):
            self.above[node], word = word, node
        elif word != ROOT:
            self.above[node], self.word_of[node] = self.above[word], self.word_of[word]
        if depth == self.prefix:
            self.entries[index] = node
            self.kinds[index] = (symbols_in(self.trie.nodes[node]) != 0) + HAS_WORD * (word != ROOT)
            return
        for symbol in range(self.base):
            first = index * self.base + symbol
            if symbols_in(self.trie.nodes[node]) >> symbol & 1:
                self.fill(child_for(self.trie.nodes[node], symbol), word, depth + 1, first)
            elif word != ROOT:
                for at in range(first * span, (first + 1) * span):
                    self.entries[at], self.kinds[at] = word, HAS_WORD

    def search(self, numbers, const uint8_t[:, ::1] symbols, Moves moves, FoundLines found):
        """`symbols` has a row for each plane, with the symbol of each tile number."""
        cdef Search search = Search(self, found)
        cdef const void* data = address_of(numbers)
        cdef int plane, move, itemsize = numbers.itemsize
        with nogil:
            for plane in range(self.width):
                if itemsize == 1:
                    write_plane(search, plane, <const uint8_t*>data, &symbols[plane, 0])
                else:
                    write_plane(search, plane, <const uint32_t*>data, &symbols[plane, 0])
            for move in range(8):
                if may_take(moves, FORWARD, move):
                    search.go_along(move)
                    search.is_first_move = False


@cython.final
cdef class Search(Arena):
    """Of one window, in a border as wide as a prefix. A line is known by its first cell."""

    cdef Table table
    cdef FoundLines found
    cdef uint8_t* cells
    cdef Py_ssize_t stride, plane_size, step
    cdef int move
    cdef bint is_first_move
    cdef uint16_t halves[2][LINES_AT_ONCE]  # of each line's index
    cdef uint32_t indices[ROOM]
    cdef uint8_t* kinds  # the table's, or a copy that drops the prefixes whose words were found
    cdef uint8_t own_kinds[ROOM]
    cdef Lines going_on, with_words, at_words
    cdef Lines words  # with their numbers in the place of their nodes
    cdef uint8_t flags[ROOM]

    def __init__(self, Table table, FoundLines found):
        self.table, self.found, self.is_first_move = table, found, True
        self.stride = found.columns + 1  # one border column serves both sides
        cdef Py_ssize_t margin = table.prefix * (self.stride + 1)
        self.plane_size = found.rows * self.stride + 2 * margin
        self.cells = <uint8_t*>self.zeros(table.width * self.plane_size, 1) + margin
        self.kinds = table.kinds
        if found.most_each == 1:
            self.kinds = <uint8_t*>memcpy(self.empty(table.size, 1), table.kinds, table.size)

    cdef inline const uint8_t* at_depth(self, Py_ssize_t depth) noexcept nogil:
        """Where the line from the first cell has that symbol."""
        cdef int width = self.table.width
        return self.cells + depth % width * self.plane_size + depth // width * self.step

    cdef int go_along(self, int move) except -1 nogil:
        cdef Py_ssize_t row, first, end, rows = 1
        if self.found.right - self.found.left == self.found.columns:  # then all rows are one run
            rows = self.found.bottom - self.found.top
        self.move, self.step = move, rows_down(move) * self.stride + columns_right(move)
        row = self.found.top
        while row < self.found.bottom and not self.found.is_full:
            first = row * self.stride + self.found.left
            end = (row + rows - 1) * self.stride + self.found.right
            while first < end:
                self.look_up(first, min(end - first, <Py_ssize_t>LINES_AT_ONCE))
                first += LINES_AT_ONCE
                if self.with_words.count >= LINES_AT_ONCE:
                    self.take_prefixes()
                if self.going_on.count >= LINES_AT_ONCE:
                    self.follow()
            row += rows
        self.take_prefixes()
        return self.follow()

    cdef int look_up(self, uint32_t first, Py_ssize_t count) except -1 nogil:
        """Add so many lines to those that hold words, and to those that go on, as they do."""
        cdef int depth, prefix = self.table.prefix, split = prefix // 2
        cdef uint16_t base = self.table.base, span = power(base, prefix - split)
        cdef const uint8_t* symbols
        cdef uint16_t* half
        cdef uint8_t* kinds = self.kinds
        cdef uint8_t* own_kinds = self.own_kinds
        cdef uint32_t* indices = self.indices
        cdef Py_ssize_t at, other
        for depth in range(prefix):  # in 16 bits, so that any compiler makes vector code of it
            half, symbols = self.halves[depth >= split], self.at_depth(depth) + first
            if depth == 0 or depth == split:
                for at in range(count):
                    half[at] = symbols[at]
            else:
                for at in range(count):
                    half[at] = half[at] * base + symbols[at]
        for at in range(count):
            indices[at] = <uint32_t>self.halves[0][at] * span + self.halves[1][at]
        for at in range(0, count, 4):
            for other in range(at, at + 4):  # unrolled by the compiler
                own_kinds[other] = kinds[indices[other]]
        self.add_lines(&self.going_on, own_kinds, first, count)
        if self.table.trie.shortest <= <uint32_t>prefix:
            for at in range(count):
                own_kinds[at] >>= 1
            count = self.add_lines(&self.with_words, own_kinds, first, count)
            for at in range(count if self.found.most_each == 1 else 0):  # once is enough
                other = self.with_words.starts[self.with_words.count - 1 - at] - first
                kinds[indices[other]] &= GOES_ON
        return count_steps(self.found.stop_check, LINES_AT_ONCE)

    cdef inline Py_ssize_t add_lines(
        self, Lines* lines, const uint8_t* flags, uint32_t first, Py_ssize_t count
    ) noexcept nogil:
        """Those whose flags are odd. Return how many."""
        cdef const uint32_t* entries = self.table.entries
        cdef uint32_t* nodes = lines.nodes + lines.count
        cdef uint32_t* starts = lines.starts + lines.count
        cdef Py_ssize_t at
        count = simd.keep(flags, COUNTING, count, starts)
        for at in range(count):
            nodes[at], starts[at] = entries[self.indices[starts[at]]], first + starts[at]
        lines.count += count
        return count

    cdef inline void keep_flagged(self, const Lines* lines, Lines* kept) noexcept nogil:
        simd.keep(self.flags, lines.nodes, lines.count, kept.nodes)
        kept.count = simd.keep(self.flags, lines.starts, lines.count, kept.starts)

    cdef int take_prefixes(self) except -1 nogil:
        """The words that the lines' prefixes hold, longest first."""
        cdef const uint32_t* above = self.table.above
        cdef Lines* lines = &self.with_words
        cdef uint8_t* flags = self.flags
        cdef Py_ssize_t at
        while lines.count:
            self.take_words(lines)
            for at in range(lines.count):
                lines.nodes[at] = above[lines.nodes[at]]
                flags[at] = lines.nodes[at] != ROOT
            self.keep_flagged(lines, lines)
        return 0

    cdef int follow(self) except -1 nogil:
        cdef const uint64_t* trie = self.table.trie.nodes
        cdef Lines* lines = &self.going_on
        cdef uint8_t* flags = self.flags
        cdef uint32_t node
        cdef Py_ssize_t at, depth
        cdef const uint8_t* symbols
        for depth in range(self.table.prefix, DEEPEST):
            symbols = self.at_depth(depth)
            for at in range(lines.count):
                flags[at] = has_child(trie[lines.nodes[at]], symbols[lines.starts[at]])
            self.keep_flagged(lines, lines)
            if not lines.count:
                return 0
            for at in range(lines.count):
                node = lines.nodes[at] = child_for(trie[lines.nodes[at]], symbols[lines.starts[at]])
                flags[at] = length_in(trie[node]) - 1U < LONG - 1
            self.keep_flagged(lines, &self.at_words)
            self.take_words(&self.at_words)
        for at in range(lines.count):
            self.follow_long_words(lines.nodes[at], lines.starts[at])
        lines.count = 0
        return 0

    cdef int take_words(self, const Lines* lines) except -1 nogil:
        cdef const uint32_t* word_of = self.table.word_of
        cdef Lines* words = &self.words
        cdef Py_ssize_t at, count = lines.count
        for at in range(count):
            words.nodes[at], words.starts[at] = word_of[lines.nodes[at]], lines.starts[at]
        words.count = count
        if self.table.trie.shortest == 1 and not self.is_first_move:  # one cell is one path
            for at in range(count):
                self.flags[at] = self.found.sizes[words.nodes[at]] > 1
            self.keep_flagged(words, words)
        return self.found.add(words.nodes, words.starts, words.count, self.stride, self.move)

    cdef int follow_long_words(self, uint32_t node, uint32_t start) except -1 nogil:
        """Where the trie cuts them, narrow the range of their sorted keys instead."""
        cdef uint32_t first = self.table.trie.key_of[node], end = self.table.word_of[node]
        cdef Py_ssize_t depth = DEEPEST
        cdef uint32_t word, own_start
        cdef uint8_t label
        while first < end:
            if self.table.text[self.table.trie.keys[first].start + depth] == NEWLINE:
                word, own_start = self.table.trie.keys[first].word, start
                self.found.add(&word, &own_start, 1, self.stride, self.move)
                first += 1
            label = FIRST_LABEL + self.at_depth(depth)[start]
            first = self.first_from(first, end, depth, label)
            end, depth = self.first_from(first, end, depth, label + 1), depth + 1
        return count_steps(self.found.stop_check, depth)

    cdef inline uint32_t first_from(
        self, uint32_t first, uint32_t end, Py_ssize_t depth, uint8_t label
    ) noexcept nogil:
        """Of a range of keys, the first that has this label or a later one at that depth."""
        cdef uint32_t middle
        while first < end:
            middle = first + (end - first) // 2
            if self.table.text[self.table.trie.keys[middle].start + depth] < label:
                first = middle + 1
            else:
                end = middle
        return first


cdef inline Py_ssize_t power(int base, int exponent) noexcept nogil:
    return base * power(base, exponent - 1) if exponent > 0 else 1


cdef void write_plane(
    Search search, int plane, const TileNumber* numbers, const uint8_t* symbols
) noexcept nogil:
    cdef uint8_t* cells = search.cells + plane * search.plane_size
    cdef Py_ssize_t column, columns = search.found.columns, stride = search.stride
    for _ in range(search.found.rows):
        for column in range(columns):
            cells[column] = symbols[numbers[column]]
        cells, numbers = cells + stride, numbers + columns
