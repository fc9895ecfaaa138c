/* The primitives of simd.h for x86-64 processors that have AVX2. */
#include <immintrin.h>

#if defined(_MSC_VER) && !defined(__clang__)
#define AVX2
#else
#include <cpuid.h>
#define AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#endif

#define LOAD(address) _mm256_loadu_si256((const __m256i *)(address))
#define STORE(address, value) _mm256_storeu_si256((__m256i *)(address), value)
/* From memory, which leaves the one port that shuffles to the others. */
#define BROADCAST(address) _mm256_castps_si256(_mm256_broadcast_ss((const float *)(address)))

AVX2 static inline uint64_t match_avx2(const uint8_t *around, uint8_t code) {
    __m256i codes = _mm256_set1_epi8((char)code);
    uint32_t low = (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(LOAD(around), codes));
    uint32_t high = (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(LOAD(around + 32), codes));
    return (uint64_t)high << 32 | low;
}

AVX2 DEFINE_SELECT(select_avx2, match_avx2, _tzcnt_u64, _mm_popcnt_u64)

/* Each set of lanes, as a list. */
static uint32_t open_lanes[256][8];

AVX2 static inline __m256i count_lane_bits(__m256i lanes) {
    const __m256i nibble = _mm256_set1_epi8(15);
    const __m256i counts = _mm256_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
                                            0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    __m256i low = _mm256_shuffle_epi8(counts, _mm256_and_si256(lanes, nibble));
    __m256i high =
        _mm256_shuffle_epi8(counts, _mm256_and_si256(_mm256_srli_epi16(lanes, 4), nibble));
    __m256i pairs = _mm256_maddubs_epi16(_mm256_add_epi8(low, high), _mm256_set1_epi8(1));
    return _mm256_madd_epi16(pairs, _mm256_set1_epi16(1));
}

AVX2 static int expand_avx2(const Layout *layout, const Reach *reached, const uint32_t *paths,
                            int count, uint32_t *children, uint32_t *arrivals) {
    /* Each lane shifts its own bit of a set to the top; 31 - n is n ^ 31. */
    const __m256i window = _mm256_setr_epi32(31, 30, 29, 23, 21, 15, 14, 13);
    const __m256i offsets = LOAD(layout->offsets), top = _mm256_set1_epi32(31);
    const uint64_t *arounds = layout->around;
    size_t total = 0;
    for (const uint32_t *path = paths; path < paths + count; path++) {
        const Reach *reach = reached + (*path >> 16);
        __m128i bytes = _mm_loadl_epi64((const __m128i *)(arounds + (*path & 0xFFFF)));
        __m256i around = _mm256_cvtepu8_epi32(bytes);
        __m256i symbols = BROADCAST(&reach->symbols);
        __m256i visited = _mm256_set1_epi32((int)visited_window(reach->visited, *path));
        __m256i has_child = _mm256_sllv_epi32(symbols, _mm256_xor_si256(around, top));
        __m256i open = _mm256_andnot_si256(_mm256_sllv_epi32(visited, window), has_child);
        unsigned lanes = (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(open));
        __m256i order = LOAD(open_lanes[lanes]);
        __m256i ranks = count_lane_bits(_mm256_add_epi32(has_child, has_child));
        __m256i child = _mm256_add_epi32(_mm256_srli_epi32(BROADCAST(&reach->link), 6), ranks);
        __m256i arrival = _mm256_add_epi32(BROADCAST(path), offsets);
        STORE(children + total, _mm256_permutevar8x32_epi32(child, order));
        STORE(arrivals + total, _mm256_permutevar8x32_epi32(arrival, order));
        total += (size_t)_mm_popcnt_u32(lanes);
    }
    return (int)total;
}

/* Asks the processor itself: __builtin_cpu_supports does not link everywhere. */
static int has_avx2(void) {
    const uint32_t popcnt_osxsave_avx = 1u << 23 | 1u << 27 | 1u << 28;
    const uint32_t bmi_avx2_bmi2 = 1u << 3 | 1u << 5 | 1u << 8;
    uint32_t basic[4], extended[4], saved_by_system;
#if defined(_MSC_VER) && !defined(__clang__)
    __cpuid((int *)basic, 1);
    if ((basic[2] & popcnt_osxsave_avx) != popcnt_osxsave_avx) return 0;
    __cpuidex((int *)extended, 7, 0);
    saved_by_system = (uint32_t)_xgetbv(0);
#else
    __cpuid(1, basic[0], basic[1], basic[2], basic[3]);
    if ((basic[2] & popcnt_osxsave_avx) != popcnt_osxsave_avx) return 0;
    __cpuid_count(7, 0, extended[0], extended[1], extended[2], extended[3]);
    __asm__ volatile("xgetbv" : "=a"(saved_by_system) : "c"(0) : "edx");
#endif
    return (saved_by_system & 6) == 6 && (extended[1] & bmi_avx2_bmi2) == bmi_avx2_bmi2;
}

static inline Simd fastest_simd(void) {
    Simd simd = {"avx2", select_avx2, expand_avx2};
    if (!has_avx2()) return portable_simd();
    for (uint32_t lanes = 0; lanes < 256; lanes++)
        for (uint32_t lane = 0, count = 0; lane < 8; lane++)
            if (lanes >> lane & 1) open_lanes[lanes][count++] = lane;
    return simd;
}
