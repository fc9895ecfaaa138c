"""Runs `textbook_any.c`, the survey's reference."""

import ctypes
import itertools

import numpy as np
from measuring import compiled

from gridwords._cli.bench.timing import timed

ARRAYS = "child", "word", "left", "parent", "readings", "first_reading", "paths", "offsets"
NUMBERS = "letters", "moves", "straight", "reuse", "every_path", "steps_left"
MOST_STEPS = 30_000_000


class Search(ctypes.Structure):
    _fields_ = [
        *((name, ctypes.c_void_p) for name in ARRAYS),
        *((name, ctypes.c_int64) for name in NUMBERS),
    ]


class Textbook:
    def __init__(self, words):
        self.words, self.arrays, self.search = words, {}, Search()
        self.number_of = {letter: n for n, letter in enumerate(sorted(set("".join(words))), 1)}
        text = np.array([self.number_of.get(c, 0) for c in "\n".join([*words, ""])], np.int32)
        self.search.letters = len(self.number_of)
        self._hold(child=np.zeros((len(text), len(self.number_of) + 1), np.int32))
        self._hold(**{name: np.zeros(len(text), np.int32) for name in ("word", "left", "parent")})
        nodes = self._call("load", text)
        self.all_left = self.arrays["left"][:nodes].copy()

    def run(self, board, rules, every_path):
        """Seconds, and the paths met of each word; None for those if it ran out of steps."""
        cells, stride = np.pad(self._numbered(board), 1), board.shape[1] + 2
        moves = itertools.product([-1, 0, 1], repeat=2)
        offsets = [
            r * stride + c for r, c in moves if (r or c) and (rules.neighbors == 8 or not r * c)
        ]
        self._hold(offsets=np.array(offsets, np.int64), paths=np.zeros(len(self.words), np.int64))
        self.arrays["left"][: len(self.all_left)] = self.all_left
        search = self.search
        search.moves, search.straight, search.reuse = len(offsets), rules.straight, rules.reuse
        search.every_path, search.steps_left = every_path, MOST_STEPS
        seconds, _ = timed(self._call, "search", cells)
        paths = self.arrays["paths"]
        met = {self.words[word]: int(paths[word]) for word in np.flatnonzero(paths)}
        return seconds, met if search.steps_left >= 0 else None

    def _numbered(self, board):
        tiles, places = np.unique(board, return_inverse=True)
        numbers, readings, firsts = [], [], []
        for tile in tiles.tolist():
            if tile in self.number_of or tile == ".":
                numbers.append(self.number_of.get(tile, 0))
                continue
            numbers.append(len(self.number_of) + 1 + len(firsts))
            firsts.append(len(readings))
            for text in self.number_of if tile == "?" else set(tile.split("|")):
                if self.number_of.keys() >= set(text):
                    readings += [*map(self.number_of.get, text), 0]
            readings.append(0)
        self._hold(readings=np.array(readings, np.int32), first_reading=np.array(firsts, np.int32))
        return np.array(numbers, np.int32)[places].reshape(board.shape)

    def _hold(self, **arrays):
        self.arrays.update(arrays)
        for name, array in arrays.items():
            setattr(self.search, name, array.ctypes.data)

    def _call(self, name, array):
        function = getattr(compiled("textbook_any"), name)
        return function(ctypes.byref(self.search), array.ctypes, ctypes.c_int64(array.size))
