"""A table of tiles, spelt in a mask trie's symbols."""

cimport cython

from gridwords._kernels.core.runtime cimport count_bits, lowest_bit
from gridwords._kernels.small.mask_trie cimport NO_SYMBOL, MaskTrie

cdef uint8_t NO_READINGS = NO_SYMBOL


@cython.final
cdef class Faces(Arena):
    """`readings` has each tile's strings of labels. Those that no word can hold are dropped."""

    def __init__(self, MaskTrie trie not None, readings):
        cdef bytes string, table = trie.symbol_of[:256], end = bytes([NO_SYMBOL])
        cdef uint8_t first
        cdef Face* face
        face = self.faces = <Face*>self.zeros(len(readings), sizeof(Face))
        for strings in readings:
            longer = []
            for string in strings:
                first = trie.symbol_of[(<const uint8_t*>string)[0]]
                if first != NO_SYMBOL and len(string) == 1:
                    face.singles |= 1U << first
                elif first != NO_SYMBOL and end not in (symbols := string.translate(table)):
                    face.firsts |= 1U << first
                    longer.append(symbols + end)
            face.firsts |= face.singles
            is_plain = count_bits(face.singles) == 1 and not longer
            face.symbol = lowest_bit(face.singles) if is_plain else NO_SYMBOL
            face.longer = &NO_READINGS
            if longer:
                face.longer = <uint8_t*>self.keep(b"".join([*sorted(longer), end]))
            face += 1
