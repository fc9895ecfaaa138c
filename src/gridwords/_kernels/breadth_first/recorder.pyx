"""Writes the paths that the path tree has just listed as words into a log."""

cimport cython

from gridwords._kernels.core.match_log cimport Match
from gridwords._kernels.core.moves cimport NO_MOVE, opposite
from gridwords._kernels.core.runtime cimport Paths, prefetch
from gridwords._kernels.core.scoring cimport points_for
from gridwords._kernels.breadth_first.board cimport place_on_whole_board
from gridwords._kernels.breadth_first.mask_trie cimport Key, has_twin, length_in
from gridwords._kernels.breadth_first.paths cimport TURNED, earlier_path


@cython.final
cdef class Recorder:

    def __init__(self, PathTree tree not None):
        self.tree, self.log = tree, MatchLog(None, b"")

    cdef void use(self, Scoring scoring) noexcept:
        cdef int length
        if scoring is not self.log.scoring:
            self.log.scoring = scoring
            for length in range(LONG + 1):
                self.points[length] = points_for(scoring, length)

    cdef int record(self, MaskTrie trie, const int64_t* points) except -1 nogil:
        """Paths that start where their words do; with their `points`, or else their lengths'."""
        cdef Paths paths = self.tree.paths
        cdef uint32_t path, node, length, origin
        cdef Py_ssize_t index, at, tiles = self.tree.steps
        for index in range(paths.word_count):
            prefetch(trie.key_of + paths.nodes[paths.words[index]])
        self.log.reserve(paths.word_count, paths.word_count * tiles)
        cdef Match* matches = self.log.matches + self.log.count
        cdef uint8_t* moves = self.log.moves
        cdef int64_t first = self.log.move_count, score = self.log.score
        for index in range(paths.word_count):
            path = paths.words[index]
            node, moves[first + tiles - 1] = paths.nodes[path], NO_MOVE
            for at in range(tiles - 2, -1, -1):
                origin = paths.origins[path]
                moves[first + at], path = origin & 7, origin >> 3
            length = length_in(paths.trie[node])
            matches[index] = Match(
                trie.key_of[node], length, points[index] if points else self.points[length],
                place_on_whole_board(self.tree.board, paths.cells[path]), first,
            )
            first, score = first + tiles, score + matches[index].points
        for index in range(0 if trie.is_whole_list else paths.word_count):
            matches[index].word = trie.first_key[matches[index].word].word
        self.log.count, self.log.move_count = self.log.count + paths.word_count, first
        self.log.score = score
        return 0

    cdef int record_anchored(self, MaskTrie trie) except -1 nogil:
        """Paths that may turn, and may spell a word's mirror image as well or instead."""
        cdef Paths paths = self.tree.paths
        cdef Py_ssize_t index, steps = self.tree.steps
        cdef uint32_t path, key
        cdef uint8_t moves[LONG]
        cdef uint8_t* out
        cdef uint32_t ends[2]  # the first cell of the word as the key reads it, and the last
        cdef uint32_t origin, at, turn, count
        cdef Key own
        for index in range(paths.word_count):
            prefetch(trie.first_key + trie.key_of[paths.nodes[paths.words[index]]])
        for index in range(paths.word_count):
            path, turn = paths.words[index], 0
            key = trie.key_of[paths.nodes[path]]
            ends[0] = ends[1] = paths.cells[path]
            for at in range(steps - 1):  # the last move first
                origin = paths.origins[path]
                moves[at], path = origin & 7, earlier_path(origin)
                if origin & TURNED:
                    turn, ends[1] = at + 1, paths.cells[path]
            if not turn:
                ends[0] = paths.cells[path]
            count = steps - 1 - (turn > 0)
            while True:
                own = trie.first_key[key]
                self.log.reserve(1, count + 1)
                out = self.log.moves + self.log.move_count
                write_moves(out, moves, turn, count, own.is_mirrored)
                self.log.add(
                    own.word, own.length, self.points[own.length],
                    place_on_whole_board(self.tree.board, ends[own.is_mirrored]), count + 1,
                )
                if not has_twin(trie, key):
                    break
                key += 1
        return 0


cdef inline void write_moves(
    uint8_t* out, const uint8_t* moves, uint32_t turn, uint32_t count, uint32_t is_mirrored
) noexcept nogil:
    """`moves` has the last first. Those before `turn - 1` led away from the word's end."""
    cdef uint32_t at, move, back = turn - (turn > 0)
    for at in range(count):
        move = opposite(moves[at]) if at < back else moves[count + turn - 1 - at]
        out[count - 1 - at if is_mirrored else at] = opposite(move) if is_mirrored else move
    out[count] = NO_MOVE
