from libc.stdint cimport uint64_t


cdef inline uint64_t below(uint64_t* state, uint64_t limit) noexcept nogil:
    """A random number, by SplitMix64."""
    state[0] += 0x9E3779B97F4A7C15ULL
    cdef uint64_t bits = (state[0] ^ state[0] >> 30) * 0xBF58476D1CE4E5B9ULL
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBULL
    return ((bits ^ bits >> 31) >> 32) * limit >> 32
