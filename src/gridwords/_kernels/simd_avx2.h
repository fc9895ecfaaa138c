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

AVX2 static inline uint64_t match_avx2(const uint8_t *around, uint8_t code) {
    __m256i codes = _mm256_set1_epi8((char)code);
    uint32_t low = (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(LOAD(around), codes));
    uint32_t high = (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(LOAD(around + 32), codes));
    return (uint64_t)high << 32 | low;
}

AVX2 DEFINE_SELECT(select_avx2, match_avx2, _tzcnt_u64, _mm_popcnt_u64)

/* For each set of blocked lanes, the open ones in order. */
static uint32_t open_lanes[256][8];

/* 64 times the number of bits in each lane. */
AVX2 static inline __m256i count_bits_times_64(__m256i lanes) {
    const __m256i nibble = _mm256_set1_epi8(15);
    const __m256i counts = _mm256_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
                                            0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    __m256i low = _mm256_shuffle_epi8(counts, _mm256_and_si256(lanes, nibble));
    __m256i high =
        _mm256_shuffle_epi8(counts, _mm256_and_si256(_mm256_srli_epi16(lanes, 4), nibble));
    __m256i pairs = _mm256_maddubs_epi16(_mm256_add_epi8(low, high), _mm256_set1_epi8(64));
    return _mm256_madd_epi16(pairs, _mm256_set1_epi16(1));
}

AVX2 static int expand_avx2(const Lanes *lanes, const Walk *walks, int count, uint32_t *places,
                            uint64_t *visited) {
    const __m256i offsets = LOAD(lanes->offsets), window = LOAD(lanes->window);
    const __m256i zero = _mm256_setzero_si256(), minus_one = _mm256_set1_epi32(-1);
    size_t total = 0;
    for (const Walk *walk = walks; walk < walks + count; walk++) {
        __m256i letters = LOAD(lanes->letters[walk->place & 63]);
        __m256i children = _mm256_set1_epi32((int)walk->letters);
        __m256i path = _mm256_set1_epi64x((long long)walk->visited);
        __m256i taken = _mm256_and_si256(_mm256_set1_epi32((int)visited_window(lanes, walk)), window);
        __m256i open =
            _mm256_and_si256(_mm256_and_si256(letters, children), _mm256_cmpeq_epi32(taken, zero));
        unsigned blocked =
            (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(open, zero)));
        __m256i earlier = _mm256_and_si256(children, _mm256_add_epi32(letters, minus_one));
        __m256i next = _mm256_add_epi32(_mm256_set1_epi32((int)walk->place), offsets);
        next = _mm256_add_epi32(next, count_bits_times_64(earlier));
        STORE(places + total, _mm256_permutevar8x32_epi32(next, LOAD(open_lanes[blocked])));
        STORE(visited + total, path);
        STORE(visited + total + 4, path);
        total += 8 - (size_t)_mm_popcnt_u32(blocked);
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
    for (uint32_t blocked = 0; blocked < 256; blocked++)
        for (uint32_t lane = 0, count = 0; lane < 8; lane++)
            if (!(blocked >> lane & 1)) open_lanes[blocked][count++] = lane;
    return simd;
}
