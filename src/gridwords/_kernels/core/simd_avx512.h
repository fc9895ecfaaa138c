/* The primitives of simd.h for x86-64 processors with the AVX-512 of Ice Lake and Zen 4. */
#ifdef AVX512_EMULATION /* the tests name a header that stands in for the instructions */
#include AVX512_EMULATION
#elif defined(_MSC_VER) && !defined(__clang__)
#define AVX512
#else
#define AVX512                                                     \
    __attribute__((                                                \
        target("avx512f,avx512bw,avx512vl,avx512vbmi,avx512vbmi2," \
               "avx512bitalg,avx512vpopcntdq,bmi,bmi2,popcnt")))
#endif

#define LOAD_WIDE(address) _mm512_loadu_si512((const void *)(address))
#define STORE_WIDE(address, value) _mm512_storeu_si512((void *)(address), value)
#define EACH_WIDE(value) _mm512_set1_epi32((int)(value))
#define EACH_WIDE_PAIR(value) _mm512_set1_epi64((int64_t)(value))
/* Of the 32 halves of sixteen 64-bit numbers. */
#define PICK_HALVES(first, places) \
    _mm512_permutex2var_epi32(LOAD_WIDE(first), places, LOAD_WIDE(first + 8))

static const uint8_t COUNTING[64] = {
    0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
    22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43,
    44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63,
};

AVX512 INLINE __m512i sixteen_bytes(const uint8_t *first) {
    return _mm512_cvtepu8_epi32(_mm_loadu_si128((const __m128i *)first));
}

AVX512 INLINE __m512i eight_bytes_wide(const uint8_t *first) {
    return _mm512_cvtepu8_epi64(_mm_loadl_epi64((const __m128i *)first));
}

/* Of the 128 bytes of sixteen 64-bit numbers. */
AVX512 INLINE __m512i pick_bytes(const uint64_t *first, __m512i places) {
    const __mmask64 lowest = 0x1111111111111111u;
    return _mm512_maskz_permutex2var_epi8(lowest, LOAD_WIDE(first), places, LOAD_WIDE(first + 8));
}

/* As `child_for`, for parents among sixteen nodes. */
AVX512 INLINE __m512i children_avx512(const uint64_t *nodes, __m512i parents, __m512i symbols) {
    __m512i low_halves = _mm512_add_epi32(parents, parents);
    __m512i later = _mm512_srlv_epi32(PICK_HALVES(nodes, low_halves), symbols);
    __m512i links = PICK_HALVES(nodes, _mm512_add_epi32(low_halves, EACH_WIDE(1)));
    return _mm512_sub_epi32(_mm512_srli_epi32(links, LINK_SHIFT - 32), _mm512_popcnt_epi32(later));
}

/* Lists those of sixteen paths whose flags have one of some bits, and returns where the next go. */
AVX512 INLINE uint32_t *list_paths_avx512(__m512i flags, int bits, __m512i paths, uint32_t *out) {
    __mmask16 listed = _mm512_test_epi32_mask(flags, EACH_WIDE(bits));
    STORE_WIDE(out, _mm512_maskz_compress_epi32(listed, paths));
    return out + _mm_popcnt_u32(listed);
}

/* One instruction tests 64 moves against their nodes, a second against the visited cells, and a
 * third lists those that are open. Another loop takes sixteen of them at a time. */
