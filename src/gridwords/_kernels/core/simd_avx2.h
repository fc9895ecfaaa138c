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

/* Each set of lanes, as a list. */
static uint32_t open_lanes[256][8];

AVX2 static inline size_t keep_lanes(uint32_t *out, __m256i values, unsigned lanes) {
    STORE(out, _mm256_permutevar8x32_epi32(values, LOAD(open_lanes[lanes])));
    return (size_t)_mm_popcnt_u32(lanes);
}

AVX2 static inline unsigned greater_lanes(__m256i one, __m256i other) {
    return (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpgt_epi32(one, other)));
}

AVX2 static inline uint64_t match_four(Walks walks, size_t at, uint8_t code, uint32_t preceding) {
    __m256i equal = _mm256_cmpeq_epi8(LOAD(walks.around + at), _mm256_set1_epi8((char)code));
    if (preceding) {
        __m256i behind = _mm256_set1_epi64x((int64_t)((uint64_t)preceding << 32));
        __m256i met = _mm256_and_si256(LOAD(walks.at + at), behind);
        equal = _mm256_andnot_si256(_mm256_cmpeq_epi64(met, _mm256_setzero_si256()), equal);
    }
    return (uint32_t)_mm256_movemask_epi8(equal);
}

AVX2 static inline uint64_t match_avx2(Walks walks, size_t at, uint8_t code, uint32_t preceding) {
    uint64_t low = match_four(walks, at, code, preceding);
    return low | match_four(walks, at + 4, code, preceding) << 32;
}

AVX2 static inline size_t list_avx2(Walks walks, int *next, uint8_t code, uint32_t preceding,
                                    uint32_t *out, int64_t wanted) {
    const __m256i lanes = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    __m256i pairs = _mm256_slli_epi32(_mm256_add_epi32(_mm256_set1_epi32(*next / 2), lanes), 16);
    size_t at = (size_t)*next, end = (size_t)walks.count, count = 0;
    for (; at < end && wanted > 0; at += 16) {
        uint64_t low = match_avx2(walks, at, code, preceding);
        uint64_t high = match_avx2(walks, at + 8, code, preceding);
        __m256i moves = _mm256_cvtepu16_epi32(_mm_set_epi64x((int64_t)high, (int64_t)low));
        unsigned open = greater_lanes(moves, _mm256_setzero_si256());
        count += keep_lanes(out + count, _mm256_or_si256(pairs, moves), open);
        pairs = _mm256_add_epi32(pairs, _mm256_set1_epi32(8 << 16));
        wanted -= _mm_popcnt_u64(low) + _mm_popcnt_u64(high);
    }
    *next = (int)at;
    return count;
}

AVX2 static inline int spread_avx2(uint32_t *hits, size_t count) {
    for (size_t at = 0, size; at < count; at += size) {
        __m256i listed = LOAD(hits + at);
        __m256i moves = _mm256_and_si256(listed, _mm256_set1_epi32(0xFFFF));
        __m256i rest = _mm256_and_si256(listed, _mm256_sub_epi32(listed, _mm256_set1_epi32(1)));
        __m256i bit = _mm256_xor_si256(listed, rest);
        __m256i exponent = _mm256_srli_epi32(_mm256_castps_si256(_mm256_cvtepi32_ps(bit)), 23);
        __m256i place = _mm256_sub_epi32(exponent, _mm256_set1_epi32(127));
        __m256i pair = _mm256_srli_epi32(_mm256_xor_si256(listed, moves), 12);
        STORE(hits + at, _mm256_add_epi32(pair, place));
        size = count - at < 8 ? count - at : 8;
        unsigned open = _bzhi_u32(greater_lanes(moves, bit), (unsigned)size);
        count += keep_lanes(hits + count, rest, open);
    }
    return (int)count;
}

AVX2 DEFINE_SELECT(select_avx2, match_avx2, _tzcnt_u64, _mm_popcnt_u64, list_avx2, spread_avx2)

