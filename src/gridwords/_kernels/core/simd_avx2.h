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
#define EACH(value) _mm256_set1_epi32((int)(value))
#define EACH_PAIR(value) _mm256_set1_epi64x((int64_t)(value))
#define AS_FLOATS _mm256_castsi256_ps
#define PICK _mm256_permutevar8x32_epi32
/* One half of each of eight 64-bit numbers, in the order 0 1 4 5 2 3 6 7. */
#define HALVES(first, which) \
    _mm256_castps_si256(     \
        _mm256_shuffle_ps(AS_FLOATS(LOAD(first)), AS_FLOATS(LOAD(first + 4)), which))

enum { LOW_HALVES = 0x88, HIGH_HALVES = 0xDD };

AVX2 INLINE __m256i widen_eight(const void *first) {
    return _mm256_cvtepu8_epi32(_mm_loadl_epi64((const __m128i *)first));
}

AVX2 INLINE __m256i count_lane_bits(__m256i lanes) {
    const __m256i nibble = _mm256_set1_epi8(15);
    const __m256i counts = _mm256_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4, 0, 1, 1,
                                            2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    __m256i low = _mm256_shuffle_epi8(counts, _mm256_and_si256(lanes, nibble));
    __m256i high =
        _mm256_shuffle_epi8(counts, _mm256_and_si256(_mm256_srli_epi16(lanes, 4), nibble));
    __m256i pairs = _mm256_maddubs_epi16(_mm256_add_epi8(low, high), _mm256_set1_epi8(1));
    return _mm256_madd_epi16(pairs, _mm256_set1_epi16(1));
}

/* For four paths: from three triples each to a symbol for each move. */
AVX2 INLINE __m256i unpack_avx2(__m256i triples) {
    const __m256i own = _mm256_setr_epi64x(0, 0x0808080808080808, 0, 0x0808080808080808);
    __m256i upper =
        _mm256_or_si256(_mm256_and_si256(triples, EACH(0x001F001F)),
                        _mm256_and_si256(_mm256_slli_epi16(triples, 3), EACH(0x1F001F00)));
    __m256i lower = _mm256_srli_epi16(triples, 2 * SYMBOL_BITS);
    return _mm256_or_si256(
        _mm256_shuffle_epi8(upper, _mm256_or_si256(own, EACH_PAIR(0x8080800501040200))),
        _mm256_shuffle_epi8(lower, _mm256_or_si256(own, EACH_PAIR(0x0402008080808080))));
}

/* A bit for each of the 32 moves of four paths. Shuffles fetch the byte that has the bit to test.
 */
AVX2 INLINE uint32_t open_moves_avx2(__m256i nodes, __m256i around, __m256i closed) {
    const __m256i own = _mm256_setr_epi64x(0, 0x0808080808080808, 0, 0x0808080808080808);
    __m256i byte = _mm256_and_si256(_mm256_srli_epi16(around, 3), _mm256_set1_epi8(3));
    __m256i lacking =
        _mm256_andnot_si256(_mm256_shuffle_epi8(nodes, _mm256_or_si256(own, byte)),
                            _mm256_shuffle_epi8(EACH_PAIR(0x8040201008040201), around));
    closed = _mm256_shuffle_epi8(closed, _mm256_or_si256(own, EACH_PAIR(0x0202020101000000)));
    closed = _mm256_or_si256(lacking, _mm256_and_si256(closed, EACH_PAIR(0x0402010401040201)));
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(closed, _mm256_setzero_si256()));
}

/* Lists those of eight paths whose lanes are negative, and returns where the next go. */
AVX2 INLINE uint32_t *list_paths_avx2(__m256i lanes, size_t first, uint32_t *out) {
    unsigned bits = (unsigned)_mm256_movemask_ps(AS_FLOATS(lanes));
    STORE(out, _mm256_add_epi32(widen_eight(bit_lists + bits), EACH(first)));
    return out + _mm_popcnt_u32(bits);
}

