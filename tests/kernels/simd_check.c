/* Compares the processor's own primitives with the portable ones on seeded input. It needs no
 * Python, so a cross compiler and an emulator can run it for another processor. */
#include <stdio.h>

#include "simd.h"

enum { MOST = 300, ROUNDS = 5000 };

static uint64_t random_bits(void) {
    static uint64_t state = 88172645463325252u;
    state ^= state << 13, state ^= state >> 7, state ^= state << 17;
    return state;
}

static int steps_agree(const Simd *both) {
    enum { STRIDE = 20, CELLS = MOST + 2 * STRIDE + 4, FIRST = 13 };
    enum { ROOM = FIRST + 9 * STEP_PATHS + OVERRUN };
    static uint64_t trie[MOST];
    static uint16_t triples[CELLS];
    static struct {
        uint32_t nodes[ROOM], cells[ROOM], origins[ROOM], words[ROOM], turns[ROOM];
        uint64_t visited[ROOM];
    } room[2];
    size_t count = 1 + random_bits() % STEP_PATHS, end = FIRST + count,
           thinning = random_bits() % 5;
    Paths paths[2] = {{.trie = trie, .triples = triples, .count = (ptrdiff_t)end, .word_count = 1}};
    paths[0].heeded = random_bits() % 4 ? ~(uint64_t)0 : 0;
    paths[0].forbidden = random_bits() % 2 ? 0 : random_bits();
    for (int move = 0; move < 8; move++)
        paths[0].offsets[move] = (int32_t)(random_bits() % 43) - 21;
    for (size_t at = 0; at < CELLS; at++) triples[at] = random_bits() % (1 << 3 * SYMBOL_BITS);
    for (size_t at = 0; at < MOST; at++) {
        trie[at] = random_bits() | (thinning ? 0 : UINT32_MAX);
        for (size_t lap = 1; lap < thinning; lap++) trie[at] &= random_bits();
    }
    for (size_t at = 0; at < end; at++) {
        room[0].nodes[at] = (uint32_t)(random_bits() % MOST);
        room[0].cells[at] = (uint32_t)(STRIDE + 2 + random_bits() % MOST);
        room[0].visited[at] = random_bits() & random_bits();
    }
    room[1] = room[0], paths[1] = paths[0];
    for (int i = 0; i < 2; i++) {
        paths[i].nodes = room[i].nodes, paths[i].cells = room[i].cells;
        paths[i].origins = room[i].origins, paths[i].visited = room[i].visited;
        paths[i].words = room[i].words, paths[i].turns = room[i].turns;
        both[i].step(paths + i, FIRST, count);
    }
#define SAME(array, count)               \
    (paths[0].count == paths[1].count && \
     !memcmp(room[0].array, room[1].array, (size_t)paths[0].count * sizeof *room[0].array))
    return SAME(nodes, count) && SAME(cells, count) && SAME(origins, count) &&
           SAME(visited, count) && SAME(words, word_count) && SAME(turns, turn_count);
}

/* The portable form has no tiny step, so its moves are made here, one at a time. */
static int tiny_step_is_right(TinyStepFunction step) {
    enum { ROOM = 8 * STEP_PATHS + OVERRUN };
    static uint64_t trie[MOST];
    static uint32_t nodes[ROOM], states[ROOM], new_nodes[ROOM], new_states[ROOM], words[ROOM];
    TinyPaths paths = {.trie = trie, .nodes = new_nodes, .states = new_states, .words = words};
    uint32_t bits = paths.cell_bits = 4 + random_bits() % 2, cells = bits == 4 ? 16 : TINY_CELLS;
    size_t count = 1 + random_bits() % STEP_PATHS;
    ptrdiff_t new = 0, word = 0;
    for (size_t at = 0; at < sizeof paths.symbols; at++) paths.symbols[at] = random_bits() % 31;
    for (size_t at = 0; at < 8 * 32; at++) paths.beside[at / 8][at % 8] = random_bits() % cells;
    for (size_t at = 0; at < MOST; at++) trie[at] = random_bits() & random_bits();
    for (size_t at = 0; at < count; at++) {
        nodes[at] = random_bits() % MOST;
        states[at] = (uint32_t)(random_bits() & random_bits()) << bits | random_bits() % cells;
    }
    step(&paths, nodes, states, count);
    for (size_t at = 0; at < count; at++) {
        uint32_t place = states[at] % (1 << PLACE_BITS), board = place >> bits;
        if (trie[nodes[at]] >> LENGTH_SHIFT & LENGTH_MASK)
            if (words[word++] != (nodes[at] << BOARD_BITS | board)) return 0;
        for (int move = 0; move < 8; move++) {
            uint32_t cell = paths.beside[place % (1 << bits)][move],
                     bit = 1u << (PLACE_BITS + cell);
            uint8_t symbol = paths.symbols[board << bits | cell];
            if (states[at] & bit || !(trie[nodes[at]] >> symbol & 1)) continue;
            if (new_nodes[new] != child_for(trie[nodes[at]], symbol)) return 0;
            if (new_states[new++] != ((states[at] - place) | bit | board << bits | cell)) return 0;
        }
    }
    return paths.count == new && paths.word_count == word;
}

static int keep_is_right(KeepFunction keep) {
    static uint8_t flags[MOST + OVERRUN];
    static uint32_t values[MOST + OVERRUN], expected[MOST];
    ptrdiff_t count = (ptrdiff_t)(random_bits() % MOST), kept = 0;
    for (ptrdiff_t at = 0; at < MOST + OVERRUN; at++) {
        values[at] = (uint32_t)random_bits(), flags[at] = random_bits() % (at < count ? 2 : 256);
        if (at < count && flags[at]) expected[kept++] = values[at];
    }
    return keep(flags, values, count, values) == kept &&
           !memcmp(values, expected, 4 * (size_t)kept);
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
        uint8_t (*tables)[16] = filter.by_group[group];
        for (int at = 0; at < FILTER_CELLS * 16; at++)
            tables[at / 16][at % 16] = (uint8_t)random_bits();
        for (int pair = 0; pair < FILTER_CELLS / 2; pair++)
            for (int tiles = 0; tiles < 256; tiles++) {
                uint64_t buckets = tables[2 * pair][tiles % 16] & tables[2 * pair + 1][tiles / 16];
                filter.by_pair[pair][tiles] |= buckets << 8 * group;
            }
    }
    for (int i = 0; i < 2; i++) both[i].sift(&filter, cells, step, 4, passed[i]);
    return !memcmp(passed[0], passed[1], sizeof passed[0]);
}

static int forms_agree(Simd other) {
    Simd both[2] = {PORTABLE_SIMD, other};
    for (int round = 0; round < ROUNDS; round++)
        if (!steps_agree(both) || !sifts_agree(both) || !keep_is_right(other.keep) ||
            (other.tiny_step && !tiny_step_is_right(other.tiny_step))) {
            printf("%s differs from portable in round %d\n", other.name, round);
            return 0;
        }
    printf("%s agrees with portable in %d rounds\n", other.name, ROUNDS);
    return 1;
}

int main(void) {
    for (Form form = NEON_FORM; form <= AVX512_FORM; form++)
        if (widest_simd(form).step != widest_simd(form - 1).step && !forms_agree(widest_simd(form)))
            return 1;
#ifdef AVX512_EMULATION
    return !forms_agree(AVX512_SIMD);
#endif
    return 0;
}
