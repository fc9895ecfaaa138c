/* The AVX-512 instructions of simd_avx512.h in plain C, for a processor that has only AVX2. Build
 * with -DAVX512_EMULATION='"avx512_emulation.h"'. */
#define AVX512 AVX2

typedef union {
    uint8_t u8[64];
    uint32_t u32[16];
    uint64_t u64[8];
} Wide;

#define __m512i Wide
#define LANES(bits) for (int i = 0; i < 512 / bits; i++)
/* A function whose lane `i` has a value. */
#define BY_LANE(name, parameters, bits, value) \
    AVX2 static inline Wide emulated_##name parameters { \
        Wide out; \
        LANES(bits) out.u##bits[i] = (uint##bits##_t)(value); \
        return out; \
    }
/* One whose bit `i` has it. */
#define BY_BIT(name, parameters, bits, value) \
    static inline uint64_t emulated_##name parameters { \
        uint64_t out = 0; \
        LANES(bits) out |= (uint64_t)(value) << i; \
        return out; \
    }
#define COMPRESS(name, bits) \
    static inline Wide emulated_##name(uint64_t mask, Wide a) { \
        Wide out = {{0}}; \
        int count = 0; \
        LANES(bits) if (mask >> i & 1) out.u##bits[count++] = a.u##bits[i]; \
        return out; \
    }
#define OF_TWO(bits, lanes) (at.u##bits[i] & lanes ? b : a).u##bits[at.u##bits[i] % lanes]

static inline uint64_t by_truth_table(uint64_t a, uint64_t b, uint64_t c, int table) {
    uint64_t out = 0;
    for (int row = 0; row < 8; row++)
        if (table >> row & 1) out |= (row & 4 ? a : ~a) & (row & 2 ? b : ~b) & (row & 1 ? c : ~c);
    return out;
}

BY_LANE(load, (const void *from), 8, ((const uint8_t *)from)[i])
BY_LANE(set1_epi32, (int a), 32, a)
BY_LANE(set1_epi64, (int64_t a), 64, a)
BY_LANE(broadcast_i32x4, (__m128i a), 64, a[i % 2])
BY_LANE(broadcast_i64x4, (__m256i a), 64, a[i % 4])
BY_LANE(cvtepu8_epi32, (__m128i a), 32, ((const uint8_t *)&a)[i])
BY_LANE(cvtepu8_epi64, (__m128i a), 64, ((const uint8_t *)&a)[i])
BY_LANE(add_epi32, (Wide a, Wide b), 32, a.u32[i] + b.u32[i])
BY_LANE(sub_epi32, (Wide a, Wide b), 32, a.u32[i] - b.u32[i])
BY_LANE(or_si512, (Wide a, Wide b), 64, a.u64[i] | b.u64[i])
BY_LANE(srli_epi32, (Wide a, int by), 32, a.u32[i] >> by)
BY_LANE(srlv_epi32, (Wide a, Wide by), 32, by.u32[i] < 32 ? a.u32[i] >> by.u32[i] : 0)
BY_LANE(rorv_epi64, (Wide a, Wide by), 64, rotate_right(a.u64[i], (unsigned)by.u64[i]))
BY_LANE(popcnt_epi32, (Wide a), 32, count_bits(a.u32[i]))
BY_LANE(and_si512, (Wide a, Wide b), 64, a.u64[i] & b.u64[i])
BY_LANE(sllv_epi32, (Wide a, Wide by), 32, by.u32[i] < 32 ? a.u32[i] << by.u32[i] : 0)
BY_LANE(cvtepu32_epi64, (__m256i a), 64, (uint32_t)((uint64_t)a[i / 2] >> i % 2 * 32))
BY_LANE(mask_mov_epi64, (Wide a, int mask, Wide b), 64, (mask >> i & 1 ? b : a).u64[i])
BY_LANE(multishift_epi64_epi8, (Wide by, Wide a), 8, rotate_right(a.u64[i / 8], by.u8[i]))
BY_LANE(shuffle_epi8, (Wide a, Wide at), 8, at.u8[i] & 128 ? 0 : a.u8[i / 16 * 16 + at.u8[i] % 16])
BY_LANE(ternarylogic_epi64, (Wide a, Wide b, Wide c, int table), 64,
        by_truth_table(a.u64[i], b.u64[i], c.u64[i], table))
