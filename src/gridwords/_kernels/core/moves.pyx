"""The one table of moves that every kernel reads, along a word and against it."""

cimport cython

MOVES = tuple([(rows_down(move), columns_right(move)) for move in range(8)])
END_OF_PATH = NO_MOVE


@cython.final
cdef class Moves:
    """`directions` are those of `MOVES` that a word may take. They need not be symmetric."""

    def __init__(self, directions, bint straight, bint reuse):
        cdef uint32_t last, move
        self.straight, self.reuse = straight, reuse
        allowed = [MOVES.index(direction) for direction in directions]
        for move in allowed:
            self.after[<int>FORWARD][NO_MOVE] |= byte_for(move)
            self.after[<int>BACKWARD][NO_MOVE] |= byte_for(opposite(move))
            for last in allowed:
                if move == last if straight else reuse or move != opposite(last):
                    self.after[<int>FORWARD][last] |= byte_for(move)
                    self.after[<int>BACKWARD][opposite(move)] |= byte_for(opposite(last))
                    self.branching += 1
        self.branching /= len(allowed)
        self.is_symmetric = self.after[<int>FORWARD][NO_MOVE] == self.after[<int>BACKWARD][NO_MOVE]


cdef inline uint64_t byte_for(uint32_t move) noexcept:
    return <uint64_t>0xFF << 8 * move
