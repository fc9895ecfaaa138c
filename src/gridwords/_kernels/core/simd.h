/* The four vector primitives, and the choice among their portable, AVX2 and NEON forms.
 * Every form gives the same output in the same order. */
#ifndef GRIDWORDS_SIMD_H
#define GRIDWORDS_SIMD_H

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "gridwords packs a cell's neighbours in little-endian order"
#endif

/* A walk of the sweep. */
typedef struct {
    uint32_t cell;   /* where it ends */
    uint32_t behind; /* a bit for each letter that may stand before its first cell */
} Walk;

/* Walks that all spell one prefix. */
typedef struct {
    Walk *at;
    uint64_t *around;  /* the codes that each may step to, a byte a move */
    uint32_t *origins; /* 8 * its walk in the batch before + the move from there */
    int count;
} Walks;

/* Lists where `code` stands around the walks from *next on, as origins. Unless `preceding` is 0,
 * it passes over walks that have none of its bits behind them. It stops at `wanted` hits or more,
 * and moves *next past what it read. It takes up to 16 walks at a time, so as many past their
 * count must have no codes around them; and it may write 136 hits past `wanted`. */
typedef int (*SelectFunction)(const Walks *walks, int *next, uint8_t code, uint32_t preceding,
                              uint32_t *hits, int wanted);

/* Takes the steps that `to` has as its origins, and looks around each new cell. `after` has, by
 * move, a byte of ones for each that may follow. It may read 4 bytes past the last code. */
typedef void (*AdvanceFunction)(const Walks *from, Walks *to, const uint8_t *codes,
                                const int32_t *offsets, const uint64_t *after);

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

#define FILTER_CELLS 6

/* Says which of up to 64 buckets of words may have a tile at each of some cells in a line. A tile
 * is known by its number modulo 16, which one shuffle can look up. */
typedef struct {
    uint8_t by_group[8][FILTER_CELLS][16]; /* a bit for each bucket, in groups of eight */
    uint64_t by_pair[FILTER_CELLS / 2][256]; /* all buckets, for two cells: first + 16 * second */
    int groups; /* that are in use */
} Filter;

/* Writes a bit for each of 64 * `runs` cells: whether some bucket passes the line that starts there
 * and goes on by `step`. */
typedef void (*SiftFunction)(const Filter *filter, const uint8_t *cells, ptrdiff_t step, int runs,
                             uint64_t *passed);

typedef struct {
    const char *name;
    SelectFunction select;
    AdvanceFunction advance;
    ExpandFunction expand;
    SiftFunction sift;
} Simd;

/* Each neighbour's bit in a visited set that is turned to start at the NW one. */
static const uint32_t WINDOW[8] = {1, 2, 4, 1 << 8, 4 << 8, 1 << 16, 2 << 16, 4 << 16};

static inline uint64_t visited_window(uint64_t visited, uint32_t cell) {
    unsigned by = cell - 9;
    return visited >> (by & 63) | visited << (-by & 63); /* compilers make one rotation of this */
}

/* `match` gives a byte of moves for each of eight walks. Among few walks, hits are written four at
 * a time whether or not they exist, since a branch for each would be mispredicted; so `lowest` must
 * accept 0. Among many, `list` writes pair << 16 | moves for each pair of walks that has a hit, and
 * returns how many. `spread` turns those into each pair's first hit, each second, and so on. */
#define DEFINE_SELECT(name, match, lowest, popcount, list, spread)                           \
    static int name(const Walks *walks, int *next, uint8_t code, uint32_t preceding,         \
                    uint32_t *hits, int wanted) {                                            \
        size_t at = (size_t)*next, end = (size_t)walks->count, total = 0;                    \
        if (end >= 64) /* with a constant 0, the compiler leaves out that test */            \
            return spread(hits, preceding                                                    \
                                    ? list(*walks, next, code, preceding, hits, wanted)      \
                                    : list(*walks, next, code, 0, hits, wanted));            \
        do {                                                                                 \
            uint64_t mask = match(*walks, at, code, preceding);                              \
            uint32_t *out = hits + total;                                                    \
            total += (size_t)popcount(mask);                                                 \
            do {                                                                             \
                out[0] = (uint32_t)(8 * at + lowest(mask)), mask &= mask - 1;                \
                out[1] = (uint32_t)(8 * at + lowest(mask)), mask &= mask - 1;                \
                out[2] = (uint32_t)(8 * at + lowest(mask)), mask &= mask - 1;                \
                out[3] = (uint32_t)(8 * at + lowest(mask)), mask &= mask - 1;                \
                out += 4;                                                                    \
            } while (mask);                                                                  \
            at += 8;                                                                         \
        } while (at < end && total < (size_t)wanted);                                        \
        *next = (int)at;                                                                     \
        return (int)total;                                                                   \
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
