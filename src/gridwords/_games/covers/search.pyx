"""Lists the covers that cost less than a limit, which falls as better ones are found.

It lays the spanning answer first, since that cuts the board into regions, and then follows only
the branches that `Bounds` says can still make it.
"""

cimport cython
from libc.stdint cimport int32_t, int64_t, uint8_t, uint16_t, uint64_t

from gridwords._games.covers.bounds cimport NO_COVER, Bounds
from gridwords._games.covers.geometry cimport (
    MOST_CELLS, Area, Geometry, Place, after, fits, spans, square_between
)
from gridwords._kernels.core.runtime cimport Arena, StopCheck, count_steps, lowest_bit

import numpy as np

cdef enum:
    MOST_WORDS = 3  # of a phrase

NO_LIMIT = 1 << 30


@cython.final
cdef class CoverSearch(Arena):
    """`answers` are the places of ordinary answers, and `parts` those of a phrase's words.
    `most_answers` is 0 if their number does not matter.

    `report(numbers, words, cost)` is given each cover's paths, of which the first so many `words`
    make the spanning answer, and returns the new limit.
    """

    cdef Geometry board
    cdef Bounds bounds
    cdef StopCheck stop_check
    cdef object report
    cdef const Place* answers
    cdef int answer_count
    cdef const Place* parts  # by first cell, then by cost
    cdef int32_t* part_starts  # by cell
    cdef int phrase_costs[MOST_WORDS + 1]  # by its number of words
    cdef int min_length
    cdef uint8_t* is_used  # by word
    cdef int limit
    cdef int32_t chosen[MOST_CELLS]
    # For the call in hand:
    cdef int span_words, count, above, up_to
    cdef readonly int64_t phrases_tried
    cdef readonly bint has_costlier  # phrases that were left untried

    def __init__(
        self, Geometry board not None, answers, parts, phrase_costs, int words, int min_length,
        int most_answers, report, check,
    ):
        self.board, self.report, self.stop_check = board, report, StopCheck(check)
        self.bounds = Bounds(board, answers, most_answers + 1, self.stop_check)
        self.answers, self.answer_count = <Place*>self.keep(answers), len(answers)
        parts = parts[np.lexsort([parts["cost"], parts["first"]])]
        starts = np.searchsorted(parts["first"], np.arange(MOST_CELLS + 1)).astype(np.int32)
        self.parts, self.part_starts = <Place*>self.keep(parts), <int32_t*>self.keep(starts)
        self.phrase_costs = [0, 0, *phrase_costs]
        self.is_used = <uint8_t*>self.zeros(words + 1, 1)
        self.min_length, self.limit = min_length, NO_LIMIT

    # These cover some cells, beside squares that are crossed already, with `count` more answers.

    def without_span(self, uint64_t cells, uint64_t squares, int count, int cost):
        self.span_words = 0
        with nogil:
            self.fill(Area(cells, squares), 0, count, cost)

    def with_one_word(self, uint64_t cells, uint64_t squares, int count, words):
        """The spanning answer is at one of those places."""
        cdef Place place
        cdef Py_ssize_t at
        cdef const Place* places = <Place*>self.keep(words)
        self.span_words = 1
        for at in range(len(words)):
            place = places[at]
            if spans(self.board, place.cells) and fits(&place, Area(cells, squares)):
                self.chosen[0] = place.number
                with nogil:
                    self.fill(after(&place, Area(cells, squares)), 1, count - 1, place.cost)

    def with_phrase(self, uint64_t cells, uint64_t squares, int count, int above, int up_to):
        """The spanning answer is a phrase whose cost is in that range."""
        self.count, self.above, self.up_to = count, above, up_to
        self.has_costlier = False
        with nogil:
            self.extend(Area(cells, squares), Place(0, 0, 0, 0, 0, 0, 0, 0, 0), 0)

    cdef int extend(self, Area free, Place phrase, int words) except -1 nogil:
        """Add a word to a phrase of so many."""
        cdef uint64_t link = 0, firsts = free.cells & ~phrase.cells
        cdef Area room = Area(firsts, free.squares)
        cdef int first, at, cost, extra = self.phrase_costs[max(words + 1, 2)]
        cdef const Place* part
        cdef Place longer
        firsts &= self.board.onward[phrase.last] if words else firsts
        while firsts:
            first, firsts = lowest_bit(firsts), firsts & (firsts - 1)
            link = square_between(self.board, phrase.last, first) if words else 0
            if link & free.squares:
                continue
            for at in range(self.part_starts[first], self.part_starts[first + 1]):
                part = self.parts + at
                cost = phrase.cost + part.cost + extra
                if cost > self.up_to:
                    self.has_costlier = True
                    break
                if not fits(part, room):
                    continue
                longer = Place(
                    phrase.cells | part.cells, phrase.squares | link | part.squares, 0, 0,
                    cost - extra, 0, part.last, min(phrase.letters + part.letters, 255), 0,
                )
                self.chosen[words] = part.number
                if words and cost > self.above and spans(self.board, longer.cells):
                    self.try_phrase(after(&longer, free), words + 1, longer.letters, cost)
                if words + 1 < MOST_WORDS:
                    self.extend(free, longer, words + 1)
            count_steps(self.stop_check, 8 + self.part_starts[first + 1] - self.part_starts[first])
        return 0

    cdef int try_phrase(self, Area free, int words, int letters, int cost) except -1 nogil:
        if letters < self.min_length:
            return 0
        self.span_words, self.phrases_tried = words, self.phrases_tried + 1
        return self.fill(free, words, self.count - 1, cost)

    cdef int fill(self, Area free, int chosen, int count, int cost) except -1 nogil:
        cdef uint16_t least[MOST_CELLS + 1]
        cdef int at, slot = count if self.bounds.counts > 1 else 0
        cdef const Place* place
        if slot < 0 or not self.bounds.cheapest(free, NULL, 0, least):
            return 0
        if least[slot] == NO_COVER or cost + least[slot] >= self.limit:
            return 0
        if not free.cells:
            with gil:
                numbers = [self.chosen[at] for at in range(chosen)]
                self.limit = self.report(numbers, self.span_words, cost)
            return 0
        cdef uint64_t pivot = <uint64_t>1 << self.bounds.pivot
        count_steps(self.stop_check, self.answer_count)
        for at in range(self.answer_count):
            place = self.answers + at
            if place.cells & pivot and fits(place, free) and not self.is_used[place.word]:
                self.chosen[chosen], self.is_used[place.word] = place.number, True
                self.fill(after(place, free), chosen + 1, count - 1, cost + place.cost)
                self.is_used[place.word] = False
        return 0
