"""A piece of a board, laid out for searching: a byte a cell, in a border that matches nothing."""

cimport cython
from libc.string cimport memset

from gridwords._kernels.core.kinds cimport HOLE, KindTrie, follow, has_choices
from gridwords._kernels.core.moves cimport FORWARD, columns_right, rows_down
from gridwords._kernels.core.runtime cimport prefetch, spend
from gridwords._kernels.core.strings cimport NEWLINE
from gridwords._kernels.core.trie cimport ROOT, TURN


@cython.final
cdef class Grid(Arena):

    def __init__(self, Py_ssize_t rows, Py_ssize_t columns, Kinds kinds not None, Moves moves):
        self.kinds, self.moves = kinds, moves
        self.rows, self.columns, self.board_columns = rows, columns, columns
        self.stride = columns + 1  # one border column serves both sides
        self.size = (rows + 2) * self.stride + 2  # `neighbours` reads a byte too many
        if self.size > 0x7FFFFFFF:
            raise MemoryError(f"a piece of {rows} x {columns} cells is too large to search")
        for move in range(8):
            self.offsets[move] = rows_down(move) * self.stride + columns_right(move)
        if kinds.shares_codes:
            self.cell_kinds = <uint32_t*>self.zeros(self.size, sizeof(uint32_t))
        self.kind_starts = <uint32_t*>self.zeros(kinds.count + 2, sizeof(uint32_t))
        # One block, where the system gives huge pages.
        self.codes = <uint8_t*>self.huge(self.size + 8 + rows * columns * sizeof(Walk), 1)
        self.starts = <Walk*>memset(self.codes, HOLE, self.size) + self.size // 8 + 1

    def place(self, numbers, int64_t top, int64_t left, int64_t board_columns):
        """Load contiguous uint8 or uint32 tile numbers, from that place of the whole board."""
        cdef const uint8_t[::1] raw = numbers.reshape(-1).view("u1")
        cdef int itemsize = numbers.itemsize
        self.top, self.left, self.board_columns = top, left, board_columns
        with nogil:
            self.load(&raw[0], itemsize)

    cdef void load(self, const void* numbers, int itemsize) noexcept nogil:
        cdef uint32_t kind, commonest = 0
        if itemsize == 1:
            write_codes(self, <const uint8_t*>numbers)
        else:
            write_codes(self, <const uint32_t*>numbers)
        list_starts(self)
        self.thinning, self.choice_cells = measure_thinning(self), 0
        for kind in range(self.kinds.count):
            self.choice_cells += has_choices(self.kinds, kind) * supply_of(self, kind)
            commonest = max(commonest, supply_of(self, kind))
        self.varied_cells = self.kind_starts[self.kinds.count] - commonest

    cdef int survey(
        self, const uint8_t* word, int length, Segment* segments, Watch watch
    ) except -1 nogil:
        """Cut a word into its segments, and return how many."""
        cdef const KindTrie* trie = self.kinds.tries + <int>FORWARD
        cdef uint32_t state, longer, supply, own, index, kind
        cdef int start, at, reach = 0, count = 0
        for start in range(length):
            kind = trie.only_kind[word[start]]
            if kind != HOLE and start >= reach:
                supply = supply_of(self, kind)
                own = 0 if has_choices(self.kinds, kind) else supply
                segments[count] = Segment(start, trie.first[word[start]], supply, own)
                count += 1
                continue
            state, supply, own, at = ROOT, 0, 0, start
            segments[count].start = start
            count += start >= reach
            while at < length:
                longer = follow(trie, state, word[at])
                if longer == ROOT:
                    break
                state, at = longer, at + 1
                for index in range(trie.kind_starts[state], trie.kind_starts[state + 1]):
                    kind = trie.kinds[index]
                    supply += supply_of(self, kind)
                    own += 0 if has_choices(self.kinds, kind) else supply_of(self, kind)
                    reach = max(reach, at)
            spend(watch, at - start + 1)
            if segments[count - 1].start == <uint32_t>start:
                segments[count - 1] = Segment(start, state, supply, own)
        return count


cdef void write_codes(Grid grid, const TileNumber* numbers) noexcept nogil:
    """Also counts each kind's cells, two places on in `kind_starts`."""
    cdef const uint32_t* kind_of = grid.kinds.kind_of
    cdef const uint8_t* code_of = grid.kinds.codes
    cdef uint32_t* counts = grid.kind_starts + 2
    cdef uint8_t* codes = grid.codes
    cdef uint32_t* kinds = grid.cell_kinds
    cdef Py_ssize_t row, cell, stride = grid.stride
    cdef uint32_t kind
    memset(grid.kind_starts, 0, (grid.kinds.count + 2) * sizeof(uint32_t))
    for row in range(1, grid.rows + 1):
        for cell in range(row * stride + 1, (row + 1) * stride):
            kind = kind_of[numbers[0]]
            numbers += 1
            codes[cell] = code_of[kind]
            counts[kind] += 1
            if kinds:
                kinds[cell] = kind
    counts[<int>HOLE] = 0


cdef void list_starts(Grid grid) noexcept nogil:
    """Sort the cells by kind, and note the letters that end on the tiles around each."""
    cdef const uint32_t* endings = grid.kinds.endings
    cdef const uint8_t* codes = grid.codes
    cdef const uint32_t* kinds = grid.cell_kinds
    cdef uint32_t* slots = grid.kind_starts + 1
    cdef Walk* starts = grid.starts
    cdef Py_ssize_t cell, stride = grid.stride
    cdef uint32_t kind, slot, left = 0, here = 0, right  # columns of three cells
    cdef uint32_t over_under = 0, next_over_under
    for kind in range(grid.kinds.count):
        slots[kind + 1] += slots[kind]
    for cell in range(stride, (grid.rows + 1) * stride):
        next_over_under = endings[codes[cell + 1 - stride]] | endings[codes[cell + 1 + stride]]
        right = next_over_under | endings[codes[cell + 1]]
        kind = kinds[cell] if kinds else codes[cell]
        if kind != HOLE:
            slot = slots[kind]
            slots[kind] = slot + 1
            prefetch(starts + slot + 32)  # there are more streams than the processor follows
            starts[slot] = Walk(cell, left | over_under | right)
        left, here, over_under = here, right, next_over_under


cdef int measure_thinning(Grid grid) noexcept nogil:
    """Words are taken to use letters as often as the board does."""
    cdef const KindTrie* trie = grid.kinds.tries + <int>FORWARD
    cdef double supply, weight, matched = 0
    cdef uint32_t state, index, kind
    cdef int halvings = 0
    for state in range(grid.kinds.states):
        supply = weight = 0
        for index in range(trie.kind_starts[state], trie.kind_starts[state + 1]):
            kind = trie.kinds[index]
            supply += supply_of(grid, kind)
            weight += supply_of(grid, kind) / <double>grid.kinds.readings[kind]
        matched += supply * weight
    matched /= <double>(grid.rows * grid.columns) * max(grid.kind_starts[grid.kinds.count], 1)
    cdef double onward = matched * grid.moves.branching  # walks that one leads to
    while halvings < 8 and onward * onward * (1 << halvings) < 1:
        halvings += 1
    return halvings


cdef int write_key(uint8_t* key, const uint8_t* word, int length, int anchor) noexcept nogil:
    """Spell a word from `anchor` to its end and, after a TURN, from there back to its start.
    Return its length, less the newline that ends it."""
    cdef int index, ahead = length - anchor
    for index in range(length + 1):
        key[index] = word[index + anchor if index < ahead else length - index]
    key[ahead] = TURN
    length += anchor > 0
    key[length] = NEWLINE
    return length