BY_LANE(permutexvar_epi32, (Wide at, Wide a), 32, a.u32[at.u32[i] % 16])
BY_LANE(permutexvar_epi64, (Wide at, Wide a), 64, a.u64[at.u64[i] % 8])
BY_LANE(permutex2var_epi32, (Wide a, Wide at, Wide b), 32, OF_TWO(32, 16))
BY_LANE(permutex2var_epi64, (Wide a, Wide at, Wide b), 64, OF_TWO(64, 8))
BY_LANE(permutex2var_epi8, (Wide a, Wide at, Wide b), 8, OF_TWO(8, 64))
BY_LANE(maskz_permutex2var_epi8, (uint64_t mask, Wide a, Wide at, Wide b), 8,
        mask >> i & 1 ? OF_TWO(8, 64) : 0)
BY_BIT(test_epi8_mask, (Wide a, Wide b), 8, (a.u8[i] & b.u8[i]) != 0)
BY_BIT(test_epi32_mask, (Wide a, Wide b), 32, (a.u32[i] & b.u32[i]) != 0)
BY_BIT(test_epi64_mask, (Wide a, Wide b), 64, (a.u64[i] & b.u64[i]) != 0)
BY_BIT(bitshuffle_epi64_mask, (Wide a, Wide at), 8, a.u64[i / 8] >> at.u8[i] % 64 & 1)
COMPRESS(maskz_compress_epi8, 8)
COMPRESS(maskz_compress_epi32, 32)

static inline void emulated_store(void *to, Wide a) { memcpy(to, &a, sizeof a); }

#undef _mm512_ternarylogic_epi64 /* a macro in some compilers' headers, like the next */
#undef _mm512_srli_epi32
#define _mm512_loadu_si512 emulated_load
#define _mm512_storeu_si512 emulated_store
#define _mm512_mask_bitshuffle_epi64_mask(mask, a, at) (mask & emulated_bitshuffle_epi64_mask(a, at))
#define _mm512_set1_epi32 emulated_set1_epi32
#define _mm512_set1_epi64 emulated_set1_epi64
#define _mm512_broadcast_i32x4 emulated_broadcast_i32x4
#define _mm512_broadcast_i64x4 emulated_broadcast_i64x4
#define _mm512_cvtepu8_epi32 emulated_cvtepu8_epi32
#define _mm512_cvtepu8_epi64 emulated_cvtepu8_epi64
#define _mm512_add_epi32 emulated_add_epi32
#define _mm512_sub_epi32 emulated_sub_epi32
#define _mm512_or_si512 emulated_or_si512
#define _mm512_srli_epi32 emulated_srli_epi32
#define _mm512_srlv_epi32 emulated_srlv_epi32
#define _mm512_rorv_epi64 emulated_rorv_epi64
#define _mm512_popcnt_epi32 emulated_popcnt_epi32
#define _mm512_and_si512 emulated_and_si512
#define _mm512_sllv_epi32 emulated_sllv_epi32
#define _mm512_cvtepu32_epi64 emulated_cvtepu32_epi64
#define _mm512_mask_mov_epi64 emulated_mask_mov_epi64
#define _mm512_multishift_epi64_epi8 emulated_multishift_epi64_epi8
#define _mm512_shuffle_epi8 emulated_shuffle_epi8
#define _mm512_test_epi64_mask emulated_test_epi64_mask
#define _mm512_ternarylogic_epi64 emulated_ternarylogic_epi64
#define _mm512_permutexvar_epi32 emulated_permutexvar_epi32
#define _mm512_permutexvar_epi64 emulated_permutexvar_epi64
#define _mm512_permutex2var_epi8 emulated_permutex2var_epi8
#define _mm512_permutex2var_epi32 emulated_permutex2var_epi32
#define _mm512_permutex2var_epi64 emulated_permutex2var_epi64
#define _mm512_maskz_permutex2var_epi8 emulated_maskz_permutex2var_epi8
#define _mm512_test_epi8_mask emulated_test_epi8_mask
#define _mm512_test_epi32_mask emulated_test_epi32_mask
#define _mm512_bitshuffle_epi64_mask emulated_bitshuffle_epi64_mask
#define _mm512_maskz_compress_epi8 emulated_maskz_compress_epi8
#define _mm512_maskz_compress_epi32 emulated_maskz_compress_epi32
