"""Classes of tile. Each stands for a set of byte strings, which covers Qu, é, a|o and ?."""

cimport cython
from libc.stdint cimport uint32_t

from gridwords._kernels.core.moves cimport BACKWARD, FORWARD
from gridwords._kernels.core.runtime cimport count_steps
from gridwords._kernels.core.strings cimport Strings
from gridwords._kernels.core.trie cimport FlatTrie

from gridwords._kernels.core.trie import flatten

import numpy as np

cdef enum:
    CODES = 255  # beside the hole's
    PYTHON_STEPS = 256  # what a round of a loop over Python objects costs


def reading_count(pattern):
    return len(pattern.strings)


@cython.final
cdef class TileClasses(Arena):
    """Built from the `TilePattern` of each tile. Tiles that mean the same are one class."""

    def __init__(self, patterns, check):
        self.stop_check = StopCheck(check)
        distinct = dict.fromkeys([pattern for pattern in patterns if pattern.strings])
        classes = [None, *sorted(distinct, key=reading_count)]
        number_of = {pattern: tile_class for tile_class, pattern in enumerate(classes)}
        numbers = [number_of.get(pattern, HOLE) for pattern in patterns]
        self.class_of = <uint32_t*>self.keep(np.array(numbers, np.uint32))
        check()
        positions = np.array([ANYWHERE, *[pattern.position for pattern in classes[1:]]], np.uint8)
        self.positions = <uint8_t*>self.keep(positions)
        sizes = np.array([0, *map(reading_count, classes[1:])], np.uint32)
        self.readings, self.count = <uint32_t*>self.keep(sizes), len(classes)
        self.shares_codes = self.count > CODES + 1
        self.codes = <uint8_t*>self.zeros(self.count, 1)
        spelling = {}
        for tile_class in range(1, self.count):
            count_steps(self.stop_check, PYTHON_STEPS)
            self.codes[tile_class] = 1 + (tile_class - 1) % CODES
            for string, value in zip(classes[tile_class].strings, classes[tile_class].values):
                spelling.setdefault(string, []).append((tile_class, value))
        self.states = self.compile(self.tries + <int>FORWARD, spelling)
        check()
        reversed_spelling = {string[::-1]: spelling[string] for string in spelling}
        self.compile(self.tries + <int>BACKWARD, reversed_spelling)
        self.stop_check = None  # these classes outlive the call

    cdef Py_ssize_t compile(self, ReadingTrie* out, dict classes_by_string) except -1:
        strings = sorted(classes_by_string)
        cdef FlatTrie trie = flatten(Strings(b"".join([string + b"\n" for string in strings])))
        self.arrays.append(trie)
        cdef uint32_t* starts = <uint32_t*>self.zeros(trie.size + 1, sizeof(uint32_t))
        entries = sum(map(len, classes_by_string.values()))
        cdef uint32_t* classes = <uint32_t*>self.empty(entries, sizeof(uint32_t))
        cdef int64_t* values = <int64_t*>self.empty(entries, sizeof(int64_t))
        cdef Py_ssize_t state, label, matches, count = 0
        for state in range(trie.size):
            if trie.nodes[state].is_terminal:
                for tile_class, value in classes_by_string[strings[trie.nodes[state].key]]:
                    classes[count], values[count] = tile_class, value
                    count += 1
            starts[state + 1] = count
        out.nodes, out.classes, out.values, out.class_starts = trie.nodes, classes, values, starts

        for count in range(trie.nodes[ROOT].children):
            state = trie.nodes[ROOT].first_child + count
            label = trie.nodes[state].label
            out.first[label] = state
            if starts[state + 1] - starts[state] == 1 and not trie.nodes[state].children:
                out.only_class[label] = classes[starts[state]]
        for string in strings:
            count_steps(self.stop_check, PYTHON_STEPS)
            state = matches = 0
            for label in string:
                state = follow(out, state, label)
                matches += starts[state + 1] - starts[state]
            self.most_matches = max(self.most_matches, matches)
        return trie.size
