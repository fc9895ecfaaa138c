/* The primitives of simd.h for 64-bit Arm, which always has NEON. */
#include <arm_neon.h>

/* For each set of four lanes, the bytes of those lanes in order. */
static uint8_t open_bytes[16][16];

/* The set of the lanes that are all ones, plus 16 times their number. */
static inline uint32_t tally_lanes(uint32x4_t open) {
    static const uint32_t tallies[4] = {16 + 1, 16 + 2, 16 + 4, 16 + 8};
    return vaddvq_u32(vandq_u32(open, vld1q_u32(tallies)));
}

static inline size_t keep_lanes(uint32_t *out, uint32x4_t values, uint32_t tally) {
    uint8x16_t order = vld1q_u8(open_bytes[tally & 15]);
    vst1q_u32(out, vreinterpretq_u32_u8(vqtbl1q_u8(vreinterpretq_u8_u32(values), order)));
    return tally >> 4;
}

/* NEON has no movemask: give each byte its own bit, then add neighbours three times. */
static inline uint64_t match_neon(Walks walks, size_t at, uint8_t code, uint32_t preceding) {
    const uint8x16_t bits = vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201u));
    const uint64x2_t behind = vdupq_n_u64((uint64_t)preceding << 32);
    uint8x16_t part[4], sum;
    for (int i = 0; i < 4; i++) {
        uint8x16_t bytes = vreinterpretq_u8_u64(vld1q_u64(walks.around + at + 2 * i));
        part[i] = vandq_u8(vceqq_u8(bytes, vdupq_n_u8(code)), bits);
        if (preceding) {
            uint64x2_t pair = vreinterpretq_u64_u32(vld1q_u32(&walks.at[at + 2 * i].cell));
            part[i] = vandq_u8(part[i], vreinterpretq_u8_u64(vtstq_u64(pair, behind)));
        }
    }
    sum = vpaddq_u8(vpaddq_u8(part[0], part[1]), vpaddq_u8(part[2], part[3]));
    return vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(sum, sum)), 0);
}

static const uint32_t LANES[4] = {0, 1, 2, 3};

static inline size_t list_neon(Walks walks, int *next, uint8_t code, uint32_t preceding,
                               uint32_t *out, int64_t wanted) {
    uint32x4_t pairs = vaddq_u32(vdupq_n_u32((uint32_t)*next / 2), vld1q_u32(LANES));
    size_t at = (size_t)*next, end = (size_t)walks.count, count = 0;
    for (; at < end && wanted > 0; at += 16)
        for (size_t half = 0; half < 16; half += 8, pairs = vaddq_u32(pairs, vdupq_n_u32(4))) {
            uint64_t mask = match_neon(walks, at + half, code, preceding);
            uint32x4_t moves = vmovl_u16(vcreate_u16(mask));
            uint32_t tally = tally_lanes(vtstq_u32(moves, moves));
            count += keep_lanes(out + count, vsliq_n_u32(moves, pairs, 16), tally);
            wanted -= __builtin_popcountll(mask);
        }
    *next = (int)at;
    return count;
}

static inline int spread_neon(uint32_t *hits, size_t count) {
    for (size_t at = 0, size; at < count; at += size) {
        size = count - at < 4 ? count - at : 4;
        uint32x4_t listed = vld1q_u32(hits + at);
        uint32x4_t rest = vandq_u32(listed, vsubq_u32(listed, vdupq_n_u32(1)));
        uint32x4_t place = vsubq_u32(vdupq_n_u32(31), vclzq_u32(veorq_u32(listed, rest)));
        uint32x4_t is_listed = vcltq_u32(vld1q_u32(LANES), vdupq_n_u32((uint32_t)size));
        uint32_t tally = tally_lanes(vandq_u32(is_listed, vtstq_u32(rest, vdupq_n_u32(0xFFFF))));
        vst1q_u32(hits + at, vsliq_n_u32(place, vshrq_n_u32(listed, 16), 4));
        count += keep_lanes(hits + count, rest, tally);
    }
    return (int)count;
}

DEFINE_SELECT(select_neon, match_neon, lowest_bit, __builtin_popcountll, list_neon, spread_neon)

/* Eight codes, of which three matter: one plain load, where four would take an insertion. */
static inline uint8x16_t row_at(const uint8_t *codes) {
    return vcombine_u8(vld1_u8(codes), vdup_n_u8(0));
}

