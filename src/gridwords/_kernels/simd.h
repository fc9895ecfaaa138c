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

/* A small board, as eight lanes for each cell: one a move. */
typedef struct {
    uint32_t letters[64][8]; /* the bit of the neighbour's letter, or 0 */
    uint32_t offsets[8];     /* what a move adds to the cell's number */
    uint32_t window[8];      /* the neighbour's bit in a visited set that starts at the NW cell */
    uint32_t corner;         /* how far back that NW cell is */
} Lanes;

/* A path on a small board that some neighbour may continue. */
typedef struct {
    uint32_t letters; /* a bit for each child of its trie node */
    uint32_t place;   /* the first child << 6 | the last cell */
    uint64_t visited;
} Walk;

/* Continues each walk to every unvisited neighbour that has a child. Writes child << 6 | cell
 * and the walk's visited set for each, and returns how many. It may write 8 entries more. */
typedef int (*ExpandFunction)(const Lanes *lanes, const Walk *walks, int count, uint32_t *places,
                              uint64_t *visited);

typedef struct {
    const char *name;
    SelectFunction select;
    ExpandFunction expand;
} Simd;

static inline uint32_t visited_window(const Lanes *lanes, const Walk *walk) {
    unsigned by = (walk->place - lanes->corner) & 63;
    return (uint32_t)(walk->visited >> by | walk->visited << ((64 - by) & 63));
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
