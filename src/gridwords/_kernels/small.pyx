"""Scores a board of up to 64 cells: all its paths advance together, a tile at a time.

No path waits for another, so their cache misses overlap, and no branch depends on a letter.
"""

cimport cython
from libc.string cimport memset

from gridwords._kernels.runtime cimport count_bits, lowest_bit, simd
from gridwords._kernels.trie cimport ROOT, FlatTrie, Node, child_of

from gridwords._kernels.grid import MOVES

cdef enum:
    MOST_WALKS = 1 << 14  # of one length; a board with more, or more steps, is left to the sweep
    MOST_STEPS = 1 << 18
    MOST_NODES = 1 << 26

CELL_LIMIT, SYMBOL_LIMIT, LONG_WORD = MOST_CELLS, SYMBOLS, LONG
BLANK_SYMBOL, UNFIT_SYMBOL = BLANK, UNFIT


@cython.final
cdef class MaskTrie(Arena):
    """A view of the flat trie that steps a whole tile at a time. `size` is 0 if it is too large.

    Each flat node has one run of children here, however many ways tiles can spell its prefix.
    """

    def __init__(self, FlatTrie trie not None, const uint32_t[::1] lengths, list symbols):
        cdef Arena scratch = Arena()
        cdef MaskNode* views = <MaskNode*>scratch.zeros(trie.size, sizeof(MaskNode))
        cdef Spelling spelling = Spelling(symbols)
        cdef uint32_t children[SYMBOLS]
        cdef uint32_t letters, length, first
        cdef Py_ssize_t index, node, size = 0
        for node in range(trie.size):
            letters = spelling.children(trie.nodes, node, children)
            length = lengths[trie.nodes[node].key] if trie.nodes[node].key >= 0 else 0
            views[node] = MaskNode(letters, <uint32_t>size << 6 | min(length, <uint32_t>LONG))
            size += count_bits(letters)
        self.nodes = <MaskNode*>self.empty(size, sizeof(MaskNode))
        for node in range(trie.size):
            if views[node].letters == 0:  # a leaf's first child only tells it from other words
                views[node].link = <uint32_t>size << 6 | (views[node].link & 63)
                size += 1
        if size >= MOST_NODES:
            return
        self.word_of = <uint32_t*>self.empty(size, sizeof(uint32_t))
        for node in range(trie.size):
            letters, first = spelling.children(trie.nodes, node, children), views[node].link >> 6
            self.word_of[first] = trie.nodes[node].key
            for index in range(SYMBOLS if letters else 0):
                if letters >> index & 1:
                    self.nodes[first] = views[children[index]]
                    first += 1
        self.root, self.size = views[ROOT], size


@cython.final
cdef class Spelling:
    """The symbols' bytes, grouped by their first."""

    cdef list symbols
    cdef const uint8_t* text[SYMBOLS]
    cdef uint32_t starting_with[256]

    def __init__(self, list symbols):
        self.symbols = symbols
        for number, symbol in enumerate(symbols):
            self.text[number] = symbol
            self.starting_with[symbol[0]] |= 1 << number

    cdef uint32_t children(self, const Node* nodes, uint32_t node, uint32_t* ends) noexcept:
        """The symbols that lead on from a node, as bits; and in `ends`, where each leads."""
        cdef uint32_t child, end, candidates, letters = 0
        cdef const uint8_t* rest
        cdef int symbol
        for child in range(nodes[node].first_child, nodes[node].first_child + nodes[node].children):
            candidates = self.starting_with[nodes[child].label]
            while candidates:
                symbol = lowest_bit(candidates)
                candidates &= candidates - 1
                end, rest = child, self.text[symbol] + 1
                while rest[0] and end != ROOT:
                    end, rest = child_of(nodes, end, rest[0]), rest + 1
                ends[symbol] = end
                letters |= <uint32_t>(end != ROOT) << symbol
        return letters


