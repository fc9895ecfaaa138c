/* The vector primitives, and the choice among their portable, NEON, AVX2 and AVX-512 forms.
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

/* A cell holds one of the trie's 30 symbols, one that no node has, or one that every node has. */
enum { SYMBOLS = 30, NO_SYMBOL = 30, ANY_SYMBOL = 31, SYMBOL_BITS = 5 };

/* A trie node has a bit for each symbol with a child. Then come the length of the word that ends
 * there or 0, a bit for a turn, and the link from which `child_for` counts back. */
enum { LENGTH_SHIFT = 32, LENGTH_MASK = 31, TURN_SHIFT = 37, LINK_SHIFT = 38 };

/* Moves are numbered in reading order, from NW to SE. A set of cells is centred on a path's last
 * one: the cell so far down and right of that has the bit (OWN_BIT + 8 * down + right) % 64. */
enum { OWN_BIT = 9 };
static const uint8_t MOVE_BITS[8] = {0, 1, 2, 8, 10, 16, 17, 18};

/* By move: where its symbol lies in three cells' triples. */
static const uint8_t SYMBOL_SHIFTS[8] = {0, 16, 32, 5, 37, 10, 26, 42};

enum { STEP_PATHS = 256, OVERRUN = 16 };

/* The paths on one board. Each is an earlier one and one more move. */
typedef struct {
    const uint64_t *trie;
    const uint16_t *triples; /* by cell: the symbols above it, on it and below it, lowest first */
    int32_t offsets[8];      /* what a move adds to a cell's number */
    uint64_t heeded;         /* all ones, unless a path may step onto a visited cell */
    uint64_t forbidden;      /* the bits of the moves that the rules lack */
    uint32_t *nodes;         /* by path, like the next three */
    uint32_t *cells;
    uint32_t *origins; /* 8 * the earlier path + the move */
    uint64_t *visited;
    uint32_t *words, *turns; /* the paths whose nodes end a word, and those that have a turn */
    ptrdiff_t count, word_count, turn_count;
} Paths;

/* Continues up to STEP_PATHS paths to every open neighbour that their nodes have a child for, and
 * adds them to `words` and `turns`. It may touch OVERRUN entries past the end of each array. */
typedef void (*StepFunction)(Paths *paths, size_t first, size_t count);

enum { TINY_CELLS = 25, PLACE_BITS = 7, BOARD_BITS = 3 };

/* A few tiny boards, whose symbols all fit in two registers. A cell's place among those is its
 * board << `cell_bits` | its number there. A path is a node and a state: a bit for each visited
 * cell, above the place of the last one. */
typedef struct {
    const uint64_t *trie;
    uint8_t symbols[1 << PLACE_BITS];
    uint8_t beside[32]
                  [8]; /* by cell and move: the neighbour or, if there is none, the cell itself */
    uint32_t cell_bits;
    uint32_t *nodes, *states; /* of the new paths */
    uint32_t *words; /* for each old path that ends one: its node << BOARD_BITS | its board */
    ptrdiff_t count, word_count;
} TinyPaths;

/* As a StepFunction. Only AVX-512 has the registers and the shuffles for it. */
typedef void (*TinyStepFunction)(TinyPaths *paths, const uint32_t *nodes, const uint32_t *states,
                                 size_t count);

/* Copies the values whose flags are odd, perhaps in place, and returns how many. It may touch OVERRUN
 * entries past the ends. */
typedef ptrdiff_t (*KeepFunction)(const uint8_t *flags, const uint32_t *values, ptrdiff_t count,
                                  uint32_t *kept);

#define FILTER_CELLS 6

/* Says which of up to 64 buckets of words may have a tile at each of some cells in a line. A tile
 * is known by its number modulo 16, which one shuffle can look up. */
typedef struct {
    uint8_t by_group[8][FILTER_CELLS][16];   /* a bit for each bucket, in groups of eight */
    uint64_t by_pair[FILTER_CELLS / 2][256]; /* all buckets, for two cells: first + 16 * second */
    int groups;                              /* that are in use */
} Filter;

/* Writes a bit for each of 64 * `runs` cells: whether some bucket passes the line that starts there
 * and goes on by `step`. */
typedef void (*SiftFunction)(const Filter *filter, const uint8_t *cells, ptrdiff_t step, int runs,
                             uint64_t *passed);

typedef struct {
    const char *name;
    StepFunction step;
    TinyStepFunction tiny_step; /* may be NULL */
    KeepFunction keep;
    SiftFunction sift;
} Simd;

typedef enum { PORTABLE_FORM, NEON_FORM, AVX2_FORM, AVX512_FORM } Form; /* narrowest first */

#include "simd_portable.h"
#if defined(__x86_64__) || defined(_M_X64)
#include "simd_avx2.h"
#include "simd_avx512.h"
#elif defined(__aarch64__)
#include "simd_neon.h"
#endif

/* The widest form that this processor has, up to a limit. */
static inline Simd widest_simd(Form limit) {
    fill_bit_lists();
#if defined(__x86_64__) || defined(_M_X64)
    if (limit >= AVX512_FORM && processor_form() >= AVX512_FORM) return AVX512_SIMD;
    if (limit >= AVX2_FORM && processor_form() >= AVX2_FORM) return AVX2_SIMD;
#elif defined(__aarch64__)
    if (limit >= NEON_FORM) return NEON_SIMD;
#endif
    return PORTABLE_SIMD;
}

#endif