AVX2 INLINE __m256i recentre_avx2(__m256i visited, __m256i by) {
    __m256i rest = _mm256_sllv_epi64(visited, _mm256_sub_epi64(EACH_PAIR(64), by));
    return _mm256_or_si256(_mm256_or_si256(_mm256_srlv_epi64(visited, by), EACH_PAIR(1 << OWN_BIT)),
                           rest);
}

AVX2 static void step_avx2(Paths *paths, size_t first, size_t count) {
    const __m256i halves_order = _mm256_setr_epi32(0, 1, 4, 5, 2, 3, 6, 7), zero = EACH(0);
    const __m256i heeded = EACH_PAIR(paths->heeded), forbidden = EACH_PAIR(paths->forbidden);
    const uint64_t *visited = paths->visited + first;
    uint32_t *words = paths->words + paths->word_count, *turns = paths->turns + paths->turn_count;
    uint16_t ends[STEP_PATHS / 8]; /* of the hits of each eight paths */
    ALIGNED Fetched fetched;
    fetch(paths, first, count, &fetched);
    for (size_t at = 0; at < count; at += 8) {
        for (size_t four = at; four < at + 8; four += 4) {
            __m256i closed =
                _mm256_or_si256(_mm256_and_si256(LOAD(visited + four), heeded), forbidden);
            __m256i around = unpack_avx2(LOAD(fetched.around + four));
            uint32_t open = open_moves_avx2(LOAD(fetched.nodes + four), around, closed);
            STORE(fetched.around + four, around);
            memcpy(fetched.open + four, &open, 4);
        }
        __m256i flags = PICK(HALVES(fetched.nodes + at, HIGH_HALVES), halves_order);
        __m256i lengths = _mm256_and_si256(flags, EACH(LENGTH_MASK));
        words = list_paths_avx2(_mm256_sub_epi32(zero, lengths), first + at, words);
        turns = list_paths_avx2(_mm256_slli_epi32(flags, 63 - TURN_SHIFT), first + at, turns);
    }
    size_t total = 0;
    for (size_t at = 0; at < count; at += 8) {
        total = (size_t)(list_hits(fetched.open, at, fetched.hits + total) - fetched.hits);
        ends[at / 8] = (uint16_t)total;
    }
    const Paths own = *paths; /* a copy, which no store can change */
    const __m256i rotations =
        _mm256_and_si256(_mm256_sub_epi32(widen_eight(MOVE_BITS), EACH(OWN_BIT)), EACH(63));
    for (size_t at = 0, done = 0; done < total;) {
        size_t out = (size_t)own.count + done, end = ends[at / 8];
        __m256i hits = widen_eight(fetched.hits + done), parents = _mm256_srli_epi32(hits, 3);
        __m256i quads = _mm256_srli_epi32(hits, 2), places = PICK(halves_order, parents);
        __m256i around = _mm256_castps_si256(
            _mm256_blendv_ps(AS_FLOATS(PICK(LOAD(fetched.around + at), quads)),
                             AS_FLOATS(PICK(LOAD(fetched.around + at + 4), quads)),
                             AS_FLOATS(_mm256_slli_epi32(hits, 26))));
        __m256i symbols =
            _mm256_srlv_epi32(around, _mm256_and_si256(_mm256_slli_epi32(hits, 3), EACH(24)));
        __m256i later = _mm256_srlv_epi32(PICK(HALVES(fetched.nodes + at, LOW_HALVES), places),
                                          _mm256_and_si256(symbols, EACH(255)));
        __m256i links = _mm256_srli_epi32(PICK(HALVES(fetched.nodes + at, HIGH_HALVES), places),
                                          LINK_SHIFT - 32);
        __m256i cells = PICK(LOAD(own.cells + first + at), parents);
        places = _mm256_permute4x64_epi64(places, 0xD8); /* so that unpacking restores the order */
        __m256i low = PICK(HALVES(visited + at, LOW_HALVES), places);
        __m256i high = PICK(HALVES(visited + at, HIGH_HALVES), places);
        __m256i by = _mm256_permute4x64_epi64(PICK(rotations, hits), 0xD8);
        STORE(own.nodes + out, _mm256_sub_epi32(links, count_lane_bits(later)));
        STORE(own.cells + out, _mm256_add_epi32(cells, PICK(LOAD(own.offsets), hits)));
        STORE(own.origins + out, _mm256_add_epi32(hits, EACH(8 * (first + at / 32 * 32))));
        STORE(own.visited + out,
              recentre_avx2(_mm256_unpacklo_epi32(low, high), _mm256_unpacklo_epi32(by, zero)));
        STORE(own.visited + out + 4,
              recentre_avx2(_mm256_unpackhi_epi32(low, high), _mm256_unpackhi_epi32(by, zero)));
        done += 8, at += 8 * (done >= end); /* a branch would be mispredicted */
        done = done < end ? done : end;
    }
    paths->count += (ptrdiff_t)total;
    paths->word_count = words - own.words, paths->turn_count = turns - own.turns;
}

