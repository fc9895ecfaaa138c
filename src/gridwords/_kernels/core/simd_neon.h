/* The primitives of simd.h for 64-bit Arm, which always has NEON. */
#include <arm_neon.h>

#define EACH_PAIR(value) vreinterpretq_u8_u64(vdupq_n_u64(value))

/* For two paths, a byte for each move: its own bit if it is open. Table look-ups fetch the byte
 * that has the bit to test. */
INLINE uint8x16_t open_moves_neon(uint64x2_t nodes, uint8x16_t around, uint64x2_t closed) {
    const uint8x16_t own = vcombine_u8(vdup_n_u8(0), vdup_n_u8(8));
    const uint8x16_t bits = EACH_PAIR(0x8040201008040201u);
    uint64x2_t wanted = vbslq_u64(vdupq_n_u64(UINT32_MAX), nodes, vdupq_n_u64((uint64_t)1 << ANY_SYMBOL));
    uint8x16_t has_child = vtstq_u8(vqtbl1q_u8(vreinterpretq_u8_u64(wanted), vsraq_n_u8(own, around, 3)),
                                    vqtbl1q_u8(bits, vandq_u8(around, vdupq_n_u8(7))));
    uint8x16_t bytes = vqtbl1q_u8(vreinterpretq_u8_u64(closed), vorrq_u8(own, EACH_PAIR(0x0202020101000000u)));
    return vandq_u8(vbicq_u8(has_child, vtstq_u8(bytes, EACH_PAIR(0x0402010401040201u))), bits);
}

static void step_neon(Paths *paths, size_t first, size_t count) {
    const uint64x2_t heeded = vdupq_n_u64(paths->heeded), forbidden = vdupq_n_u64(paths->forbidden);
    const uint64_t *visited = paths->visited + first;
    Fetched fetched;
    fetch(paths, first, count, &fetched);
    for (size_t at = 0; at < count; at += 8) {
        uint8x16_t open[4];
        for (size_t pair = 0, path = at; pair < 4; pair++, path += 2)
            open[pair] = open_moves_neon(vld1q_u64(fetched.nodes + path),
                                         vreinterpretq_u8_u64(vld1q_u64(fetched.around + path)),
                                         vorrq_u64(vandq_u64(vld1q_u64(visited + path), heeded), forbidden));
        /* NEON has no movemask, so add neighbours three times. */
        uint8x16_t sums = vpaddq_u8(vpaddq_u8(open[0], open[1]), vpaddq_u8(open[2], open[3]));
        vst1_u8(fetched.open + at, vget_low_u8(vpaddq_u8(sums, sums)));
    }
    take_open_moves(paths, first, count, &fetched);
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

static const Simd NEON_SIMD = {"neon", step_neon, NULL, sift_neon};