@cython.final
cdef class SmallScorer(Arena):
    """One thread's scratch, for boards of one shape under one set of rules without `straight`."""

    def __init__(self, MaskTrie trie not None, int rows, int columns, moves, points):
        neighbors, _, reuse = moves
        # Turn the board if need be, so that a cell's neighbours lie within 32 bits of each other.
        height, width = max(rows, columns), min(rows, columns)
        self.trie, self.cells, self.lanes.corner = trie, rows * columns, width + 1
        for move, (down, right) in enumerate(MOVES):
            self.lanes.offsets[move] = (down * width + right) & 0xFFFFFFFF
            self.lanes.window[move] = 1 << (down + 1) * width + right + 1
            for cell in range(rows * columns):
                row, column = divmod(cell, width)
                allowed = neighbors == 8 or not (down and right)
                inside = 0 <= row + down < height and 0 <= column + right < width
                neighbour = cell + down * width + right
                self.adjacent[cell][move] = neighbour if allowed and inside else MOST_CELLS
                self.source[cell] = cell if width == columns else column * columns + row
                self.own_bit[cell] = 0 if reuse else <uint64_t>1 << <int>cell
        self.points = points
        self.places = <uint32_t*>self.empty(8 * MOST_WALKS + 8, sizeof(uint32_t))
        self.visited = <uint64_t*>self.empty(8 * MOST_WALKS + 8, sizeof(uint64_t))
        self.walks = <Walk*>self.empty(MOST_WALKS, sizeof(Walk))
        self.words = <uint32_t*>self.empty(MOST_STEPS, sizeof(uint32_t))
        self.counted = <uint8_t*>self.zeros(trie.size, 1)

    def solve_one(self, bytes symbols not None):
        """One board's score and its words' numbers as bytes; None if it is left to the sweep."""
        cdef int64_t score
        cdef Py_ssize_t index, count = 0
        cdef uint32_t first
        if len(symbols) != self.cells or not self.score(symbols, &score):
            return None
        for index in range(self.word_count):
            first = self.words[index] >> 6
            self.words[count] = self.trie.word_of[first]
            count += self.counted[first] != 0
            self.counted[first] = 0
        return score, (<char*>self.words)[:count * sizeof(uint32_t)]

    cdef bint score(self, const uint8_t* symbols, int64_t* score) noexcept nogil:
        cdef const MaskNode* nodes = self.trie.nodes
        cdef const uint32_t* places = self.places
        cdef const uint64_t* visited = self.visited
        cdef Walk* walks = self.walks
        cdef uint32_t* words = self.words
        cdef Py_ssize_t index, alive, found = 0, count = self.start(symbols)
        cdef uint32_t cell
        cdef MaskNode node
        self.steps = self.cells
        while count:
            self.steps += count
            if count < 0 or count > MOST_WALKS or self.steps > MOST_STEPS:
                return False
            alive = 0
            for index in range(count):  # always write, and keep only what counts
                node, cell = nodes[places[index] >> 6], places[index] & 63
                words[found] = node.link
                found += (node.link & 63) != 0
                walks[alive].letters = node.letters
                walks[alive].place = (node.link & ~63U) | cell
                walks[alive].visited = visited[index] | self.own_bit[cell]
                alive += (node.letters & self.nearby[cell]) != 0
            count = simd.expand(&self.lanes, walks, alive, self.places, self.visited)
        self.word_count = found
        return self.add_up(score)

    cdef inline int start(self, const uint8_t* symbols) noexcept nogil:
        """Lay out the board, and list its paths of one tile; -1 if a tile is unfit."""
        cdef uint32_t bits[MOST_CELLS + 1]
        cdef MaskNode root = self.trie.root
        cdef uint32_t letter, child, nearby
        cdef int cell, move, symbol, count = 0
        bits[MOST_CELLS] = 0
        for cell in range(self.cells):
            symbol = symbols[self.source[cell]]
            if symbol == UNFIT:
                return -1
            letter = bits[cell] = <uint32_t>(<uint64_t>1 << symbol)
            child = (root.link >> 6) + count_bits(root.letters & (letter - 1))
            self.places[count] = child << 6 | cell
            self.visited[count] = 0
            count += (root.letters & letter) != 0
        for cell in range(self.cells):
            nearby = 0
            for move in range(8):
                letter = self.lanes.letters[cell][move] = bits[self.adjacent[cell][move]]
                nearby |= letter
            self.nearby[cell] = nearby
        return count

    cdef inline bint add_up(self, int64_t* score) noexcept nogil:
        """Score each listed word once; False if one is too long for the table."""
        cdef uint8_t* counted = self.counted
        cdef const uint32_t* links = self.words
        cdef int64_t total = 0
        cdef bint too_long = False
        cdef Py_ssize_t index
        cdef uint32_t link
        if self.stamp == 255:
            memset(counted, 0, self.trie.size)
            self.stamp = 0
        self.stamp += 1
        cdef uint8_t stamp = self.stamp
        for index in range(self.word_count):
            link = links[index]
            total += self.points[link & 63] * (counted[link >> 6] != stamp)
            too_long |= (link & 63) == LONG
            counted[link >> 6] = stamp
        score[0] = total
        return not too_long
