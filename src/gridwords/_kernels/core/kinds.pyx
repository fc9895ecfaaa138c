"""Kinds of tile. Each stands for a set of byte strings, which covers Qu, é, a|o and ?."""

cimport cython
from libc.stdint cimport uint32_t

from gridwords._kernels.core.moves cimport BACKWARD, FORWARD
from gridwords._kernels.core.runtime cimport spend
from gridwords._kernels.core.strings cimport Strings
from gridwords._kernels.core.trie cimport FlatTrie

from gridwords._kernels.core.trie import flatten

import numpy as np

cdef enum:
    POOL = 255  # the code of all kinds with choices, unless they are few
    MOST_UNPOOLED = 2
    PYTHON_STEPS = 256  # what a round of a loop over Python objects costs


def reading_count(meaning):
    return len(meaning.strings)


@cython.final
cdef class Kinds(Arena):
    """Built from the `Meaning` of each tile. Tiles that mean the same are one kind."""

    def __init__(self, meanings, check):
        self.watch = Watch(check)
        distinct = dict.fromkeys([meaning for meaning in meanings if meaning.strings])
        kinds = [None, *sorted(distinct, key=reading_count)]
        number_of = {meaning: kind for kind, meaning in enumerate(kinds)}
        numbers = [number_of.get(meaning, HOLE) for meaning in meanings]
        self.kind_of = <uint32_t*>self.keep(np.array(numbers, np.uint32))
        check()
        roles = np.array([ANYWHERE, *[meaning.role for meaning in kinds[1:]]], np.uint8)
        self.roles, self.has_roles = <uint8_t*>self.keep(roles), roles.any()
        sizes = np.array([0, *map(reading_count, kinds[1:])], np.uint32)
        self.readings, self.count = <uint32_t*>self.keep(sizes), len(kinds)
        choices = np.count_nonzero(sizes > 1)
        self.first_pooled = self.count - choices * (choices > MOST_UNPOOLED)
        self.shares_codes = self.first_pooled < self.count or self.count > POOL
        self.codes = <uint8_t*>self.zeros(self.count, 1)
        spelling = {}
        for kind in range(1, self.count):
            spend(self.watch, PYTHON_STEPS)
            self.codes[kind] = 1 + (kind - 1) % (POOL - 1) if kind < self.first_pooled else POOL
            for string, value in zip(kinds[kind].strings, kinds[kind].values):
                spelling.setdefault(string, []).append((kind, value))
                self.endings[self.codes[kind]] |= letter_bit(string[len(string) - 1])
        self.states = self.compile(self.tries + <int>FORWARD, spelling)
        check()
        reversed_spelling = {string[::-1]: spelling[string] for string in spelling}
        self.compile(self.tries + <int>BACKWARD, reversed_spelling)
        self.watch = None  # these kinds outlive the call

    cdef Py_ssize_t compile(self, KindTrie* out, dict kinds_by_string) except -1:
        strings = sorted(kinds_by_string)
        cdef FlatTrie trie = flatten(Strings(b"".join([string + b"\n" for string in strings])))
        self.arrays.append(trie)
        cdef uint32_t* starts = <uint32_t*>self.zeros(trie.size + 1, sizeof(uint32_t))
        entries = sum(map(len, kinds_by_string.values()))
        cdef uint32_t* kinds = <uint32_t*>self.empty(entries, sizeof(uint32_t))
        cdef int64_t* values = <int64_t*>self.empty(entries, sizeof(int64_t))
        cdef Py_ssize_t state, label, matches, count = 0
        for state in range(trie.size):
            if trie.nodes[state].is_terminal:
                for kind, value in kinds_by_string[strings[trie.nodes[state].key]]:
                    kinds[count], values[count] = kind, value
                    count += 1
            starts[state + 1] = count
        out.nodes, out.kinds, out.values, out.kind_starts = trie.nodes, kinds, values, starts

        for count in range(trie.nodes[ROOT].children):
            state = trie.nodes[ROOT].first_child + count
            label = trie.nodes[state].label
            out.first[label] = state
            if starts[state + 1] - starts[state] == 1 and not trie.nodes[state].children:
                kind = out.only_kind[label] = kinds[starts[state]]
                if not self.shares_codes and not has_choices(self, kind):
                    out.plain_codes[label] = self.codes[kind]
        for string in strings:
            spend(self.watch, PYTHON_STEPS)
            state = matches = 0
            for label in string:
                state = follow(out, state, label)
                matches += starts[state + 1] - starts[state]
            self.most_matches = max(self.most_matches, matches)
        return trie.size