AVX2 static void advance_avx2(const Walks *from, Walks *to, const uint8_t *codes,
                              const int32_t *offsets, const uint64_t *after) {
    /* By move: where each neighbour is among three rows of four codes; 255 if it may not follow. */
    const __m256i order = _mm256_set1_epi64x(0x0A09080604020100), none = _mm256_set1_epi8(-1);
    uint64_t picks[9]; /* a load takes two */
    picks[8] = 0;
    STORE(picks, _mm256_blendv_epi8(none, order, LOAD(after)));
    STORE(picks + 4, _mm256_blendv_epi8(none, order, LOAD(after + 4)));
    const uint8_t *above = codes + offsets[0], *beside = codes - 1, *below = codes + offsets[5];
    const uint8_t *sources = (const uint8_t *)from->at;
    const Walks out = *to;
    for (size_t index = 0; index < (size_t)out.count; index++) {
        size_t origin = out.origins[index], move = _bzhi_u64(origin, 3);
        uint64_t walk; /* both its fields in one register */
        memcpy(&walk, sources + (origin - move), 8);
        walk += (uint64_t)(int64_t)offsets[move];
        memcpy(out.at + index, &walk, 8);
        uint32_t cell = (uint32_t)walk;
        __m128i rows = _mm_cvtsi32_si128((int)four_codes(above + cell));
        rows = _mm_insert_epi32(rows, (int)four_codes(beside + cell), 1);
        rows = _mm_insert_epi32(rows, (int)four_codes(below + cell), 2);
        __m128i around = _mm_shuffle_epi8(rows, _mm_loadu_si128((const __m128i *)(picks + move)));
        _mm_storel_epi64((__m128i *)(out.around + index), around);
    }
}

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
        __m256i ranks = count_lane_bits(_mm256_add_epi32(has_child, has_child));
        __m256i child = _mm256_add_epi32(_mm256_srli_epi32(BROADCAST(&reach->link), 6), ranks);
        __m256i arrival = _mm256_add_epi32(BROADCAST(path), offsets);
        keep_lanes(children + total, child, lanes);
        total += keep_lanes(arrivals + total, arrival, lanes);
    }
    return (int)total;
}

AVX2 static inline uint32_t nonzero_bytes(__m256i bytes) {
    return ~(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, _mm256_setzero_si256()));
}

AVX2 static void sift_avx2(const Filter *filter, const uint8_t *cells, ptrdiff_t step, int runs,
                           uint64_t *passed) {
    const __m256i low_halves = _mm256_set1_epi8(15);
    for (int part = 0; part < 2 * runs; part++, cells += 32) {
        __m256i tiles[FILTER_CELLS], any = _mm256_setzero_si256();
        for (int place = 0; place < FILTER_CELLS; place++)
            tiles[place] = _mm256_and_si256(LOAD(cells + place * step), low_halves);
        for (int group = 0; group < filter->groups; group++) {
            __m256i buckets = _mm256_set1_epi8(-1);
            for (int place = 0; place < FILTER_CELLS; place++) {
                __m128i table = _mm_loadu_si128((const __m128i *)filter->by_group[group][place]);
                buckets = _mm256_and_si256(
                    buckets, _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), tiles[place]));
            }
            any = _mm256_or_si256(any, buckets);
        }
        uint32_t bits = nonzero_bytes(any);
        memcpy((uint8_t *)passed + 4 * part, &bits, 4);
    }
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
    Simd simd = {"avx2", select_avx2, advance_avx2, expand_avx2, sift_avx2};
    if (!has_avx2()) return portable_simd();
    for (uint32_t lanes = 0; lanes < 256; lanes++)
        for (uint32_t lane = 0, count = 0; lane < 8; lane++)
            if (lanes >> lane & 1) open_lanes[lanes][count++] = lane;
    return simd;
}