AVX512 static void step_avx512(Paths *paths, size_t first, size_t count) {
    const Paths own = *paths; /* a copy, which no store can change */
    const uint64_t *visited = own.visited + first;
    const __m512i lanes = sixteen_bytes(COUNTING), one = EACH_WIDE(1);
    const __m512i high_halves = _mm512_add_epi32(_mm512_add_epi32(lanes, lanes), one);
    const __m512i move_bits = EACH_WIDE_PAIR(eight_bytes(MOVE_BITS));
    const __m512i shifts = EACH_WIDE_PAIR(eight_bytes(SYMBOL_SHIFTS));
    uint32_t *words = own.words + own.word_count, *turns = own.turns + own.turn_count;
    uint16_t ends[STEP_PATHS / 16]; /* of the hits of each sixteen paths */
    size_t total = 0;
    ALIGNED Fetched fetched;
    fetch(paths, first, count, &fetched);
    for (size_t at = 0; at < count; at += 16) {
        for (size_t half = 0; half < 16; half += 8) {
            __m512i around =
                _mm512_multishift_epi64_epi8(shifts, LOAD_WIDE(fetched.around + at + half));
            around = _mm512_and_si512(around, EACH_WIDE(0x1F1F1F1F));
            STORE_WIDE(fetched.around + at + half, around);
            __m512i free = _mm512_ternarylogic_epi64(/* ~(a & b | c) */
                                                     LOAD_WIDE(visited + at + half),
                                                     EACH_WIDE_PAIR(own.heeded),
                                                     EACH_WIDE_PAIR(own.forbidden), 0x15);
            __mmask64 open =
                _mm512_bitshuffle_epi64_mask(LOAD_WIDE(fetched.nodes + at + half), around);
            open = _mm512_mask_bitshuffle_epi64_mask(open, free, move_bits);
            __m512i moves = _mm512_add_epi32(LOAD_WIDE(COUNTING), EACH_WIDE(half * 0x08080808));
            STORE_WIDE(fetched.hits + total, _mm512_maskz_compress_epi8(open, moves));
            total += (size_t)_mm_popcnt_u64(open);
        }
        ends[at / 16] = (uint16_t)total;
        __m512i flags = PICK_HALVES(fetched.nodes + at, high_halves);
        __m512i numbers = _mm512_add_epi32(lanes, EACH_WIDE(first + at));
        words = list_paths_avx512(flags, LENGTH_MASK, numbers, words);
        turns = list_paths_avx512(flags, 1 << (TURN_SHIFT - 32), numbers, turns);
    }
    const __m512i offsets = _mm512_broadcast_i64x4(LOAD(own.offsets));
    const __m512i rotations = _mm512_sub_epi32(eight_bytes_wide(MOVE_BITS), EACH_WIDE(OWN_BIT));
    for (size_t at = 0, done = 0; done < total;) {
        size_t out = (size_t)own.count + done, end = ends[at / 16];
        __m512i hits = sixteen_bytes(fetched.hits + done), parents = _mm512_srli_epi32(hits, 3);
        __m512i symbols = pick_bytes(fetched.around + at, hits);
        __m512i cells = _mm512_permutexvar_epi32(parents, LOAD_WIDE(own.cells + first + at));
        __m512i sets[2] = {LOAD_WIDE(visited + at), LOAD_WIDE(visited + at + 8)};
        STORE_WIDE(own.nodes + out, children_avx512(fetched.nodes + at, parents, symbols));
        STORE_WIDE(own.cells + out,
                   _mm512_add_epi32(cells, _mm512_permutexvar_epi32(hits, offsets)));
        STORE_WIDE(own.origins + out, _mm512_add_epi32(hits, EACH_WIDE(8 * (first + at))));
        for (size_t half = 0; half < 16; half += 8) {
            __m512i eight = eight_bytes_wide(fetched.hits + done + half);
            __m512i set = _mm512_permutex2var_epi64(sets[0], _mm512_srli_epi32(eight, 3), sets[1]);
            set = _mm512_rorv_epi64(set, _mm512_permutexvar_epi64(eight, rotations));
            STORE_WIDE(own.visited + out + half,
                       _mm512_or_si512(set, EACH_WIDE_PAIR(1 << OWN_BIT)));
        }
        done += 16, at += 16 * (done >= end); /* a branch would be mispredicted */
        done = done < end ? done : end;
    }
    paths->count += (ptrdiff_t)total;
    paths->word_count = words - own.words, paths->turn_count = turns - own.turns;
}

