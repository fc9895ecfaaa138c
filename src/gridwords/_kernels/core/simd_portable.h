/* The primitives of simd.h in plain C, and the parts that other forms share. */
#ifdef _MSC_VER
#include <intrin.h>
#define INLINE static __forceinline
#define ALIGNED __declspec(align(64))
#ifdef _M_ARM64
#define prefetch(address) __prefetch((const void *)(address))
#else
#define prefetch(address) _mm_prefetch((const char *)(address), _MM_HINT_T0)
#endif
#else
#define INLINE static inline __attribute__((always_inline))
#define ALIGNED __attribute__((aligned(64)))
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
INLINE int count_low_bits(uint32_t bits) {
    bits -= bits >> 1 & 0x55555555;
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
    return (int)(((bits + (bits >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24);
}

INLINE int count_bits(uint64_t bits) {
    return count_low_bits((uint32_t)bits) + count_low_bits((uint32_t)(bits >> 32));
}

INLINE uint64_t rotate_right(uint64_t bits, unsigned by) {
    return bits >> (by & 63) | bits << (-by & 63);
}

INLINE uint64_t eight_bytes(const void *first) {
    uint64_t bytes;
    memcpy(&bytes, first, 8);
    return bytes;
}

/* A turn's child stands after the others, where NO_SYMBOL leads. */
INLINE uint32_t child_for(uint64_t node, unsigned symbol) {
    return (uint32_t)(node >> LINK_SHIFT) - (uint32_t)count_low_bits((uint32_t)node >> symbol);
}

/* For each byte, the places of its set bits, a byte each; and how many they are. */
static uint64_t bit_lists[256];
static uint8_t bit_counts[256];

static inline void fill_bit_lists(void) {
    for (unsigned bits = 1; bits < 256; bits++) {
        bit_lists[bits] = bit_lists[bits & (bits - 1)] << 8 | (uint64_t)lowest_bit(bits);
        bit_counts[bits] = (uint8_t)count_bits(bits);
    }
}

/* What one step knows of its paths. A hit is an open move: 8 * its path + the move, modulo 256. */
typedef struct {
    uint64_t nodes[STEP_PATHS + OVERRUN];
    uint64_t
        around[STEP_PATHS + OVERRUN]; /* three triples; then a symbol for each move, a byte each */
    uint8_t open[STEP_PATHS + OVERRUN]; /* a bit for each move */
    uint8_t hits[8 * STEP_PATHS + 64];
} Fetched;

/* In a loop of their own, many of these loads overlap. A gather instruction is slower. */
INLINE void fetch(const Paths *paths, size_t first, size_t count, Fetched *fetched) {
    const uint64_t *trie = paths->trie;
    const uint16_t *triples = paths->triples - 1;
    const uint32_t *nodes = paths->nodes + first, *cells = paths->cells + first;
#ifdef __GNUC__
#pragma GCC unroll 8
#endif
    for (size_t at = 0; at < count; at++)
        fetched->nodes[at] = trie[nodes[at]],
        fetched->around[at] = eight_bytes(triples + cells[at]);
    for (size_t at = count; at < count + OVERRUN; at++) fetched->nodes[at] = 0;
}

/* Writes the hits of eight paths, and returns where the next go. */
INLINE uint8_t *list_hits(const uint8_t *open, size_t first, uint8_t *hits) {
    uint64_t path = first % 32 * 0x0808080808080808u;
#ifdef __GNUC__
#pragma GCC unroll 8
#endif
    for (size_t at = 0; at < 8; at++, path += 0x0808080808080808u) {
        size_t moves = open[first + at];
        uint64_t listed = bit_lists[moves] + path;
        memcpy(hits, &listed, 8);
        hits += bit_counts[moves];
    }
    return hits;
}

/* The rest of a step, once `open` is known. */
static inline void take_open_moves(Paths *paths, size_t first, size_t count, Fetched *fetched) {
    Paths own = *paths; /* a copy, which no store can change */
    for (size_t at = 0; at < count; at++) {
        own.words[own.word_count] = own.turns[own.turn_count] = (uint32_t)(first + at);
        own.word_count += (fetched->nodes[at] >> LENGTH_SHIFT & LENGTH_MASK) != 0;
        own.turn_count += fetched->nodes[at] >> TURN_SHIFT & 1;
    }
    for (size_t group = 0; group < count; group += 32) {
        const uint8_t *symbols = (const uint8_t *)(fetched->around + group);
        uint8_t *end = fetched->hits;
        for (size_t at = group; at < group + 32 && at < count; at += 8)
            end = list_hits(fetched->open, at, end);
        for (const uint8_t *hit = fetched->hits; hit < end; hit++, own.count++) {
            size_t at = group + *hit / 8, move = *hit % 8;
            uint64_t visited = rotate_right(own.visited[first + at], MOVE_BITS[move] - OWN_BIT);
            own.nodes[own.count] = child_for(fetched->nodes[at], symbols[*hit]);
            own.cells[own.count] = own.cells[first + at] + (uint32_t)own.offsets[move];
            own.origins[own.count] = (uint32_t)(8 * (first + at) + move);
            own.visited[own.count] = visited | 1 << OWN_BIT;
        }
    }
    *paths = own;
}

static void step_portable(Paths *paths, size_t first, size_t count) {
    Fetched fetched;
    fetch(paths, first, count, &fetched);
    for (size_t at = 0; at < count; at++) {
        uint8_t *around = (uint8_t *)(fetched.around + at);
        uint64_t triples = fetched.around[at], open = 0;
        uint64_t closed = (paths->visited[first + at] & paths->heeded) | paths->forbidden;
        for (int move = 7; move >= 0; move--) {
            around[move] = triples >> SYMBOL_SHIFTS[move] & 31;
            open = 2 * open + (fetched.nodes[at] >> around[move] & 1);
        }
        closed = (closed & 7) | (closed >> 5 & 8) | (closed >> 6 & 16) | (closed >> 11 & 0xE0);
        fetched.open[at] = (uint8_t)(open & ~closed);
    }
    memset(fetched.open + count, 0, 8);
    take_open_moves(paths, first, count, &fetched);
}

static ptrdiff_t keep_portable(const uint8_t *flags, const uint32_t *values, ptrdiff_t count,
                               uint32_t *kept) {
    uint32_t *out = kept;
    for (ptrdiff_t first = 0; first < count; first += 64) {
        uint64_t bits = 0;
        for (ptrdiff_t at = 0; at < 64 && first + at < count; at += 8)
            bits |= (eight_bytes(flags + first + at) & 0x0101010101010101u) * 0x0102040810204080u >>
                    56 << at;
        if (count - first < 64) bits &= ((uint64_t)1 << (count - first)) - 1;
        for (; bits; bits &= bits - 1) *out++ = values[first + lowest_bit(bits)];
    }
    return out - kept;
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

static const Simd PORTABLE_SIMD = {"portable", step_portable, NULL, keep_portable, sift_portable};
