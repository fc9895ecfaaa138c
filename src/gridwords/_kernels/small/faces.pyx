"""Tiles, spelt in a mask trie's symbols."""

cimport cython
from cpython.bytearray cimport PyByteArray_AsString

from gridwords._kernels.core.kinds cimport FIRST, LAST
from gridwords._kernels.core.runtime cimport count_bits, lowest_bit
from gridwords._kernels.small.mask_trie cimport NO_SYMBOL, SYMBOLS, MaskTrie

from struct import pack

cdef bytes END = bytes([NO_SYMBOL])


@cython.final
cdef class Face:
    """From a `Meaning` whose strings are of labels. Those that no word can hold are dropped."""

    def __init__(self, MaskTrie trie not None, meaning):
        cdef uint32_t singles = 0, firsts = 0
        cdef bytes string
        cdef uint8_t first
        longer, values = [], [0] * SYMBOLS
        for string, value in zip(meaning.strings, meaning.values):
            first = trie.symbol_of[(<const uint8_t*>string)[0]]
            if first == NO_SYMBOL:
                continue
            if len(string) == 1:
                singles, values[first] = singles | 1U << first, value
            elif END not in (symbols := string.translate(trie.symbol_of[:256])):
                firsts |= 1U << first
                longer.append(symbols + END)
                values.append(value)
        self.longer, self.values = b"".join([*longer, END]), pack(f"{len(values)}q", *values)
        cdef int count = count_bits(singles) + len(longer), role = meaning.role
        self.spelling = Spelling(
            lowest_bit(singles) if count == 1 and singles and role != FIRST else NO_SYMBOL,
            count,
            0 if role == FIRST else firsts | singles,
            0 if role == LAST else 0xFFFFFFFFU,
            singles,
            self.longer,
            <const int64_t*><const char*>self.values,
        )


@cython.final
cdef class Faces:
    """A face for each tile number."""

    def __init__(self, faces):
        cdef Py_ssize_t number
        self.faces = tuple(faces)
        self.block = bytearray(len(self.faces) * sizeof(Spelling))
        self.spellings = <Spelling*>PyByteArray_AsString(self.block)
        for number in range(len(self.faces)):
            self.spellings[number] = (<Face?>self.faces[number]).spelling
