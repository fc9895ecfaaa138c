/* Compares the processor's own primitives with the portable ones on seeded input. It needs no
 * Python, so a cross compiler and an emulator can run it for another processor. */
#include <stdio.h>

#include "simd.h"

enum { MOST = 300, ROUNDS = 20000 };

static uint64_t random_bits(void) {
    static uint64_t state = 88172645463325252u;
    state ^= state << 13, state ^= state >> 7, state ^= state << 17;
    return state;
}

static int selects_agree(const Simd *both) {
    static Walk at[MOST + 16];
    static uint64_t around[MOST + 16];
    static uint32_t hits[2][MOST + 136];
    Walks walks = {at, around, NULL, 1 + (int)(random_bits() % MOST)};
    int wanted = 1 + (int)(random_bits() % MOST), next[2] = {0, 0}, total[2], left = 0;
    uint64_t kinds = 1 + random_bits() % 30, lowest = 1 + random_bits() % 225;
    uint32_t needs = random_bits() % 2 ? 0 : (uint32_t)(random_bits() & random_bits());
    for (size_t byte = 0; byte < sizeof around; byte++)
        ((uint8_t *)around)[byte] = (uint8_t)(lowest + random_bits() % kinds);
    for (int walk = 0; walk < MOST; walk++)
        at[walk].cell = (uint32_t)random_bits(), at[walk].behind = 1u << random_bits() % 32;
    memset(around + walks.count, 0, 16 * sizeof *around);
    for (int origin = 0; origin < 8 * walks.count; origin++)
        left += ((uint8_t *)around)[origin] == lowest && (!needs || at[origin / 8].behind & needs);
    while (next[0] < walks.count) {
        for (int i = 0; i < 2; i++)
            total[i] = both[i].select(&walks, &next[i], (uint8_t)lowest, needs, hits[i], wanted);
        if (next[0] != next[1] || total[0] != total[1]) return 0;
        if (memcmp(hits[0], hits[1], 4 * (size_t)total[0])) return 0;
        left -= total[0];
    }
    return left == 0;
}

static int advances_agree(const Simd *both) {
    enum { STRIDE = 20, MARGIN = 2 * STRIDE + 3 };
    static const int32_t offsets[8] = {-STRIDE - 1, -STRIDE,    -STRIDE + 1, -1,
                                       1,           STRIDE - 1, STRIDE,      STRIDE + 1};
    static uint8_t codes[MOST + 2 * MARGIN];
    static Walk at[3][MOST];
    static uint64_t around[2][MOST], after[8];
    static uint32_t origins[MOST];
    Walks from = {at[2], NULL, NULL, MOST};
    for (size_t cell = 0; cell < sizeof codes; cell++) codes[cell] = (uint8_t)random_bits();
    for (int move = 0; move < 8; move++) after[move] = 255 * (random_bits() & 0x0101010101010101u);
    for (int walk = 0; walk < MOST; walk++) {
        from.at[walk].cell = (uint32_t)(MARGIN + random_bits() % MOST);
        from.at[walk].behind = (uint32_t)random_bits();
        origins[walk] = (uint32_t)(random_bits() % (8 * MOST));
    }
    for (int i = 0; i < 2; i++) {
        Walks to = {at[i], around[i], origins, MOST};
        both[i].advance(&from, &to, codes, offsets, after);
    }
    return !memcmp(at[0], at[1], sizeof at[0]) && !memcmp(around[0], around[1], sizeof around[0]);
}

static int expands_agree(const Simd *both) {
    static uint64_t around[MOST];
    static Reach reached[MOST];
    static uint32_t paths[MOST], children[2][8 * MOST + 8], arrivals[2][8 * MOST + 8];
    int count = (int)(random_bits() % MOST), total[2];
    Layout layout = {around, {0}};
    for (int move = 0; move < 8; move++) layout.offsets[move] = (uint32_t)(random_bits() % 147) - 73;
    for (size_t at = 0; at < sizeof around; at++)
        ((uint8_t *)around)[at] = random_bits() % 9 ? (uint8_t)(random_bits() % 32) : 255;
    for (int at = 0; at < MOST; at++) {
        reached[at].symbols = (uint32_t)random_bits();
        reached[at].link = (uint32_t)random_bits();
        reached[at].visited = random_bits() & random_bits();
        paths[at] = (uint32_t)(random_bits() % MOST << 16 | random_bits() % MOST);
    }
    for (int i = 0; i < 2; i++)
        total[i] = both[i].expand(&layout, reached, paths, count, children[i], arrivals[i]);
    return total[0] == total[1] && !memcmp(children[0], children[1], 4 * (size_t)total[0]) &&
           !memcmp(arrivals[0], arrivals[1], 4 * (size_t)total[0]);
}

static int sifts_agree(const Simd *both) {
    static uint8_t cells[64 * 4 + 100 * FILTER_CELLS];
    uint64_t passed[2][4];
    ptrdiff_t step = (ptrdiff_t)(random_bits() % 100);
    Filter filter;
    memset(&filter, 0, sizeof filter);
    filter.groups = 1 + (int)(random_bits() % 8);
    for (size_t at = 0; at < sizeof cells; at++) cells[at] = (uint8_t)random_bits();
    for (int group = 0; group < filter.groups; group++) {
        uint8_t(*tables)[16] = filter.by_group[group];
        for (int at = 0; at < FILTER_CELLS * 16; at++) tables[at / 16][at % 16] = (uint8_t)random_bits();
        for (int pair = 0; pair < FILTER_CELLS / 2; pair++)
            for (int tiles = 0; tiles < 256; tiles++) {
                uint64_t buckets = tables[2 * pair][tiles % 16] & tables[2 * pair + 1][tiles / 16];
                filter.by_pair[pair][tiles] |= buckets << 8 * group;
            }
    }
    for (int i = 0; i < 2; i++) both[i].sift(&filter, cells, step, 4, passed[i]);
    return !memcmp(passed[0], passed[1], sizeof passed[0]);
}

int main(void) {
    Simd both[2];
    both[0] = portable_simd(), both[1] = fastest_simd();
    for (int round = 0; round < ROUNDS; round++) {
        if (!selects_agree(both) || !advances_agree(both) || !expands_agree(both) ||
            !sifts_agree(both)) {
            printf("%s differs from portable in round %d\n", both[1].name, round);
            return 1;
        }
    }
    printf("%s agrees with portable in %d rounds\n", both[1].name, ROUNDS);
    return 0;
}