static void advance_neon(const Walks *from, Walks *to, const uint8_t *codes,
                         const int32_t *offsets, const uint64_t *after) {
    /* By move: where each neighbour is among three registers, one for each row; 255 if it may not
     * follow. */
    const uint8x16_t order = vreinterpretq_u8_u64(vdupq_n_u64(0x2221201210020100u));
    uint64_t picks[8];
    for (int move = 0; move < 8; move += 2) {
        uint8x16_t allowed = vreinterpretq_u8_u64(vld1q_u64(after + move));
        vst1q_u64(picks + move, vreinterpretq_u64_u8(vornq_u8(order, allowed)));
    }
    const uint8_t *above = codes + offsets[0], *beside = codes - 1, *below = codes + offsets[5];
    const Walk *sources = from->at;
    const Walks out = *to;
    for (size_t index = 0; index < (size_t)out.count; index++) {
        size_t origin = out.origins[index], move = origin & 7;
        uint64_t walk; /* both its fields in one register */
        memcpy(&walk, sources + (origin >> 3), 8);
        walk += (uint64_t)(int64_t)offsets[move];
        memcpy(out.at + index, &walk, 8);
        uint32_t cell = (uint32_t)walk;
        uint8x16x3_t rows = {{row_at(above + cell), row_at(beside + cell), row_at(below + cell)}};
        uint8x8_t around = vqtbl3_u8(rows, vreinterpret_u8_u64(vld1_u64(picks + move)));
        vst1_u64(out.around + index, vreinterpret_u64_u8(around));
    }
}

static int expand_neon(const Layout *layout, const Reach *reached, const uint32_t *paths,
                       int count, uint32_t *children, uint32_t *arrivals) {
    const uint32x4_t one = vdupq_n_u32(1);
    int total = 0;
    for (const uint32_t *path = paths; path < paths + count; path++) {
        const Reach *reach = reached + (*path >> 16);
        uint16x8_t around = vmovl_u8(vcreate_u8(layout->around[*path & 0xFFFF]));
        uint32x4_t symbols = vdupq_n_u32(reach->symbols), first = vdupq_n_u32(reach->link >> 6);
        uint32x4_t visited = vdupq_n_u32((uint32_t)visited_window(reach->visited, *path));
        for (int half = 0; half < 8; half += 4) {
            uint32x4_t shifts = vmovl_u16(half ? vget_high_u16(around) : vget_low_u16(around));
            uint32x4_t bits = vshlq_u32(one, vreinterpretq_s32_u32(shifts));
            uint32x4_t taken = vtstq_u32(visited, vld1q_u32(WINDOW + half));
            uint32x4_t open = vbicq_u32(vtstq_u32(bits, symbols), taken);
            uint32_t tally = tally_lanes(open);
            uint32x4_t earlier = vandq_u32(symbols, vsubq_u32(bits, one));
            uint32x4_t ranks = vpaddlq_u16(vpaddlq_u8(vcntq_u8(vreinterpretq_u8_u32(earlier))));
            uint32x4_t arrival = vaddq_u32(vdupq_n_u32(*path), vld1q_u32(layout->offsets + half));
            keep_lanes(children + total, vaddq_u32(first, ranks), tally);
            total += (int)keep_lanes(arrivals + total, arrival, tally);
        }
    }
    return total;
}

static void sift_neon(const Filter *filter, const uint8_t *cells, ptrdiff_t step, int runs,
                      uint64_t *passed) {
    const uint8x16_t lane_bits = vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201ULL));
    for (int part = 0; part < 4 * runs; part++, cells += 16) {
        uint8x16_t tiles[FILTER_CELLS], any = vdupq_n_u8(0);
        for (int place = 0; place < FILTER_CELLS; place++)
            tiles[place] = vandq_u8(vld1q_u8(cells + place * step), vdupq_n_u8(15));
        for (int group = 0; group < filter->groups; group++) {
            uint8x16_t buckets = vdupq_n_u8(255);
            for (int place = 0; place < FILTER_CELLS; place++) {
                uint8x16_t table = vld1q_u8(filter->by_group[group][place]);
                buckets = vandq_u8(buckets, vqtbl1q_u8(table, tiles[place]));
            }
            any = vorrq_u8(any, buckets);
        }
        any = vandq_u8(vtstq_u8(any, any), lane_bits);
        ((uint8_t *)passed)[2 * part] = vaddv_u8(vget_low_u8(any));
        ((uint8_t *)passed)[2 * part + 1] = vaddv_u8(vget_high_u8(any));
    }
}

static inline Simd fastest_simd(void) {
    Simd simd = {"neon", select_neon, advance_neon, expand_neon, sift_neon};
    for (int open = 0; open < 16; open++)
        for (int byte = 0, count = 0; byte < 16; byte++)
            if (open >> byte / 4 & 1) open_bytes[open][count++] = (uint8_t)byte;
    return simd;
}
