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

static inline uint32_t four_codes(const uint8_t *first) {
    uint32_t codes;
    memcpy(&codes, first, 4);
    return codes;
}

/* The codes around a cell, a byte for each move. */
static inline uint64_t neighbours(const uint8_t *cell, ptrdiff_t stride) {
    return (four_codes(cell - stride - 1) & 0xFFFFFFu) | (uint64_t)cell[-1] << 24 |
           (uint64_t)cell[1] << 32 | (uint64_t)four_codes(cell + stride - 1) << 40;
}

/* For each of eight walks, a 1 in each byte that holds a code. The first loop vectorises. */
static inline void compare_eight(uint64_t *equal, Walks walks, size_t at, uint8_t code,
                                 uint32_t preceding) {
    for (size_t byte = 0; byte < 64; byte++)
        ((uint8_t *)equal)[byte] = ((const uint8_t *)(walks.around + at))[byte] == code;
    for (size_t place = 0; preceding && place < 8; place++)
        equal[place] *= (walks.at[at + place].behind & preceding) != 0;
}

static inline uint32_t as_moves(uint64_t equal) {
    return (uint32_t)(equal * 0x0102040810204080u >> 56);
}

static inline uint64_t match_portable(Walks walks, size_t at, uint8_t code, uint32_t preceding) {
    uint64_t equal[8], mask = 0;
    compare_eight(equal, walks, at, code, preceding);
    for (int place = 0; place < 8; place++) mask |= (uint64_t)as_moves(equal[place]) << 8 * place;
    return mask;
}

static inline size_t list_portable(Walks walks, int *next, uint8_t code, uint32_t preceding,
                                   uint32_t *out, int64_t wanted) {
    size_t at = (size_t)*next, end = (size_t)walks.count, count = 0;
    for (; at < end && wanted > 0; at += 16) {
        uint64_t equal[16], by_move = 0;
        compare_eight(equal, walks, at, code, preceding);
        compare_eight(equal + 8, walks, at + 8, code, preceding);
        for (size_t place = 0; place < 16; place += 2) {
            uint32_t moves = as_moves(equal[place]) | as_moves(equal[place + 1]) << 8;
            out[count] = (uint32_t)(at + place) / 2 << 16 | moves;
            count += moves != 0, by_move += equal[place] + equal[place + 1];
        }
        wanted -= (int64_t)(by_move * 0x0101010101010101u >> 56);
    }
    *next = (int)at;
    return count;
}

static inline int spread_portable(uint32_t *hits, size_t count) {
    for (size_t at = 0; at < count; at++) {
        uint32_t listed = hits[at], rest = listed & (listed - 1);
        hits[at] = 16 * (listed >> 16) + (uint32_t)lowest_bit(listed);
        hits[count] = rest;
        count += (uint16_t)rest != 0;
    }
    return (int)count;
}

DEFINE_SELECT(select_portable, match_portable, lowest_bit, count_bits, list_portable,
              spread_portable)

static void advance_portable(const Walks *from, Walks *to, const uint8_t *codes,
                             const int32_t *offsets, const uint64_t *after) {
    const Walk *sources = from->at;
    const Walks out = *to;
    const ptrdiff_t stride = offsets[6];
    for (int index = 0; index < out.count; index++) {
        uint32_t origin = out.origins[index];
        Walk walk = sources[origin >> 3];
        walk.cell += (uint32_t)offsets[origin & 7];
        out.at[index] = walk;
        out.around[index] = neighbours(codes + walk.cell, stride) & after[origin & 7];
    }
}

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
            int move = lowest_bit(open);
            int rank = count_bits(reach.symbols & ((1u << around[move]) - 1));
            children[total] = (reach.link >> 6) + (uint32_t)rank;
            arrivals[total++] = *path + layout->offsets[move];
        }
    }
    return total;
}

static void sift_portable(const Filter *filter, const uint8_t *cells, ptrdiff_t step, int runs,
                          uint64_t *passed) {
    const uint64_t low_halves = 0x0F0F0F0F0F0F0F0FULL;
    for (int part = 0; part < 8 * runs; part++, cells += 8) {
        uint64_t pairs[FILTER_CELLS / 2], first, second; /* a byte for each of eight lines */
        unsigned bits = 0;
        for (int pair = 0; pair < FILTER_CELLS / 2; pair++) {
            memcpy(&first, cells + 2 * pair * step, 8);
            memcpy(&second, cells + (2 * pair + 1) * step, 8);
            pairs[pair] = (first & low_halves) | (second & low_halves) << 4;
        }
        for (int line = 0; line < 8; line++) {
            uint64_t buckets = ~(uint64_t)0;
            for (int pair = 0; pair < FILTER_CELLS / 2; pair++)
                buckets &= filter->by_pair[pair][pairs[pair] >> 8 * line & 255];
            bits |= (unsigned)(buckets != 0) << line;
        }
        ((uint8_t *)passed)[part] = (uint8_t)bits;
    }
}

static inline Simd portable_simd(void) {
    Simd simd = {"portable", select_portable, advance_portable, expand_portable, sift_portable};
    return simd;
}
