"""Tells whether a letter on a cell makes an accidental word: one where it does not belong.

The trie is a GADDAG. It has each word once for each of its letters, read from there to the end and
then, after a turn, backward to the start. So one search from the cell finds every word through it.
"""

cimport cython

from gridwords._kernels.core.moves cimport (
    BACKWARD, FORWARD, NO_MOVE, columns_right, may_follow, opposite, rows_down
)
from gridwords._kernels.core.runtime cimport count_steps, lowest_bit

cdef enum:
    ROOT = 0
    TURN = -1  # in the place of a letter
    TURN_BIT = 1
    LONGEST = 32  # letters of a word

LONGEST_ACCIDENT = LONGEST


@cython.final
cdef class AccidentFinder(Arena):
    """`words` are short lists of letters, numbered from 1."""

    def __init__(self, words, Moves moves not None, check):
        cdef Py_ssize_t anchor, at, length
        cdef Py_ssize_t most_nodes = 1 + sum([len(w) * (len(w) + 1) for w in words])
        cdef int32_t node
        cdef int32_t word[LONGEST]
        self.moves, self.stop_check, self.node_count = moves, StopCheck(check), 1
        self.slot_bits = int(most_nodes * 5 // 4).bit_length()
        self.edges = <Edge*>self.zeros(1 << self.slot_bits, sizeof(Edge))
        self.ends_word = <uint8_t*>self.zeros(most_nodes, 1)
        self.next_letters = <uint64_t*>self.zeros(most_nodes, sizeof(uint64_t))
        for letters in words:
            length = len(letters)
            if length > LONGEST:
                raise ValueError("too long a word")
            for at in range(length):
                word[at] = letters[at]
            for anchor in range(length):
                node = ROOT
                for at in range(anchor, length):
                    node = self.grow(node, word[at])
                node = self.grow(node, TURN) if anchor else node
                for at in range(anchor - 1, -1, -1):
                    node = self.grow(node, word[at])
                self.ends_word[node] = True
                count_steps(self.stop_check, 16 * length)

    cdef int set_grid(self, const int32_t* letters, Py_ssize_t size, Py_ssize_t stride) except -1:
        """Look at a grid with a border from now on."""
        self.arrays[3:] = []  # the last grid's scratch
        self.letters = letters
        self.is_own, self.is_visited = <uint8_t*>self.zeros(size, 1), <uint8_t*>self.zeros(size, 1)
        for move in range(8):
            self.offsets[move] = rows_down(move) * stride + columns_right(move)
        return 0

    cdef int has_accident(self, int32_t cell) except -1 nogil:
        """Whether a word runs through a cell, other than on cells that are all `is_own`."""
        cdef int32_t node = self.edge(ROOT, self.letters[cell]).child
        self.first_cell, self.first_move = cell, NO_MOVE
        return node and self.goes_on(node, cell, FORWARD, NO_MOVE, not self.is_own[cell])

    cdef int goes_on(
        self, int32_t node, int32_t cell, Heading heading, uint32_t last, bint has_left
    ) except -1 nogil:
        """Whether a path that has reached a node and a cell leads to an accidental word."""
        cdef bint is_start = heading == FORWARD and last == NO_MOVE
        cdef bint was_visited = self.is_visited[cell], is_found = self.ends_word[node] and has_left
        cdef int32_t ahead, child
        cdef uint32_t move, moves = 0
        cdef uint64_t next_letters = self.next_letters[node]
        count_steps(self.stop_check, 16)
        self.is_visited[cell] = not self.moves.reuse
        if next_letters & TURN_BIT and not is_found:
            child = self.edge(node, TURN).child
            move = NO_MOVE if is_start else opposite(self.first_move)
            is_found = self.goes_on(child, self.first_cell, BACKWARD, move, has_left)
        for move in range(8):  # with no branch, since few will do
            ahead = cell + self.offsets[move]
            moves |= (
                (next_letters & bit_of(self.letters[ahead]) != 0)
                & (self.letters[ahead] > 0)
                & (not self.is_visited[ahead])
            ) << move
        while moves and not is_found:
            move, moves = lowest_bit(moves), moves & (moves - 1)
            ahead = cell + self.offsets[move]
            child = self.edge(node, self.letters[ahead]).child
            if child and may_follow(self.moves, heading, last, move):
                self.first_move = move if is_start else self.first_move
                is_found = self.goes_on(
                    child, ahead, heading, move, has_left or not self.is_own[ahead]
                )
        self.is_visited[cell] = was_visited
        return is_found

    cdef inline Edge* edge(self, int32_t parent, int32_t letter) noexcept nogil:
        """The slot that has an edge, or else the empty one that would."""
        cdef uint32_t slot = <uint32_t>parent * 0x9E3779B1U + <uint32_t>letter * 0x85EBCA6BU
        slot >>= 32 - self.slot_bits
        while self.edges[slot].child and (
            self.edges[slot].parent != parent or self.edges[slot].letter != letter
        ):
            slot = (slot + 1) & ((1U << self.slot_bits) - 1)
        return self.edges + slot

    cdef int32_t grow(self, int32_t parent, int32_t letter) noexcept:
        """A node's child, which is added if need be."""
        cdef Edge* edge = self.edge(parent, letter)
        if not edge.child:
            edge[0] = Edge(parent, letter, self.node_count)
            self.next_letters[parent] |= TURN_BIT if letter == TURN else bit_of(letter)
            self.node_count += 1
        return edge.child


cdef inline uint64_t bit_of(int32_t letter) noexcept nogil:
    return <uint64_t>2 << (letter & 31)
