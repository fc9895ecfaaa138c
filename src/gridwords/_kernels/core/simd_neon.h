/* The primitives of simd.h for 64-bit Arm, which always has NEON. */
#include <arm_neon.h>

/* NEON has no movemask: give each byte its own bit, then add neighbours three times. */
static inline uint64_t match_neon(const uint8_t *around, uint8_t code) {
    const uint8x16_t bits = vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201u));
    uint8x16_t part[4], sum;
    for (int i = 0; i < 4; i++) {
        uint8x16_t bytes = vld1q_u8(around + 16 * i);
        part[i] = vandq_u8(vceqq_u8(bytes, vdupq_n_u8(code)), bits);
    }
    sum = vpaddq_u8(vpaddq_u8(part[0], part[1]), vpaddq_u8(part[2], part[3]));
    return vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(sum, sum)), 0);
}

DEFINE_SELECT(select_neon, match_neon, lowest_bit, __builtin_popcountll)

/* For each set of four lanes, the bytes of those lanes in order. */
static uint8_t open_bytes[16][16];

static inline void store_lanes(uint32_t *out, uint32x4_t lanes, uint8x16_t order) {
    vst1q_u32(out, vreinterpretq_u32_u8(vqtbl1q_u8(vreinterpretq_u8_u32(lanes), order)));
}

static int expand_neon(const Layout *layout, const Reach *reached, const uint32_t *paths,
                       int count, uint32_t *children, uint32_t *arrivals) {
    /* Summed over the open lanes, these give their set below and their number above. */
    static const uint32_t tallies[4] = {16 + 1, 16 + 2, 16 + 4, 16 + 8};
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
            uint32_t tally = vaddvq_u32(vandq_u32(open, vld1q_u32(tallies)));
            uint32x4_t earlier = vandq_u32(symbols, vsubq_u32(bits, one));
            uint32x4_t ranks = vpaddlq_u16(vpaddlq_u8(vcntq_u8(vreinterpretq_u8_u32(earlier))));
            uint32x4_t arrival = vaddq_u32(vdupq_n_u32(*path), vld1q_u32(layout->offsets + half));
            uint8x16_t order = vld1q_u8(open_bytes[tally & 15]);
            store_lanes(children + total, vaddq_u32(first, ranks), order);
            store_lanes(arrivals + total, arrival, order);
            total += (int)(tally >> 4);
        }
    }
    return total;
}

static inline Simd fastest_simd(void) {
    Simd simd = {"neon", select_neon, expand_neon};
    for (int open = 0; open < 16; open++)
        for (int byte = 0, count = 0; byte < 16; byte++)
            if (open >> byte / 4 & 1) open_bytes[open][count++] = (uint8_t)byte;
    return simd;
}
