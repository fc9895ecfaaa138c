/* The primitives of simd.h in plain C. */
#ifdef _MSC_VER
#include <intrin.h>
#define prefetch(address) ((void)(address))
#else
#define prefetch __builtin_prefetch
#endif

/* The index of the lowest set bit; 63 for none. */
static inline int lowest_bit(uint64_t bits) {
    bits |= (uint64_t)1 << 63;
#ifdef _MSC_VER
    unsigned long index;
    _BitScanForward64(&index, bits);
    return (int)index;
#else
    return __builtin_ctzll(bits);
#endif
}

/* Spelt out, since the builtin is a function call under baseline x86-64 flags. */
static inline int count_bits(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555u;
    bits = (bits & 0x3333333333333333u) + (bits >> 2 & 0x3333333333333333u);
    return (int)(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0Fu) * 0x0101010101010101u >> 56);
}

static inline uint64_t match_portable(const uint8_t *around, uint8_t code) {
    const uint64_t low = 0x7F7F7F7F7F7F7F7Fu;
    uint64_t mask = 0;
    for (int entry = 0; entry < 8; entry++) {
        uint64_t differs = ((const uint64_t *)around)[entry] ^ code * (uint64_t)0x0101010101010101u;
        uint64_t equal = ~(((differs & low) + low) | differs | low); /* each byte's top bit */
        mask |= (equal * 0x0002040810204081u >> 56) << 8 * entry;
    }
    return mask;
}

DEFINE_SELECT(select_portable, match_portable, lowest_bit, count_bits)

static int expand_portable(const Lanes *lanes, const Walk *walks, int count, uint32_t *places,
                           uint64_t *visited) {
    int total = 0;
    for (const Walk *walk = walks; walk < walks + count; walk++) {
        const uint32_t *letters = lanes->letters[walk->place & 63];
        uint32_t window = visited_window(lanes, walk), open = 0;
        for (int move = 0; move < 8; move++)
            open |= (uint32_t)(!!(letters[move] & walk->letters) & !(window & lanes->window[move]))
                    << move;
        for (; open; open &= open - 1) {
            int move = lowest_bit(open);
            uint32_t rank = (uint32_t)count_bits(walk->letters & (letters[move] - 1));
            places[total] = walk->place + (rank << 6) + lanes->offsets[move];
            visited[total++] = walk->visited;
        }
    }
    return total;
}

static inline Simd portable_simd(void) {
    Simd simd = {"portable", select_portable, expand_portable};
    return simd;
}
