"""Chooses the letter from which each missing word is cheapest to look for, and which way to read.

A stretch of letters costs as many paths as spell it on the board, and all keys that start with that
stretch share the cost. So a good anchor starts a stretch that is rare on the board and popular
among the words. Popularity is learnt from a sample, in a few rounds.
"""

cimport cython
from cpython.bytes cimport PyBytes_AsString, PyBytes_FromStringAndSize
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from gridwords._kernels.core.moves cimport Moves
from gridwords._kernels.core.runtime cimport ANY_SYMBOL, Arena, address_of, prefetch
from gridwords._kernels.core.strings cimport NEWLINE, shared_length, sort_strings
from gridwords._kernels.core.trie cimport TURN
from gridwords._kernels.breadth_first.mask_trie cimport DEEPEST, LONG, SYMBOLS, Key, MaskTrie

import numpy as np

cdef enum:
    OPENINGS = SYMBOLS * SYMBOLS * SYMBOLS  # the first three symbols of a key, as a number
    ROUNDS = 3
    SAMPLE_KEYS = 6000

cdef struct Price:  # of an opening, for one key that has it
    float shared  # its part of the paths of up to three tiles
    float onward  # what the paths of four tiles cost it, for each unit of the next letter's rate

cdef struct Way:  # to read a word
    uint8_t place  # of the anchor
    uint8_t is_mirrored
    uint16_t opening

WAY_DTYPE = np.dtype([("place", "u1"), ("is_mirrored", "?"), ("opening", "u2")])


def may_turn(Moves moves not None):
    """Whether a path read from its end is a path too, and may bend."""
    return moves.is_symmetric and not moves.straight


