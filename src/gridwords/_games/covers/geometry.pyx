"""A board of up to 64 cells, on which a path is a set of cells and a set of crossed squares."""

cimport cython

from gridwords._kernels.core.runtime cimport address_of, count_bits, lowest_bit

import numpy as np

COVERED_CELLS = MOST_CELLS
PLACE_DTYPE = np.dtype(
    [
        *[(name, "u8") for name in ("cells", "squares")],
        *[(name, "i4") for name in ("number", "word", "cost")],
        *[(name, "u1") for name in ("first", "last", "letters", "padding")],
    ]
)


@cython.final
cdef class Geometry:
    """`cells` are the (row, column) of those that are no holes."""

    def __init__(self, cells, directions):
        if not 0 < len(cells) <= MOST_CELLS:
            raise ValueError("too many cells, or none")
        self.number_of = {cell: number for number, cell in enumerate(cells)}
        self.all_cells = self.bits(cells)
        for axis, places in enumerate(zip(*cells)):
            for side, end in enumerate([min(places), max(places)], 2 * axis):
                self.sides[side] = self.bits([cell for cell in cells if cell[axis] == end])
        straight = [(-1, 0), (0, -1), (0, 1), (1, 0)]
        diagonal = [move for move in directions if all(move)]
        diagonal += [(-down, -right) for down, right in diagonal]
        for number, cell in enumerate(cells):
            self.beside[number] = self.bits(moved(cell, straight))
            self.near[number] = self.bits(moved(cell, straight + diagonal))
            self.onward[number] = self.bits(moved(cell, directions))
            square = moved(cell, [(0, 0), (0, 1), (1, 0), (1, 1)])
            if count_bits(self.bits(square)) == 4:
                self.corners[number] = self.bits(square)
                for corner in square:
                    self.squares_at[self.number_of[corner]] |= self.bits([cell])

    def bits(self, cells):
        return sum({1 << self.number_of[cell] for cell in cells if cell in self.number_of})

    def spans(self, uint64_t cells):
        """Whether some cells touch two opposite sides."""
        return spans(self, cells)

    def places(self, list paths):
        """A record for each path, with all but what depends on its word."""
        records = np.zeros(len(paths), PLACE_DTYPE)
        cdef Place* place = <Place*>address_of(records)
        cdef int number, cell
        for number, path in enumerate(paths):
            place.number, place.first = number, self.number_of[path[0]]
            for step in <tuple>path:
                cell = self.number_of[step]
                if place.cells:
                    place.squares |= square_between(self, place.last, cell)
                place.cells, place.last = place.cells | <uint64_t>1 << cell, cell
            place += 1
        return records

    cdef int split(self, Area free, Area* regions, int smallest) noexcept nogil:
        """Write the regions that no word can join, smallest first, and say how many there are;
        -1 if one has too few cells. Each keeps only the crossed squares that could stop a word."""
        cdef uint64_t left = free.cells, waiting, reached, crossed, diagonal, across
        cdef int cell, at, count = 0
        cdef Area region
        while left:
            waiting = left & (~left + 1)
            region, left = Area(waiting, 0), left ^ waiting
            while waiting:
                cell, waiting = lowest_bit(waiting), waiting & (waiting - 1)
                reached, crossed = self.near[cell] & left, self.squares_at[cell] & free.squares
                diagonal = self.near[cell] & ~self.beside[cell]
                while crossed:
                    across = self.corners[lowest_bit(crossed)] & diagonal
                    if across & region.cells:
                        region.squares |= crossed & (~crossed + 1)
                    reached, crossed = reached & ~across, crossed & (crossed - 1)
                waiting, left = waiting | reached, left ^ reached
                region.cells |= reached
            if count_bits(region.cells) < smallest:
                return -1
            at = count
            while at and count_bits(regions[at - 1].cells) > count_bits(region.cells):
                regions[at], at = regions[at - 1], at - 1
            regions[at], count = region, count + 1
        return count


def moved(cell, moves):
    return [(cell[0] + down, cell[1] + right) for down, right in moves]
