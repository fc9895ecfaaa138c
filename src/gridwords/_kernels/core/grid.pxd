cimport cython
from libc.stdint cimport int32_t, int64_t, uint8_t, uint32_t, uint64_t

from gridwords._kernels.core.tile_classes cimport TileClasses
from gridwords._kernels.core.moves cimport Moves
from gridwords._kernels.core.runtime cimport Arena, StopCheck, eight_bytes

ctypedef fused TileNumber:
    uint8_t
    uint32_t

cdef struct Step:  # one cell of a path
    uint32_t cell
    uint32_t move  # how it was reached

cdef struct Segment:  # a part of a word that no tile crosses into or out of; mostly a letter
    uint32_t start  # in bytes
    uint32_t state  # in the classes' trie: equal states start with the same tiles
    uint32_t cell_count  # cells that it may start on
    uint32_t plain_cell_count  # those of them whose tiles have no choices


@cython.final
cdef class Grid(Arena):
    cdef TileClasses classes
    cdef Moves moves
    cdef Py_ssize_t rows, columns
    cdef Py_ssize_t stride, size  # with the border
    cdef int32_t offsets[8]
    cdef int64_t top, left, board_columns  # where this chunk lies in the whole board
    cdef uint8_t* codes
    cdef uint32_t* cell_classes  # only where classes share codes
    cdef uint32_t* class_starts  # where each class's cells start in the next
    cdef uint32_t* starts  # the cells, by class
    cdef Py_ssize_t choice_cells  # whose tiles have choices
    cdef void load(self, const void* numbers, int itemsize) noexcept nogil
    cdef int cut_word(
        self, const uint8_t* word, int length, Segment* segments, StopCheck stop_check
    ) except -1 nogil


cdef inline uint64_t neighbours(const uint8_t* cell, Py_ssize_t stride) noexcept nogil:
    """The codes around a cell, a byte for each move."""
    cdef uint64_t above = eight_bytes(cell - stride - 1), below = eight_bytes(cell + stride - 1)
    return above & 0xFFFFFF | <uint64_t>(cell - 1)[0] << 24 | <uint64_t>cell[1] << 32 | below << 40


cdef inline uint64_t moves_to(uint64_t around, uint8_t code) noexcept nogil:
    """The top bit of each byte that holds a code."""
    cdef uint64_t low = 0x7F7F7F7F7F7F7F7FULL, differs = around ^ code * 0x0101010101010101ULL
    return ~((differs & low) + low | differs | low)


cdef inline uint32_t class_at(Grid grid, uint32_t cell) noexcept nogil:
    return grid.cell_classes[cell] if grid.cell_classes else grid.codes[cell]


cdef inline uint32_t cells_in_class(Grid grid, uint32_t tile_class) noexcept nogil:
    return grid.class_starts[tile_class + 1] - grid.class_starts[tile_class]


cdef int write_key(uint8_t* key, const uint8_t* word, int length, int anchor) noexcept nogil