AVX512 static void tiny_step_avx512(TinyPaths *paths, const uint32_t *nodes, const uint32_t *states,
                                    size_t count) {
    const uint64_t *trie = paths->trie;
    const __m512i lanes = sixteen_bytes(COUNTING), one = EACH_WIDE(1);
    const __m512i high_halves = _mm512_add_epi32(_mm512_add_epi32(lanes, lanes), one);
    const __m512i cell_bits = EACH_WIDE(paths->cell_bits);
    const __m512i cell_mask = EACH_WIDE(((1u << paths->cell_bits) - 1) * 0x01010101);
    const __m512i lowest_bytes = _mm512_and_si512(LOAD_WIDE(COUNTING), EACH_WIDE(0x08080808));
    const __m512i symbols[2] = {LOAD_WIDE(paths->symbols), LOAD_WIDE(paths->symbols + 64)};
    const __m512i beside[4] = {LOAD_WIDE(paths->beside), LOAD_WIDE(paths->beside + 8),
                               LOAD_WIDE(paths->beside + 16), LOAD_WIDE(paths->beside + 24)};
    uint32_t *words = paths->words + paths->word_count;
    uint32_t *new_nodes = paths->nodes + paths->count, *new_states = paths->states + paths->count;
    uint16_t ends[STEP_PATHS / 16];
    size_t total = 0;
    ALIGNED Fetched fetched; /* with places in `around` */
#ifdef __GNUC__
#pragma GCC unroll 8
#endif
    for (size_t at = 0; at < count; at++) fetched.nodes[at] = trie[nodes[at]];
    memset(fetched.nodes + count, 0, OVERRUN * sizeof *fetched.nodes);
    for (size_t at = 0; at < count; at += 16) {
        for (size_t half = 0; half < 16; half += 8) {
            __m512i state = _mm512_cvtepu32_epi64(LOAD(states + at + half));
            __m512i cell = _mm512_and_si512(state, cell_mask);
            __m512i cells =
                _mm512_mask_mov_epi64(_mm512_permutex2var_epi64(beside[0], cell, beside[1]),
                                      _mm512_test_epi64_mask(cell, EACH_WIDE_PAIR(16)),
                                      _mm512_permutex2var_epi64(beside[2], cell, beside[3]));
            __m512i places = _mm512_ternarylogic_epi64(/* a & ~b | c */
                                                       _mm512_shuffle_epi8(state, lowest_bytes),
                                                       cell_mask, cells, 0xBA);
            __m512i free = _mm512_srli_epi32(_mm512_sub_epi32(EACH_WIDE(-1), state), PLACE_BITS);
            __mmask64 open = _mm512_bitshuffle_epi64_mask(
                LOAD_WIDE(fetched.nodes + at + half),
                _mm512_permutex2var_epi8(symbols[0], places, symbols[1]));
            open = _mm512_mask_bitshuffle_epi64_mask(open, free, cells);
            __m512i moves = _mm512_add_epi32(LOAD_WIDE(COUNTING), EACH_WIDE(half * 0x08080808));
            STORE_WIDE(fetched.around + at + half, places);
            STORE_WIDE(fetched.hits + total, _mm512_maskz_compress_epi8(open, moves));
            total += (size_t)_mm_popcnt_u64(open);
        }
        ends[at / 16] = (uint16_t)total;
        __m512i boards = _mm512_srlv_epi32(
            _mm512_and_si512(LOAD_WIDE(states + at), EACH_WIDE((1 << PLACE_BITS) - 1)), cell_bits);
        __m512i entries = _mm512_or_si512(
            _mm512_sllv_epi32(LOAD_WIDE(nodes + at), EACH_WIDE(BOARD_BITS)), boards);
        words = list_paths_avx512(PICK_HALVES(fetched.nodes + at, high_halves), LENGTH_MASK,
                                  entries, words);
    }
    for (size_t at = 0, done = 0; done < total;) {
        size_t end = ends[at / 16];
        __m512i hits = sixteen_bytes(fetched.hits + done), parents = _mm512_srli_epi32(hits, 3);
        __m512i places = _mm512_and_si512(pick_bytes(fetched.around + at, hits),
                                          EACH_WIDE((1 << PLACE_BITS) - 1));
        __m512i own =
            _mm512_maskz_permutex2var_epi8(0x1111111111111111u, symbols[0], places, symbols[1]);
        __m512i state = _mm512_permutexvar_epi32(parents, LOAD_WIDE(states + at));
        __m512i arrival = _mm512_or_si512(
            places,
            _mm512_sllv_epi32(EACH_WIDE(1 << PLACE_BITS), _mm512_and_si512(places, cell_mask)));
        STORE_WIDE(new_nodes + done, children_avx512(fetched.nodes + at, parents, own));
        STORE_WIDE(new_states + done, _mm512_ternarylogic_epi64(
                                          state, EACH_WIDE((1 << PLACE_BITS) - 1), arrival, 0xBA));
        done += 16, at += 16 * (done >= end);
        done = done < end ? done : end;
    }
    paths->count += (ptrdiff_t)total, paths->word_count = words - paths->words;
}

AVX512 static void sift_avx512(const Filter *filter, const uint8_t *cells, ptrdiff_t step, int runs,
                               uint64_t *passed) {
    for (int run = 0; run < runs; run++, cells += 64) {
        __m512i tiles[FILTER_CELLS], any = EACH_WIDE(0);
        for (int place = 0; place < FILTER_CELLS; place++)
            tiles[place] = _mm512_and_si512(LOAD_WIDE(cells + place * step), EACH_WIDE(0x0F0F0F0F));
        for (int group = 0; group < filter->groups; group++) {
            __m512i buckets = EACH_WIDE(-1);
            for (int place = 0; place < FILTER_CELLS; place++) {
                __m128i table = _mm_loadu_si128((const __m128i *)filter->by_group[group][place]);
                buckets = _mm512_and_si512(
                    buckets, _mm512_shuffle_epi8(_mm512_broadcast_i32x4(table), tiles[place]));
            }
            any = _mm512_or_si512(any, buckets);
        }
        passed[run] = _mm512_test_epi8_mask(any, any);
    }
}

static const Simd AVX512_SIMD = {"avx512", step_avx512, tiny_step_avx512, keep_avx2, sift_avx512};
