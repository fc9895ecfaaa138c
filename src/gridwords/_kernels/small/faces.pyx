"""Tiles, spelt in a mask trie's symbols."""

cimport cython
from cpython.bytearray cimport PyByteArray_AsString

from gridwords._kernels.core.runtime cimport count_bits, lowest_bit
from gridwords._kernels.small.mask_trie cimport NO_SYMBOL, MaskTrie

cdef bytes END = bytes([NO_SYMBOL])


@cython.final
cdef class Face:
    """`readings` are one tile's strings of labels. Those that no word can hold are dropped."""

    def __init__(self, MaskTrie trie not None, readings):
        cdef uint32_t singles = 0, firsts = 0
        cdef bytes string
        cdef uint8_t first
        longer = []
        for string in readings:
            first = trie.symbol_of[(<const uint8_t*>string)[0]]
            if first == NO_SYMBOL:
                continue
            if len(string) == 1:
                singles |= 1U << first
            elif END not in (symbols := string.translate(trie.symbol_of[:256])):
                firsts |= 1U << first
                longer.append(symbols + END)
        self.longer = b"".join([*sorted(longer), END]) if longer else END
        cdef int count = count_bits(singles) + len(longer)
        cdef uint8_t symbol = lowest_bit(singles) if count == 1 and singles else NO_SYMBOL
        self.spelling = Spelling(symbol, count, firsts | singles, singles, self.longer)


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
