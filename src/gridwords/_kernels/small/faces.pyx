"""A table of tiles, spelt in a mask trie's symbols."""

cimport cython

from gridwords._kernels.core.runtime cimport count_bits, lowest_bit
from gridwords._kernels.small.mask_trie cimport NO_SYMBOL, MaskTrie


@cython.final
cdef class Faces(Arena):
    """`readings` has each tile's strings of labels. Those that no word can hold are dropped."""

    def __init__(self, MaskTrie trie not None, readings):
        cdef bytes symbols, table = trie.symbol_of[:256], end = bytes([NO_SYMBOL])
        cdef Face* face
        face = self.faces = <Face*>self.zeros(len(readings), sizeof(Face))
        for strings in readings:
            longer = b""
            for string in sorted(strings):
                symbols = string.translate(table)
                if end in symbols:
                    continue
                face.firsts |= 1U << <int>symbols[0]
                if len(symbols) == 1:
                    face.singles |= 1U << <int>symbols[0]
                else:
                    longer += symbols + end
            is_plain = count_bits(face.singles) == 1 and not longer
            face.symbol = lowest_bit(face.singles) if is_plain else NO_SYMBOL
            face.longer = <uint8_t*>self.keep(longer + end)
            face += 1
