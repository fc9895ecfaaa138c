"""Writes paths as text, without a Python object for each cell."""

from cpython.unicode cimport PyUnicode_DecodeASCII
from libc.stdint cimport int64_t, uint8_t, uint64_t

from gridwords._kernels.core.match_log cimport Match
from gridwords._kernels.core.moves cimport NO_MOVE, columns_right, rows_down
from gridwords._kernels.core.runtime cimport Arena, address_of

cdef enum:
    MOST_DIGITS = 20


def path_texts(entries, bytes moves not None, int64_t columns, bytes inside, bytes between):
    """Each entry's path, with `inside` between a row and its column, and `between` cells."""
    cdef const Match* matches = <Match*>address_of(entries)
    cdef Py_ssize_t index, cells, most_cells = 0
    cdef Arena scratch = Arena()
    cdef const uint8_t* move
    cdef int64_t row, column
    cdef char* text = NULL
    cdef char* end
    texts = []
    for index in range(len(entries)):
        move, cells = <const uint8_t*>moves + matches[index].first_move, 1
        while move[cells - 1] != NO_MOVE:
            cells += 1
        if cells > most_cells:
            most_cells = 2 * cells
            text = <char*>scratch.empty(most_cells, 2 * MOST_DIGITS + len(inside) + len(between))
        row, column, end = matches[index].start // columns, matches[index].start % columns, text
        while True:
            end = write_number(write_text(write_number(end, row), inside), column)
            if move[0] == NO_MOVE:
                break
            end = write_text(end, between)
            row, column, move = row + rows_down(move[0]), column + columns_right(move[0]), move + 1
        texts.append(PyUnicode_DecodeASCII(text, end - text, NULL))
    return texts


cdef inline char* write_number(char* out, uint64_t number) noexcept:
    cdef char digits[MOST_DIGITS]
    cdef int at, count = 0
    while number or not count:
        digits[count], number, count = c"0" + number % 10, number // 10, count + 1
    for at in range(count):
        out[at] = digits[count - 1 - at]
    return out + count


cdef inline char* write_text(char* out, const char* text) noexcept:
    while text[0]:
        out[0], out, text = text[0], out + 1, text + 1
    return out
