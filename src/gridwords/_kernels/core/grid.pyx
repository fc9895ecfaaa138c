"""A chunk of a board, laid out for the tracer: a byte a cell, in a border that matches nothing."""

cimport cython
from libc.string cimport memset

from gridwords._kernels.core.tile_classes cimport HOLE, ReadingTrie, follow, has_choices
from gridwords._kernels.core.moves cimport FORWARD, columns_right, rows_down
from gridwords._kernels.core.runtime cimport address_of, count_steps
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
        self.size = (rows + 2) * self.stride + 8  # `neighbours` reads a few bytes too many
        if self.size > 0x7FFFFFFF:
            raise MemoryError(f"a chunk of {rows} x {columns} cells is too large to search")
        for move in range(8):
            self.offsets[move] = rows_down(move) * self.stride + columns_right(move)
        if classes.shares_codes:
            self.cell_classes = <uint32_t*>self.zeros(self.size, sizeof(uint32_t))
        self.class_starts = <uint32_t*>self.zeros(classes.count + 2, sizeof(uint32_t))
        self.codes = <uint8_t*>self.zeros(self.size, 1)
        self.starts = <uint32_t*>self.empty(rows * columns, sizeof(uint32_t))
        with nogil:
            self.load(data, itemsize)

    cdef void load(self, const void* numbers, int itemsize) noexcept nogil:
        cdef uint32_t tile_class
        if itemsize == 1:
            write_codes(self, <const uint8_t*>numbers)
        else:
            write_codes(self, <const uint32_t*>numbers)
        list_starts(self)
        for tile_class in range(self.classes.count):
            if has_choices(self.classes, tile_class):
                self.choice_cells += cells_in_class(self, tile_class)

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
    """Sort the cells by class."""
    cdef uint32_t* slots = grid.class_starts + 1
    cdef uint32_t cell, tile_class
    for tile_class in range(grid.classes.count):
        slots[tile_class + 1] += slots[tile_class]
    for cell in range(grid.stride, (grid.rows + 1) * grid.stride):
        tile_class = class_at(grid, cell)
        if tile_class != HOLE:
            grid.starts[slots[tile_class]] = cell
            slots[tile_class] += 1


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
