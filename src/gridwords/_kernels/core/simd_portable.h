/* The primitives of simd.h in plain C. */
#ifdef _MSC_VER
#include <intrin.h>
#ifdef _M_ARM64
#define prefetch(address) __prefetch((const void *)(address))
#else
#define prefetch(address) _mm_prefetch((const char *)(address), _MM_HINT_T0)
#endif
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

static int expand_portable(const Layout *layout, const Reach *reached, const uint32_t *paths,
                           int count, uint32_t *children, uint32_t *arrivals) {
    int total = 0;
    for (const uint32_t *path = paths; path < paths + count; path++) {
        const Reach reach = reached[*path >> 16];
        const uint8_t *around = (const uint8_t *)(layout->around + (*path & 0xFFFF));
        uint32_t window = (uint32_t)visited_window(reach.visited, *path), open = 0;
        for (int move = 0; move < 8; move++) {
            uint32_t has_child = (uint32_t)((uint64_t)reach.symbols >> (around[move] & 63));
            open |= (has_child & !(window & WINDOW[move])) << move;
        }
        for (; open; open &= open - 1) {
            int move = lowest_bit(open), rank = count_bits(reach.symbols & ((1u << around[move]) - 1));
            children[total] = (reach.link >> 6) + (uint32_t)rank;
            arrivals[total++] = *path + layout->offsets[move];
        }
    }
    return total;
}

static inline Simd portable_simd(void) {
    Simd simd = {"portable", select_portable, expand_portable};
    return simd;
}
