"""Writes the paths that the path tree has just listed as words into a log."""

cimport cython
from libc.stdint cimport uint64_t
from libc.string cimport memcpy

from gridwords._kernels.core.match_log cimport Match
from gridwords._kernels.core.moves cimport NO_MOVE, opposite
from gridwords._kernels.core.runtime cimport Paths, prefetch
from gridwords._kernels.core.scoring cimport points_for
from gridwords._kernels.breadth_first.board cimport Numbering, place_in
from gridwords._kernels.core.mask_trie cimport Key, has_twin, length_in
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

    cdef int record(self, const Trie* trie, const int64_t* points) except -1 nogil:
        """Paths that start where their words do; with their `points`, or else their lengths'."""
        cdef Paths paths = self.tree.paths
        cdef uint32_t path, node, length, origin
        cdef uint64_t packed
        cdef Py_ssize_t index, at, tiles = self.tree.steps
        self.log.reserve(paths.word_count, paths.word_count * tiles + 8)
        cdef Match* matches = self.log.matches + self.log.count
        cdef int64_t first = self.log.move_count, score = self.log.score
        cdef uint8_t* moves = self.log.moves + first
        cdef const uint32_t* key_of = trie.key_of
        cdef const int64_t* by_length = self.points
        cdef Numbering places = self.tree.board.board_places
        for index in range(paths.word_count):  # in short loops, more loads overlap
            node = paths.nodes[paths.words[index]]
            length = length_in(paths.trie[node])
            matches[index].word, matches[index].length = key_of[node], length
            matches[index].points = points[index] if points else by_length[length]
            score += matches[index].points
        for index in range(paths.word_count):
            path, packed = paths.words[index], NO_MOVE
            moves[tiles - 1] = NO_MOVE
            for at in range(tiles - 2, 7, -1):
                origin = paths.origins[path]
                path, moves[at] = origin >> 3, origin & 7
            for _ in range(min(tiles - 1, 8)):  # the first eight bytes are written as one
                origin = paths.origins[path]
                path, packed = origin >> 3, packed << 8 | origin & 7
            memcpy(moves, &packed, 8)
            matches[index].start = place_in(places, paths.cells[path])
            matches[index].first_move, first, moves = first, first + tiles, moves + tiles
        for index in range(0 if trie.is_whole_list else paths.word_count):
            matches[index].word = trie.keys[matches[index].word].word
        self.log.count, self.log.move_count = self.log.count + paths.word_count, first
        self.log.score = score
        return 0

    cdef int record_anchored(self, const Trie* trie) except -1 nogil:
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
            prefetch(trie.keys + trie.key_of[paths.nodes[paths.words[index]]])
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
                own = trie.keys[key]
                self.log.reserve(1, count + 1)
                out = self.log.moves + self.log.move_count
                write_moves(out, moves, turn, count, own.is_mirrored)
                self.log.add(
                    own.word, own.length, self.points[own.length],
                    place_in(self.tree.board.board_places, ends[own.is_mirrored]), count + 1,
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
