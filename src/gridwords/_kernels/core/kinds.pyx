"""Kinds of tile. Each stands for a set of byte strings, which covers Qu, é, a|o and ?."""

cimport cython
from libc.stdint cimport uint32_t

from gridwords._kernels.core.moves cimport BACKWARD, FORWARD
from gridwords._kernels.core.strings cimport Strings
from gridwords._kernels.core.trie cimport FlatTrie

from gridwords._kernels.core.trie import flatten

import numpy as np

cdef enum:
    POOL = 255  # the code of all kinds with choices, unless they are few
    MOST_UNPOOLED = 2


@cython.final
cdef class Kinds(Arena):
    """Built from the readings of each tile. Tiles with equal readings are one kind."""

    def __init__(self, readings):
        kinds = sorted(dict.fromkeys([frozenset(), *readings]), key=len)
        number_of = {strings: kind for kind, strings in enumerate(kinds)}
        self.kind_of = <uint32_t*>self.keep(np.array([number_of[s] for s in readings], np.uint32))
        sizes = np.array([len(strings) for strings in kinds], np.uint32)
        self.readings, self.count = <uint32_t*>self.keep(sizes), len(kinds)
        choices = np.count_nonzero(sizes > 1)
        self.first_pooled = self.count - choices * (choices > MOST_UNPOOLED)
        self.shares_codes = self.first_pooled < self.count or self.count > POOL
        self.codes = <uint8_t*>self.zeros(self.count, 1)
        spelling = {}
        for kind in range(1, self.count):
            self.codes[kind] = 1 + (kind - 1) % (POOL - 1) if kind < self.first_pooled else POOL
            for string in kinds[kind]:
                spelling.setdefault(string, []).append(kind)
        self.states = self.compile(self.tries + <int>FORWARD, spelling)
        reversed_spelling = {string[::-1]: spelling[string] for string in spelling}
        self.compile(self.tries + <int>BACKWARD, reversed_spelling)

    cdef Py_ssize_t compile(self, KindTrie* out, dict kinds_by_string) except -1:
        strings = sorted(kinds_by_string)
        cdef FlatTrie trie = flatten(Strings(b"".join([string + b"\n" for string in strings])))
        self.arrays.append(trie)
        cdef uint32_t* starts = <uint32_t*>self.zeros(trie.size + 1, sizeof(uint32_t))
        cdef uint32_t* kinds = <uint32_t*>self.empty(
            sum(map(len, kinds_by_string.values())), sizeof(uint32_t)
        )
        cdef Py_ssize_t state, label, matches, count = 0
        for state in range(trie.size):
            if trie.nodes[state].is_terminal:
                for kind in kinds_by_string[strings[trie.nodes[state].key]]:
                    kinds[count] = kind
                    count += 1
            starts[state + 1] = count
        out.nodes, out.kinds, out.kind_starts = trie.nodes, kinds, starts

        for count in range(trie.nodes[ROOT].children):
            state = trie.nodes[ROOT].first_child + count
            label = trie.nodes[state].label
            out.first[label] = state
            if starts[state + 1] - starts[state] == 1 and not trie.nodes[state].children:
                out.only_kind[label] = kinds[starts[state]]
        for string in strings:
            state = matches = 0
            for label in string:
                state = follow(out, state, label)
                matches += starts[state + 1] - starts[state]
            self.most_matches = max(self.most_matches, matches)
        return trie.size
