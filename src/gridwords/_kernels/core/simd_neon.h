/* The primitives of simd.h for 64-bit Arm, which always has NEON. */
#include <arm_neon.h>

#define EACH_PAIR(value) vreinterpretq_u8_u64(vdupq_n_u64(value))

/* For two paths: from three triples each to a symbol for each move. */
INLINE uint8x16_t unpack_neon(uint16x8_t triples) {
    const uint8x16_t order =
        vcombine_u8(vcreate_u8(0x1412100501040200u), vcreate_u8(0x1C1A180D090C0A08u));
    uint16x8_t upper = vsliq_n_u16(triples, vshrq_n_u16(triples, SYMBOL_BITS), 8);
    uint8x16x2_t rows = {
        {vreinterpretq_u8_u16(upper), vreinterpretq_u8_u16(vshrq_n_u16(triples, 2 * SYMBOL_BITS))}};
    return vandq_u8(vqtbl2q_u8(rows, order), vdupq_n_u8(31));
}

/* For two paths, a byte for each move: its own bit if it is open. Table look-ups fetch the byte
 * that has the bit to test. */
INLINE uint8x16_t open_moves_neon(uint64x2_t nodes, uint8x16_t around, uint64x2_t closed) {
    const uint8x16_t own = vcombine_u8(vdup_n_u8(0), vdup_n_u8(8));
    const uint8x16_t bits = EACH_PAIR(0x8040201008040201u);
    uint8x16_t has_child =
        vtstq_u8(vqtbl1q_u8(vreinterpretq_u8_u64(nodes), vsraq_n_u8(own, around, 3)),
                 vqtbl1q_u8(bits, vandq_u8(around, vdupq_n_u8(7))));
    uint8x16_t bytes =
        vqtbl1q_u8(vreinterpretq_u8_u64(closed), vorrq_u8(own, EACH_PAIR(0x0202020101000000u)));
    return vandq_u8(vbicq_u8(has_child, vtstq_u8(bytes, EACH_PAIR(0x0402010401040201u))), bits);
}

static void step_neon(Paths *paths, size_t first, size_t count) {
    const uint64x2_t heeded = vdupq_n_u64(paths->heeded), forbidden = vdupq_n_u64(paths->forbidden);
    const uint64_t *visited = paths->visited + first;
    Fetched fetched;
    fetch(paths, first, count, &fetched);
    for (size_t at = 0; at < count; at += 8) {
        uint8x16_t open[4];
        for (size_t pair = 0, path = at; pair < 4; pair++, path += 2) {
            uint8x16_t around =
                unpack_neon(vreinterpretq_u16_u64(vld1q_u64(fetched.around + path)));
            uint64x2_t closed = vorrq_u64(vandq_u64(vld1q_u64(visited + path), heeded), forbidden);
            vst1q_u64(fetched.around + path, vreinterpretq_u64_u8(around));
            open[pair] = open_moves_neon(vld1q_u64(fetched.nodes + path), around, closed);
        }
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

static const Simd NEON_SIMD = {"neon", step_neon, NULL, keep_portable, sift_neon};
