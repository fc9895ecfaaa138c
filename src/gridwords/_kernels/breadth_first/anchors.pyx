"""Chooses the letter from which each missing word is cheapest to look for, and which way to read.

A stretch of letters costs as many paths as spell it on the board, and all keys that start with that
stretch share the cost. So a good anchor starts a stretch that is rare on the board and popular
among the words. Popularity is learnt from a sample, in a few rounds.
"""

cimport cython
from cpython.bytes cimport PyBytes_AsString, PyBytes_FromStringAndSize
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from gridwords._kernels.core.moves cimport Moves
from gridwords._kernels.core.runtime cimport ANY_SYMBOL, SYMBOLS, Arena, address_of, prefetch
from gridwords._kernels.core.strings cimport NEWLINE, shared_length, sort_strings
from gridwords._kernels.core.trie cimport TURN
from gridwords._kernels.core.mask_trie cimport DEEPEST, LONG, Key, MaskTrie

import numpy as np

cdef enum:
    OPENINGS = 1 << 15  # the first three symbols of a key, five bits each
    STRETCH_BITS = 16  # of the hash of its first four
    COPIED = DEEPEST + 2  # bytes
    FEW_PAIRS = 200  # of 900
    MIRRORED = 1 << 8  # beside an anchor's place

# These were fitted to the paths that English lists take on English and on uniform boards.
cdef float UNSEEN_KEYS = 2.6  # that share a stretch, beyond those that the sample shows
cdef float TAIL = 0.25  # a key's own part of the longer paths, for each path of five tiles
cdef float TURN_RATE = 3.7  # a turn leads to one path, but plain code takes it
cdef float RATE_AFTER_TURN = 1.6

cdef struct Price:  # of an opening
    float shared  # one key's part of the paths of up to three tiles
    float paths  # of three tiles

cdef struct Way:  # to read a word
    uint8_t place  # of the anchor
    uint8_t is_mirrored
    uint8_t first_symbol


def may_turn(Moves moves not None, joined_pairs):
    """Whether paths bend, and may be read from their ends; and tiles join few pairs of symbols."""
    return moves.is_symmetric and not moves.straight and joined_pairs.bit_count() < FEW_PAIRS


