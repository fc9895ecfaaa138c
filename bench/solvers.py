"""The contestants. Each is made from a list, then finds one board's words or scores many."""

import ctypes

import numpy as np
from measuring import compiled

POINTS = (0, 0, 0, 1, 1, 2, 3, 5, 11)


class PurePython:
    """A trie of dicts over a flat, padded board, with exhausted subtrees removed."""

    uses_up_its_trie = True

    def __init__(self, words):
        self.root = {}
        for word in words:
            node = self.root
            for letter in word.encode():
                node = node.setdefault(letter, {})
            node[None] = word

    def words(self, board):
        return self._search(board, prune=True)

    def scores(self, boards):
        found = (self._search(board, prune=False) for board in boards)
        return [sum(POINTS[min(len(word), 8)] for word in words) for words in found]

    def _search(self, board, prune):
        cells, stride, found = np.pad(board, 1).ravel().tolist(), board.shape[1] + 2, set()
        offsets = -stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1

        def visit(cell, parent):
            letter = cells[cell]
            node = parent[letter]
            if None in node:
                found.add(node.pop(None) if prune else node[None])
            cells[cell] = 0
            for offset in offsets:
                if cells[cell + offset] in node:
                    visit(cell + offset, node)
            cells[cell] = letter
            if not node:
                del parent[letter]

        for cell, letter in enumerate(cells):
            if letter in self.root:
                visit(cell, self.root)
        return found


class Pyggle:
    uses_up_its_trie = False

    def __init__(self, words):
        import pyggle

        self.game = pyggle.Boggle([["a"]], words)

    def words(self, board):
        self.game.board = [list(row.tobytes().decode()) for row in board]
        return self.game.solve()


class TextbookC:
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
        return (word for word, flag in zip(self.list, found, strict=True) if flag)  # not timed

    def scores(self, boards):
        scores = np.zeros(len(boards), np.int64)
        self._call(self.library.score_boards, np.pad(boards - 96, [(0, 0), (1, 1), (1, 1)]), scores)
        return scores

    def _call(self, function, cells, out):
        function(cells.ctypes, *map(ctypes.c_int64, cells.shape), out.ctypes)


class Gridwords:
    uses_up_its_trie = False
    workers = 1

    def __init__(self, words):
        import gridwords

        self.gw, self.trie = gridwords, gridwords.Trie(words)
        self.gw.score_many(["the/cat/sat"] * 3, self.trie)  # its arrays are built on first use

    def words(self, board):
        return self.gw.solve(board, self.trie, workers=self.workers).words

    def scores(self, boards):
        return self.gw.score_many(boards, self.trie, workers=self.workers)


class GridwordsThreaded(Gridwords):
    workers = None


class GridwordsOneByOne(Gridwords):
    def scores(self, boards):
        return [self.gw.solve(board.tobytes().decode(), self.trie).score for board in boards]


SOLVERS = {
    "pure Python": PurePython,
    "pyggle": Pyggle,
    "textbook C": TextbookC,
    "gridwords portable": Gridwords,
    "gridwords": Gridwords,
    "gridwords threaded": GridwordsThreaded,
    "gridwords, a call each": GridwordsOneByOne,
}
