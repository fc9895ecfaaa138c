"""A chunk of a board, laid out for searching: a byte a cell, in a border that matches nothing."""

cimport cython
from libc.string cimport memset

from gridwords._kernels.core.tile_classes cimport HOLE, ReadingTrie, follow, has_choices
from gridwords._kernels.core.moves cimport FORWARD, columns_right, rows_down
from gridwords._kernels.core.runtime cimport address_of, count_steps, prefetch
from gridwords._kernels.core.strings cimport NEWLINE
from gridwords._kernels.core.trie cimport ROOT, TURN


@cython.final
cdef class Grid(Arena):
    """Of contiguous uint8 or uint32 tile numbers. If they are a window of a larger board, its
    corner and that board's columns say where matches lie."""

    def __init__(
        self, numbers, TileClasses classes not None, Moves moves, int64_t top=0, int64_t left=0,
        int64_t board_columns=0,
    ):
        cdef Py_ssize_t rows, columns, itemsize = numbers.itemsize
        cdef const void* data = address_of(numbers)
        rows, columns = numbers.shape
        self.classes, self.moves, self.rows, self.columns = classes, moves, rows, columns
        self.top, self.left, self.board_columns = top, left, board_columns or columns
        self.stride = columns + 1  # one border column serves both sides
        self.size = (rows + 2) * self.stride + 2  # `neighbours` reads a byte too many
        if self.size > 0x7FFFFFFF:
            raise MemoryError(f"a chunk of {rows} x {columns} cells is too large to search")
        for move in range(8):
            self.offsets[move] = rows_down(move) * self.stride + columns_right(move)
        # Modulo 64, a row adds 8 to a cell's hash, and a column 1 or a little more.
        self.hash_factor = (<int64_t>((self.stride + 55) // 64 * 64 + 8) << 26) // self.stride + 1
        if classes.shares_codes:
            self.cell_classes = <uint32_t*>self.zeros(self.size, sizeof(uint32_t))
        self.class_starts = <uint32_t*>self.zeros(classes.count + 2, sizeof(uint32_t))
        # One block, where the system gives huge pages.
        self.codes = <uint8_t*>self.huge(self.size + 8 + rows * columns * sizeof(Walk), 1)
        self.starts = <Walk*>memset(self.codes, HOLE, self.size) + self.size // 8 + 1
        with nogil:
            self.load(data, itemsize)

    cdef void load(self, const void* numbers, int itemsize) noexcept nogil:
        cdef uint32_t tile_class, commonest = 0
        if itemsize == 1:
            write_codes(self, <const uint8_t*>numbers)
        else:
            write_codes(self, <const uint32_t*>numbers)
        list_starts(self)
        self.walk_decay, self.choice_cells = measure_walk_decay(self), 0
        for tile_class in range(self.classes.count):
            if has_choices(self.classes, tile_class):
                self.choice_cells += cells_in_class(self, tile_class)
            commonest = max(commonest, cells_in_class(self, tile_class))
        self.varied_cells = self.class_starts[self.classes.count] - commonest

    cdef int cut_word(
        self, const uint8_t* word, int length, Segment* segments, StopCheck stop_check
    ) except -1 nogil:
        """Cut a word into its segments, and return how many."""
        cdef const ReadingTrie* trie = self.classes.tries + <int>FORWARD
        cdef uint32_t state, longer, cell_count, own, index, tile_class
        cdef int start, at, reach = 0, count = 0
        for start in range(length):
            tile_class = trie.only_class[word[start]]
            if tile_class != HOLE and start >= reach:
                cell_count = cells_in_class(self, tile_class)
                own = 0 if has_choices(self.classes, tile_class) else cell_count
                segments[count] = Segment(start, trie.first[word[start]], cell_count, own)
                count += 1
                continue
            state, cell_count, own, at = ROOT, 0, 0, start
            segments[count].start = start
            count += start >= reach and word[start] & 0xC0 != 0x80  # never inside a character
            while at < length:
                longer = follow(trie, state, word[at])
                if longer == ROOT:
                    break
                state, at = longer, at + 1
                for index in range(trie.class_starts[state], trie.class_starts[state + 1]):
                    tile_class = trie.classes[index]
                    cell_count += cells_in_class(self, tile_class)
                    if not has_choices(self.classes, tile_class):
                        own += cells_in_class(self, tile_class)
                    reach = max(reach, at)
            count_steps(stop_check, at - start + 1)
            if segments[count - 1].start == <uint32_t>start:
                segments[count - 1] = Segment(start, state, cell_count, own)
        return count


cdef void write_codes(Grid grid, const TileNumber* numbers) noexcept nogil:
    """Also counts each class's cells, two places on in `class_starts`."""
    cdef const uint32_t* class_of = grid.classes.class_of
    cdef const uint8_t* code_of = grid.classes.codes
    cdef uint32_t* counts = grid.class_starts + 2
    cdef uint8_t* codes = grid.codes
    cdef uint32_t* classes = grid.cell_classes
    cdef Py_ssize_t row, cell, stride = grid.stride
    cdef uint32_t tile_class
    memset(grid.class_starts, 0, (grid.classes.count + 2) * sizeof(uint32_t))
    for row in range(1, grid.rows + 1):
        for cell in range(row * stride + 1, (row + 1) * stride):
            tile_class = class_of[numbers[0]]
            numbers += 1
            codes[cell] = code_of[tile_class]
            counts[tile_class] += 1
            if classes:
                classes[cell] = tile_class
    counts[<int>HOLE] = 0


cdef void list_starts(Grid grid) noexcept nogil:
    """Sort the cells by class, and note the letters that end on the tiles around each."""
    cdef const uint32_t* endings = grid.classes.endings
    cdef const uint8_t* codes = grid.codes
    cdef const uint32_t* classes = grid.cell_classes
    cdef uint32_t* slots = grid.class_starts + 1
    cdef Walk* starts = grid.starts
    cdef Py_ssize_t cell, stride = grid.stride
    cdef uint32_t tile_class, slot, left = 0, here = 0, right  # columns of three cells
    cdef uint32_t over_under = 0, next_over_under
    for tile_class in range(grid.classes.count):
        slots[tile_class + 1] += slots[tile_class]
    for cell in range(stride, (grid.rows + 1) * stride):
        next_over_under = endings[codes[cell + 1 - stride]] | endings[codes[cell + 1 + stride]]
        right = next_over_under | endings[codes[cell + 1]]
        tile_class = classes[cell] if classes else codes[cell]
        if tile_class != HOLE:
            slot = slots[tile_class]
            slots[tile_class] = slot + 1
            prefetch(starts + slot + 32)  # there are more streams than the processor follows
            starts[slot] = Walk(cell, left | over_under | right)
        left, here, over_under = here, right, next_over_under


cdef int measure_walk_decay(Grid grid) noexcept nogil:
    """Words are taken to use letters as often as the board does."""
    cdef const ReadingTrie* trie = grid.classes.tries + <int>FORWARD
    cdef double cell_count, weight, matched = 0
    cdef uint32_t state, index, tile_class
    cdef int halvings = 0
    for state in range(grid.classes.states):
        cell_count = weight = 0
        for index in range(trie.class_starts[state], trie.class_starts[state + 1]):
            tile_class = trie.classes[index]
            cell_count += cells_in_class(grid, tile_class)
            weight += cells_in_class(grid, tile_class) / <double>grid.classes.readings[tile_class]
        matched += cell_count * weight
    matched /= <double>(grid.rows * grid.columns) * max(grid.class_starts[grid.classes.count], 1)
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