AVX2 static ptrdiff_t keep_avx2(const uint8_t *flags, const uint32_t *values, ptrdiff_t count,
                                uint32_t *kept) {
    uint32_t *out = kept;
    for (ptrdiff_t at = 0; at < count; at += 16) {
        __m128i sixteen = _mm_slli_epi16(_mm_loadu_si128((const __m128i *)(flags + at)), 7);
        uint32_t bits = _bzhi_u32((uint32_t)_mm_movemask_epi8(sixteen),
                                  count - at < 16 ? (uint32_t)(count - at) : 16);
        __m256i low = PICK(LOAD(values + at), widen_eight(bit_lists + bits % 256));
        __m256i high = PICK(LOAD(values + at + 8), widen_eight(bit_lists + bits / 256));
        STORE(out, low);
        STORE(out + _mm_popcnt_u32(bits % 256), high);
        out += _mm_popcnt_u32(bits);
    }
    return out - kept;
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

static const Simd AVX2_SIMD = {"avx2", step_avx2, NULL, keep_avx2, sift_avx2};

/* Asks the processor itself: __builtin_cpu_supports does not link everywhere. */
static inline Form processor_form(void) {
    const uint32_t popcnt_osxsave_avx = 1u << 23 | 1u << 27 | 1u << 28;
    const uint32_t bmi_avx2_bmi2 = 1u << 3 | 1u << 5 | 1u << 8;
    const uint32_t avx512_f_bw_vl = 1u << 16 | 1u << 30 | 1u << 31;
    const uint32_t vbmi_vbmi2_bitalg_popcnt = 1u << 1 | 1u << 6 | 1u << 12 | 1u << 14;
    uint32_t basic[4], extended[4], saved_by_system;
#if defined(_MSC_VER) && !defined(__clang__)
    __cpuid((int *)basic, 1);
    if (~basic[2] & popcnt_osxsave_avx) return PORTABLE_FORM;
    __cpuidex((int *)extended, 7, 0);
    saved_by_system = (uint32_t)_xgetbv(0);
#else
    __cpuid(1, basic[0], basic[1], basic[2], basic[3]);
    if (~basic[2] & popcnt_osxsave_avx) return PORTABLE_FORM;
    __cpuid_count(7, 0, extended[0], extended[1], extended[2], extended[3]);
    __asm__ volatile("xgetbv" : "=a"(saved_by_system) : "c"(0) : "edx");
#endif
    if (~saved_by_system & 6 || ~extended[1] & bmi_avx2_bmi2) return PORTABLE_FORM;
    if (~saved_by_system & 0xE0 || ~extended[1] & avx512_f_bw_vl) return AVX2_FORM;
    return ~extended[2] & vbmi_vbmi2_bitalg_popcnt ? AVX2_FORM : AVX512_FORM;
}