@cython.final
cdef class Planner(Arena):
    """For plain keys into a text, and a board with those counts of symbols and those pairs."""

    cdef const uint8_t* text
    cdef bytes alphabet
    cdef uint8_t symbol_of[256]
    cdef uint32_t joined[SYMBOLS]
    cdef float rates[SYMBOLS]  # the paths that one path leads to by stepping to that symbol
    cdef Price* prices

    def __init__(self, bytes text, bytes alphabet, keys, counts, joined_pairs, Moves moves):
        self.text, self.alphabet = <uint8_t*>self.keep(text), alphabet
        for symbol, byte in enumerate(alphabet):
            self.symbol_of[byte] = symbol
        for symbol in range(SYMBOLS):
            self.joined[symbol] = joined_pairs >> SYMBOLS * symbol & 0xFFFFFFFF
            cells = counts[symbol] + counts[ANY_SYMBOL] + 1
            self.rates[symbol] = moves.branching * cells / (sum(counts) + 1)
        self.prices = <Price*>self.empty(OPENINGS, sizeof(Price))
        cdef float* users = <float*>self.zeros(OPENINGS, sizeof(float))
        cdef const Key* first = <Key*>address_of(keys)
        cdef Py_ssize_t index, count = len(keys), step = count // SAMPLE_KEYS + 1
        with nogil:
            for index in range((count + step - 1) // step):
                self.count_every_way(first[index * step], users, step)
            self.set_prices(users)
            for _ in range(ROUNDS):
                for index in range((count + step - 1) // step):
                    users[self.cheapest(first[index * step]).opening] += step
                self.set_prices(users)

    def choose(self, keys):
        """The way to read each key's word."""
        ways = np.empty(len(keys), WAY_DTYPE)
        cdef const Key* key = <Key*>address_of(keys)
        cdef Way* way = <Way*>address_of(ways)
        cdef Py_ssize_t index, count = len(keys)
        with nogil:
            for index in range(count):
                way[index] = self.cheapest(key[index])
        return ways

    def trie_of(self, keys, ways, const uint32_t[::1] places):
        """Of the keys at some places, each read in its way."""
        cdef Py_ssize_t index, size = 0, count = places.shape[0]
        cdef Arena scratch = Arena()
        cdef Key* own = <Key*>scratch.empty(count, sizeof(Key))
        cdef uint32_t* starts = <uint32_t*>scratch.empty(2 * count, sizeof(uint32_t))
        cdef uint32_t* order = starts + count
        cdef const Key* plain = <Key*>address_of(keys)
        cdef const Way* way = <Way*>address_of(ways)
        cdef const uint8_t* words = self.text
        with nogil:
            for index in range(count):
                own[index], starts[index] = plain[places[index]], size
                size += own[index].size + 2
        text, sorted_keys = PyBytes_FromStringAndSize(NULL, size), np.empty(count, keys.dtype)
        cdef uint8_t* out = <uint8_t*>PyBytes_AsString(text)
        cdef Key* key = <Key*>address_of(sorted_keys)
        with nogil:
            for index in range(count):
                prefetch(words + own[min(index + 8, count - 1)].start)
                write_key(out, starts[index], words, own + index, way[places[index]])
            sort_strings(out, starts, order, count)
            for index in range(count):
                key[index] = own[order[index]]
                key[index].shared = index and shared_length(
                    out + key[index - 1].start, out + key[index].start
                )
        return MaskTrie(text, self.alphabet, sorted_keys, True)

    cdef void count_every_way(self, Key key, float* users, float weight) noexcept nogil:
        cdef const uint8_t* word = self.text + key.start
        cdef uint32_t at, symbol, forward = 0, backward = 0
        for at in range(key.size):
            symbol = self.symbol_of[word[at]]
            forward, backward = (forward << 5 | symbol) % OPENINGS, backward >> 5 | symbol << 10
            if at >= 2:
                users[forward] += weight
                users[backward] += weight

    cdef void set_prices(self, float* users) noexcept nogil:
        """From how many keys have each opening; and begin that count anew."""
        cdef float by_pair[SYMBOLS]
        cdef float by_first, paths, shared, share
        cdef int first, second, third, opening
        for first in range(SYMBOLS):
            by_first = 0
            for second in range(SYMBOLS):
                by_pair[second] = 0
                for third in range(SYMBOLS):
                    by_pair[second] += users[first << 10 | second << 5 | third]
                by_first += by_pair[second]
            for second in range(SYMBOLS):
                paths = self.rates[first] * self.rates[second]
                shared = self.rates[first] / (by_first + 1) + paths / (by_pair[second] + 1)
                for third in range(SYMBOLS):
                    opening = first << 10 | second << 5 | third
                    share = 1 / (users[opening] + 1)
                    self.prices[opening] = Price(
                        shared + paths * self.rates[third] * share,
                        paths * self.rates[third] * min(<float>0.12 + 4 * share, <float>1),
                    )
        memset(users, 0, OPENINGS * sizeof(float))

    cdef inline Way cheapest(self, Key key) noexcept nogil:
        """Only a word's part before its first joined pair may be read backward. A word that was
        cut keeps its first letter for its anchor, so that no plan moves it far."""
        cdef const uint8_t* word = self.text + key.start
        cdef uint8_t symbols[DEEPEST]
        cdef float padded[DEEPEST + 4]
        cdef float* rates = padded + 2
        cdef int at, size = key.size, joint = size
        cdef uint32_t forward, backward
        cdef uint64_t best = ~0ULL
        if size < 3 or key.length == LONG:
            return Way(0, False, self.symbol_of[word[0]] << 10)
        for at in range(size):
            symbols[at] = self.symbol_of[word[at]]
            rates[at] = self.rates[symbols[at]]
            if at and self.joined[symbols[at - 1]] >> symbols[at] & 1:
                joint = min(joint, at - 1)
        padded[1] = rates[size] = 1  # a turn
        padded[0] = rates[size + 1] = 0.3  # a usual letter after it
        for at in range(min(size - 2, joint + 1)):
            forward = symbols[at] << 10 | symbols[at + 1] << 5 | symbols[at + 2]
            backward = symbols[at + 2] << 10 | symbols[at + 1] << 5 | symbols[at]
            best = min(
                best,
                ranked(self.prices[forward], rates[at + 3], rates[at + 4], at | forward << 16),
            )
            if joint == size:
                best = min(best, ranked(
                    self.prices[backward], rates[at - 1], rates[at - 2],
                    at + 2 | 1 << 8 | backward << 16,
                ))
        return Way(best & 0xFF, best >> 8 & 1, best >> 16 & 0xFFFF)


cdef inline uint64_t ranked(Price price, float fourth, float fifth, uint32_t way) noexcept nogil:
    """A way's cost above the way itself. Positive floats sort as their bits do, with no branch."""
    cdef float cost = price.shared + price.onward * fourth * (1 + 3 * fifth)
    cdef uint32_t bits
    memcpy(&bits, &cost, sizeof(bits))
    return <uint64_t>bits << 32 | way


cdef inline void write_key(
    uint8_t* text, uint32_t start, const uint8_t* words, Key* key, Way way
) noexcept nogil:
    """From the anchor to one end of the word; then a turn, and from there to the other end."""
    cdef const uint8_t* anchor = words + key.start + way.place
    cdef int at, size = key.size, step = 1 - 2 * way.is_mirrored
    cdef int ahead = way.place + 1 if way.is_mirrored else size - way.place
    for at in range(size):
        text[start + at + (at >= ahead)] = anchor[step * (at if at < ahead else ahead - 1 - at)]
    text[start + ahead], size = TURN, size + (ahead < size)
    text[start + size] = NEWLINE
    key.start, key.size, key.is_mirrored = start, size, way.is_mirrored
