"""The contestants. Each is made from a list, and has a method for each job that it can do.

`words` and `counts` search one board by Boggle's moves, `line_words` and `line_counts` in straight
lines, and `scores` takes a batch. An answer may be lazy, if that part is not to be timed.
"""

import ctypes
from collections import Counter

import numpy as np
from measuring import compiled

from gridwords._plain_solver import build_trie, find_words

POINTS = (0, 0, 0, 1, 1, 2, 3, 5, 11)


class Solver:
    uses_up_its_trie = False  # in `words`

    def prepare(self, board):
        """What its jobs take in place of the board; this is timed apart."""
        return board


class PurePython(Solver):
    """The package's own plain solver."""

    uses_up_its_trie = True

    def __init__(self, words):
        self.trie = build_trie(words)

    def words(self, board):
        return find_words(board.tolist(), self.trie)

    def scores(self, boards):
        found = (find_words(board, self.trie, prune=False) for board in boards.tolist())
        return [sum(POINTS[min(len(word), 8)] for word in words) for words in found]


class Pyggle(Solver):
    def __init__(self, words):
        import pyggle

        self.game = pyggle.Boggle([["a"]], words)

    def words(self, board):
        self.game.board = [list(row.tobytes().decode()) for row in board]
        return self.game.solve()


class TextbookC(Solver):
    """`textbook.c`."""

    uses_up_its_trie = True

    def __init__(self, words):
        self.list, text = words, "".join(word + "\n" for word in words).encode()
        self.library = compiled("textbook")
        if not self.library.load(text, ctypes.c_int64(len(text))):
            raise MemoryError

    def words(self, board):
        found = np.zeros(len(self.list), np.uint8)
        self._call(self.library.find_words, np.pad(board - 96, 1), found)
        return (word for word, flag in zip(self.list, found, strict=True) if flag)

    def counts(self, board):
        counts = np.zeros(len(self.list), np.int64)
        self._call(self.library.count_paths, np.pad(board - 96, 1), counts)
        return ((word, count) for word, count in zip(self.list, counts, strict=True) if count)

    def scores(self, boards):
        scores = np.zeros(len(boards), np.int64)
        self._call(self.library.score_boards, np.pad(boards - 96, [(0, 0), (1, 1), (1, 1)]), scores)
        return scores

    def _call(self, function, cells, out):
        function(cells.ctypes, *map(ctypes.c_int64, cells.shape), out.ctypes)


class TextMatcher(Solver):
    """Searches text, so the board is first cut into lines."""

    def prepare(self, board):
        """Rows, columns and both diagonals as lines, and then all of it backward."""
        bordered = np.pad(board, (0, 1), constant_values=ord("\n"))
        cells, stride = bordered.ravel(), bordered.shape[1]
        # Every step-th cell runs along lines of one direction, and over the border between them.
        steps = 1, stride - 1, stride, stride + 1
        text = b"\n".join(cells[first::step].tobytes() for step in steps for first in range(step))
        return text + b"\n" + text[::-1]


class AhoCorasick(TextMatcher):
    def __init__(self, words):
        import ahocorasick_rs as library

        self.list = words
        self.automaton = library.BytesAhoCorasick(
            [word.encode() for word in words], implementation=library.Implementation.DFA
        )

    def line_words(self, text):
        return map(self.list.__getitem__, {match[0] for match in self._matches(text)})

    def line_counts(self, text):
        counts = Counter(match[0] for match in self._matches(text))
        return ((self.list[number], count) for number, count in counts.items())

    def _matches(self, text):
        return self.automaton.find_matches_as_indexes(text, overlapping=True)


class Hyperscan(TextMatcher):
    def __init__(self, words):
        import hyperscan

        self.list, self.library, self.databases = words, hyperscan, {}

    def line_words(self, text):
        return map(self.list.__getitem__, self._matches(text, self.library.HS_FLAG_SINGLEMATCH))

    def line_counts(self, text):
        counts = Counter(self._matches(text, 0))
        return ((self.list[number], count) for number, count in counts.items())

    def _matches(self, text, flags):
        if flags not in self.databases:
            self.databases[flags] = self.library.Database()
            patterns, numbers = [word.encode() for word in self.list], range(len(self.list))
            self.databases[flags].compile(patterns, list(numbers), flags=flags, literal=True)
        numbers = []
        self.databases[flags].scan(text, lambda number, *_: numbers.append(number))
        return numbers


class Gridwords(Solver):
    def __init__(self, words):
        import gridwords

        self.gw, self.trie = gridwords, gridwords.Trie(words)

    def words(self, board):
        return self.gw.solve(board, self.trie, workers=1).words

    def counts(self, board):
        return self.gw.count(board, self.trie, workers=1).items()

    def line_words(self, board):
        return self.gw.solve(board, self.trie, "word-search", workers=1).words

    def line_counts(self, board):
        return self.gw.count(board, self.trie, "word-search", workers=1).items()

    def scores(self, boards):
        return self.gw.score_many(boards, self.trie, workers=1)


class GridwordsOneByOne(Gridwords):
    def scores(self, boards):
        return [self.gw.solve(board.tobytes().decode(), self.trie).score for board in boards]


SOLVERS = {
    "pure Python": PurePython,
    "pyggle": Pyggle,
    "textbook C": TextbookC,
    "ahocorasick-rs": AhoCorasick,
    "hyperscan": Hyperscan,
    "gridwords portable": Gridwords,
    "gridwords AVX2": Gridwords,
    "gridwords": Gridwords,
    "other build": Gridwords,
    "gridwords, one call each": GridwordsOneByOne,
}