@cython.final
cdef class Planner(Arena):
    """For plain keys into a text, and a board with those counts of symbols and joined pairs."""

    cdef const uint8_t* text  # followed by its mirror image
    cdef Py_ssize_t size  # of both
    cdef bytes alphabet
    cdef uint8_t symbol_of[256]
    cdef int symbol_count
    cdef uint32_t joined[SYMBOLS]
    cdef bint has_joined_pairs
    cdef float rates[SYMBOLS]  # the paths that one path leads to by stepping to that symbol
    cdef float* users  # the keys that have each opening, and then each stretch
    cdef Price* prices  # by opening
    cdef float* shares  # by stretch of four symbols: one key's part of its paths

    def __init__(self, bytes text, bytes alphabet, counts, joined_pairs, Moves moves):
        forward = np.frombuffer(text, np.uint8)
        both_ways = np.concatenate([forward, forward[::-1], np.zeros(COPIED, np.uint8)])
        self.text, self.size = <uint8_t*>self.keep(both_ways), 2 * len(text)
        self.alphabet = alphabet
        self.symbol_count, self.has_joined_pairs = len(alphabet), joined_pairs != 0
        for symbol, byte in enumerate(alphabet):
            self.symbol_of[byte] = symbol
        for symbol in range(SYMBOLS):
            self.joined[symbol] = joined_pairs >> SYMBOLS * symbol & 0x3FFFFFFF
            cells = counts[symbol] + counts[ANY_SYMBOL] + 1
            self.rates[symbol] = moves.branching * cells / (sum(counts) + 1)
        self.prices = <Price*>self.empty(OPENINGS, sizeof(Price))
        self.shares = <float*>self.empty(1 << STRETCH_BITS, sizeof(float))
        self.users = <float*>self.zeros(OPENINGS + (1 << STRETCH_BITS), sizeof(float))

    def learn(self, sample, ways, float weight):
        """Set the prices from keys that each stand for `weight`, and are read in those ways; or,
        if that is None, in every way."""
        cdef const Key* keys = <Key*>address_of(sample)
        cdef const Way* way = NULL if ways is None else <Way*>address_of(ways)
        cdef Py_ssize_t index, place, count = len(sample)
        with nogil:
            for index in range(count):
                if way:
                    self.add_user(keys[index], way[index], weight)
                for place in range(0 if way else keys[index].size - 2):
                    self.add_user(keys[index], Way(place, False, 0), weight)
                    self.add_user(keys[index], Way(place + 2, True, 0), weight)
            self.set_prices()

    def choose(self, keys):
        """The way to read each key's word, as a row of three bytes."""
        ways = np.empty((len(keys), sizeof(Way)), np.uint8)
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
        with nogil:
            for index in range(count):
                own[index], starts[index] = plain[places[index]], size
                size += own[index].size + 2
        text = PyBytes_FromStringAndSize(NULL, size + 2 * COPIED)
        sorted_keys = np.empty(count, keys.dtype)
        cdef uint8_t* out = <uint8_t*>PyBytes_AsString(text)
        cdef Key* key = <Key*>address_of(sorted_keys)
        with nogil:
            for index in range(count):
                prefetch(self.text + own[min(index + 8, count - 1)].start)
                prefetch(self.text + self.size - own[min(index + 8, count - 1)].start)
                self.write_key(out, starts[index], own + index, way[places[index]])
            sort_strings(out, starts, order, count)
            for index in range(count):
                key[index] = own[order[index]]
                key[index].shared = index and shared_length(
                    out + key[index - 1].start, out + key[index].start
                )
        return MaskTrie(text, self.alphabet, sorted_keys, True)

    cdef inline void write_key(
        self, uint8_t* out, uint32_t start, Key* key, Way way
    ) noexcept nogil:
        """From the anchor to one end of the word; then a turn, and from there to the other end.
        Copies of a fixed size take no branch."""
        cdef Py_ssize_t anchor = key.start + way.place, size = key.size
        cdef Py_ssize_t ahead = way.place + 1 if way.is_mirrored else size - way.place
        anchor = self.size - 1 - anchor if way.is_mirrored else anchor
        memcpy(out + start, self.text + anchor, COPIED)
        memcpy(out + start + ahead + 1, self.text + self.size - anchor, COPIED)
        out[start + ahead], size = TURN, size + (ahead < size)
        out[start + size] = NEWLINE
        key.start, key.size, key.is_mirrored = start, size, way.is_mirrored

    cdef inline void add_user(self, Key key, Way way, float weight) noexcept nogil:
        cdef float* users = self.users
        cdef const uint8_t* word = self.text + key.start
        cdef int at, step = 1 - 2 * way.is_mirrored, fourth = way.place + 3 * step
        cdef uint32_t opening = 0
        if key.size >= 3:
            for at in range(3):
                opening = opening << 5 | self.symbol_of[word[way.place + at * step]]
            users[opening] += weight
            at = self.symbol_of[word[fourth]] if 0 <= fourth < key.size else SYMBOLS
            users[OPENINGS + stretch_of(opening, at)] += weight

    cdef void set_prices(self) noexcept nogil:
        """From the counts of keys, which then begin anew."""
        cdef float* users = self.users
        cdef float* shares = self.shares
        cdef float by_pair[SYMBOLS]
        cdef float by_first, paths, shared, longer, unseen = UNSEEN_KEYS
        cdef int first, second, third, at, symbols = self.symbol_count
        for first in range(symbols):
            by_first = UNSEEN_KEYS
            for second in range(symbols):
                by_pair[second] = 0
                for third in range(symbols):
                    by_pair[second] += users[first << 10 | second << 5 | third]
                by_first += by_pair[second]
            for second in range(symbols):
                paths = self.rates[first] * self.rates[second]
                shared = self.rates[first] / by_first + paths / (by_pair[second] + UNSEEN_KEYS)
                for third in range(symbols):
                    at, longer = first << 10 | second << 5 | third, paths * self.rates[third]
                    self.prices[at] = Price(shared + longer / (users[at] + UNSEEN_KEYS), longer)
        for at in range(1 << STRETCH_BITS):
            shares[at] = <float>1 / (users[OPENINGS + at] + unseen)
        memset(users, 0, (OPENINGS + (1 << STRETCH_BITS)) * sizeof(float))

    cdef inline Way cheapest(self, Key key) noexcept nogil:
        """Only a word's part before its first joined pair may be read backward. A word that was
        cut keeps its first letter for its anchor, so that no plan moves it far."""
        cdef const uint8_t* word = self.text + key.start
        cdef uint32_t symbols[DEEPEST + 4]  # after two places for the turn, like the next
        cdef float rates[DEEPEST + 4]
        cdef Py_ssize_t at, size = key.size, joint = size
        cdef uint32_t forward, backward
        cdef uint64_t cost, best = ~0ULL
        if size < 3 or key.length == LONG:
            return Way(0, False, self.symbol_of[word[0]])
        for at in range(size):
            symbols[at + 2] = self.symbol_of[word[at]]
            rates[at + 2] = self.rates[symbols[at + 2]]
        for at in range(size - 1 if self.has_joined_pairs else 0):
            if self.joined[symbols[at + 2]] >> symbols[at + 3] & 1:
                joint = min(joint, at)
        symbols[1] = symbols[size + 2] = SYMBOLS
        rates[1] = rates[size + 2] = TURN_RATE
        rates[0] = rates[size + 3] = RATE_AFTER_TURN
        forward, backward = symbols[2] << 5 | symbols[3], symbols[3] << 10 | symbols[2] << 5
        for at in range(min(size - 2, joint + 1)):
            forward = (forward << 5 | symbols[at + 4]) % OPENINGS
            backward = backward >> 5 | symbols[at + 4] << 10
            best = min(best, self.cost(forward, symbols[at + 5], rates[at + 5], rates[at + 6]) | at)
            if joint == size:
                cost = self.cost(backward, symbols[at + 1], rates[at + 1], rates[at])
                best = min(best, cost | MIRRORED | at + 2)
        return Way(best & 0xFF, best >> 8 & 1, symbols[2 + (best & 0xFF)])

    cdef inline uint64_t cost(
        self, uint32_t opening, uint32_t fourth, float fourth_rate, float fifth_rate
    ) noexcept nogil:
        """In the upper half. Positive floats sort as their bits do, and those need no branch."""
        cdef Price price = self.prices[opening]
        cdef float onward = self.shares[stretch_of(opening, fourth)] + TAIL * fifth_rate
        cdef float cost = price.shared + price.paths * fourth_rate * onward
        cdef uint32_t bits
        memcpy(&bits, &cost, sizeof(bits))
        return <uint64_t>bits << 32


cdef inline uint32_t stretch_of(uint32_t opening, uint32_t fourth) noexcept nogil:
    return <uint32_t>((opening * 64 + fourth) * 0x9E3779B1U) >> 32 - STRETCH_BITS
