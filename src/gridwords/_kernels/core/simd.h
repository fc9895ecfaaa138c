/* The two vector primitives, and the choice among their portable, AVX2 and NEON forms.
 * Every form gives the same output in the same order. */
#ifndef GRIDWORDS_SIMD_H
#define GRIDWORDS_SIMD_H

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "gridwords packs a cell's neighbours in little-endian order"
#endif

/* Lists where `code` stands among the bytes of around[*next..count), as 8 * entry + move.
 * It takes eight entries at a time, stops at `wanted` hits or more, and moves *next past what
 * it read. It may read 7 entries past `count`, and write 64 hits past `wanted`. */
typedef int (*SelectFunction)(const uint64_t *around, int count, int *next, uint8_t code,
                              uint32_t *hits, int wanted);

/* A small board. Its rows lie 8 cells apart modulo 64, and a cell's bit in a visited set is its
 * number modulo 64, so that a cell's neighbours are always the same rotation away. */
typedef struct {
    const uint64_t *around; /* by cell: each neighbour's symbol, a byte a move; 255 for none */
    uint32_t offsets[8];    /* what a move adds to the cell's number */
} Layout;

/* What a path has reached. */
typedef struct {
    uint32_t symbols; /* a bit for each child of its trie node */
    uint32_t link;    /* that node's first child << 6 */
    uint64_t visited;
} Reach;

/* Continues paths, each given as its index in `reached` << 16 | its last cell, to every unvisited
 * neighbour that has a child. Writes that child, and the same index << 16 | the neighbour, and
 * returns how many. It may write 8 entries more. */
typedef int (*ExpandFunction)(const Layout *layout, const Reach *reached, const uint32_t *paths,
                              int count, uint32_t *children, uint32_t *arrivals);

typedef struct {
    const char *name;
    SelectFunction select;
    ExpandFunction expand;
} Simd;

/* Each neighbour's bit in a visited set that is turned to start at the NW one. */
static const uint32_t WINDOW[8] = {1, 2, 4, 1 << 8, 4 << 8, 1 << 16, 2 << 16, 4 << 16};

static inline uint64_t visited_window(uint64_t visited, uint32_t cell) {
    unsigned by = cell - 9;
    return visited >> (by & 63) | visited << (-by & 63); /* compilers make one rotation of this */
}

/* Hits are written four at a time whether or not they exist: a branch for each would be
 * mispredicted. `lowest` must therefore accept 0. */
#define DEFINE_SELECT(name, match, lowest, popcount)                                \
    static int name(const uint64_t *around, int count, int *next, uint8_t code,     \
                    uint32_t *hits, int wanted) {                                   \
        const uint8_t *bytes = (const uint8_t *)around;                             \
        size_t at = 8 * (size_t)*next, end = 8 * (size_t)count, total = 0;          \
        do {                                                                        \
            uint64_t mask = match(bytes + at, code);                                \
            uint32_t *out = hits + total;                                           \
            prefetch((const void *)((uintptr_t)bytes + at + 1024));                 \
            if (at + 64 > end) mask &= ((uint64_t)1 << (end - at)) - 1;             \
            total += (size_t)popcount(mask);                                        \
            do {                                                                    \
                out[0] = (uint32_t)(at + lowest(mask)), mask &= mask - 1;           \
                out[1] = (uint32_t)(at + lowest(mask)), mask &= mask - 1;           \
                out[2] = (uint32_t)(at + lowest(mask)), mask &= mask - 1;           \
                out[3] = (uint32_t)(at + lowest(mask)), mask &= mask - 1;           \
                out += 4;                                                           \
            } while (mask);                                                         \
            at += 64;                                                               \
        } while (at < end && total < (size_t)wanted);                               \
        *next = (int)(at / 8);                                                      \
        return (int)total;                                                          \
    }

#include "simd_portable.h"
#if defined(__x86_64__) || defined(_M_X64)
#include "simd_avx2.h"
#elif defined(__aarch64__)
#include "simd_neon.h"
#else
static inline Simd fastest_simd(void) { return portable_simd(); }
#endif

#endif
