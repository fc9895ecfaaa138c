cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from gridwords._kernels.core.runtime cimport LENGTH_MASK, LENGTH_SHIFT, SYMBOLS, Arena

cdef enum:
    DEEPEST = 30  # symbols of a word; a longer one is cut there
    LONG = 31  # in the place of the length of a word that may have been cut

cdef struct Key:  # a way to read a word; laid out as KEY_DTYPE
    uint32_t word
    uint32_t start  # in the text
    uint8_t size  # its symbols, and its turn
    uint8_t shared  # how many of those the key before it starts with too
    uint8_t length  # the word's letters
    uint8_t is_mirrored

cdef struct Trie:
    uint64_t* nodes  # as simd.h describes them; NULL if the keys do not fit
    uint32_t* key_of  # by node: the first that ends there
    const Key* keys
    Py_ssize_t size, key_count
    uint32_t shortest, longest  # of the keys' lengths
    bint is_anchored  # its keys may turn, or be mirrored
    bint is_whole_list  # each key's place is its word's number


@cython.final
cdef class MaskTrie(Arena):
    cdef readonly bytes text, alphabet
    cdef readonly object keys
    cdef Trie trie


cdef inline uint32_t length_in(uint64_t node) noexcept nogil:
    return node >> LENGTH_SHIFT & LENGTH_MASK


cdef inline bint has_child(uint64_t node, uint32_t symbol) noexcept nogil:
    return node >> symbol & 1


cdef inline uint32_t symbols_in(uint64_t node) noexcept nogil:
    return node & (1U << SYMBOLS) - 1


cdef inline bint has_twin(const Trie* trie, uint32_t key) noexcept nogil:
    """Whether the next key reads the same, as a word's mirror image or a cut word may."""
    cdef const Key* following = trie.keys + key + 1
    return key + 1 < trie.key_count and following.shared == following.size
