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

static int expand_neon(const Lanes *lanes, const Walk *walks, int count, uint32_t *places,
                       uint64_t *visited) {
    /* Summed over the open lanes, these give their set below and their number above. */
    static const uint32_t tallies[4] = {16 + 1, 16 + 2, 16 + 4, 16 + 8};
    int total = 0;
    for (const Walk *walk = walks; walk < walks + count; walk++) {
        uint32x4_t children = vdupq_n_u32(walk->letters), place = vdupq_n_u32(walk->place);
        uint32x4_t window = vdupq_n_u32(visited_window(lanes, walk));
        uint64x2_t path = vdupq_n_u64(walk->visited);
        for (int half = 0; half < 8; half += 4) {
            uint32x4_t letters = vld1q_u32(lanes->letters[walk->place & 63] + half);
            uint32x4_t taken = vtstq_u32(window, vld1q_u32(lanes->window + half));
            uint32x4_t open = vbicq_u32(vtstq_u32(letters, children), taken);
            uint32_t tally = vaddvq_u32(vandq_u32(open, vld1q_u32(tallies)));
            uint32x4_t earlier = vandq_u32(children, vsubq_u32(letters, vdupq_n_u32(1)));
            uint32x4_t rank = vpaddlq_u16(vpaddlq_u8(vcntq_u8(vreinterpretq_u8_u32(earlier))));
            uint32x4_t next = vaddq_u32(place, vld1q_u32(lanes->offsets + half));
            uint8x16_t bytes = vreinterpretq_u8_u32(vaddq_u32(next, vshlq_n_u32(rank, 6)));
            bytes = vqtbl1q_u8(bytes, vld1q_u8(open_bytes[tally & 15]));
            vst1q_u32(places + total, vreinterpretq_u32_u8(bytes));
            vst1q_u64(visited + total, path);
            vst1q_u64(visited + total + 2, path);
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
