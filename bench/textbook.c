/* The textbook compiled solver: a dense child table and a depth-first search from every cell.
 * Boards come padded, with letters as 1 to 26; 0 is the border or a cell in use. */
#include <stdint.h>
#include <stdlib.h>

typedef struct {
    int32_t child[27];
    int32_t children; /* how many are still linked */
    int32_t word;     /* its line in the list, from 1; 0 where none ends */
    int32_t points;
    int32_t stamp; /* the last board on which it was scored */
} Node;

static Node *trie;
static int64_t offsets[8];
static int32_t stamp;

/* Each word ends in a newline. Returns 0 if memory runs out. */
int load(const char *text, int64_t size) {
    static const int points[] = {0, 0, 0, 1, 1, 2, 3, 5, 11};
    int32_t nodes = 1, node = 0, words = 0, length = 0;
    free(trie);
    if (!(trie = calloc((size_t)size + 1, sizeof *trie))) return 0;
    for (const char *at = text; at < text + size; at++) {
        if (*at == '\n') {
            trie[node].word = ++words;
            trie[node].points = points[length < 8 ? length : 8];
            node = length = 0;
            continue;
        }
        int32_t *child = &trie[node].child[*at - 96];
        if (!*child) *child = nodes++, trie[node].children++;
        node = *child, length++;
    }
    return 1;
}

static void set_stride(int64_t s) {
    int64_t all[8] = {-s - 1, -s, -s + 1, -1, 1, s - 1, s, s + 1};
    for (int i = 0; i < 8; i++) offsets[i] = all[i];
}

static void collect(uint8_t *cell, Node *node, uint8_t *found) {
    uint8_t own = *cell;
    if (node->word) found[node->word - 1] = 1, node->word = 0;
    *cell = 0;
    for (int i = 0; i < 8; i++) {
        int32_t *child = &node->child[cell[offsets[i]]];
        if (!*child) continue;
        collect(cell + offsets[i], trie + *child, found);
        if (!trie[*child].children) *child = 0, node->children--;
    }
    *cell = own;
}

/* Flags the words on one board. It unlinks them from the trie, so load again before reuse. */
void find_words(uint8_t *board, int64_t rows, int64_t columns, uint8_t *found) {
    set_stride(columns);
    for (uint8_t *cell = board; cell < board + rows * columns; cell++)
        if (trie->child[*cell]) collect(cell, trie + trie->child[*cell], found);
}

static void add_paths(uint8_t *cell, const Node *node, int64_t *counts) {
    uint8_t own = *cell;
    if (node->word) counts[node->word - 1]++;
    *cell = 0;
    for (int i = 0; i < 8; i++)
        if (node->child[cell[offsets[i]]])
            add_paths(cell + offsets[i], trie + node->child[cell[offsets[i]]], counts);
    *cell = own;
}

void count_paths(uint8_t *board, int64_t rows, int64_t columns, int64_t *counts) {
    set_stride(columns);
    for (uint8_t *cell = board; cell < board + rows * columns; cell++)
        if (trie->child[*cell]) add_paths(cell, trie + trie->child[*cell], counts);
}

static void add_points(uint8_t *cell, Node *node, int64_t *score) {
    uint8_t own = *cell;
    if (node->points && node->stamp != stamp) node->stamp = stamp, *score += node->points;
    *cell = 0;
    for (int i = 0; i < 8; i++)
        if (node->child[cell[offsets[i]]])
            add_points(cell + offsets[i], trie + node->child[cell[offsets[i]]], score);
    *cell = own;
}

void score_boards(uint8_t *boards, int64_t count, int64_t rows, int64_t columns, int64_t *scores) {
    set_stride(columns);
    for (int64_t n = 0; n < count; n++) {
        uint8_t *board = boards + n * rows * columns;
        stamp++;
        for (uint8_t *cell = board; cell < board + rows * columns; cell++)
            if (trie->child[*cell]) add_points(cell, trie + trie->child[*cell], scores + n);
    }
}

/* For swaps. The tables are by letter, and by a cell's place on the padded board. */
typedef struct {
    const uint8_t *board;
    const int64_t *values, *letter_bonuses, *word_bonuses;
    int64_t *best; /* by word */
} Game;

static void try_letters(const Game *game, uint8_t *cell, const Node *from, int swaps, int length,
                        int64_t sum, int64_t multiplier) {
    uint8_t own = *cell;
    multiplier *= game->word_bonuses[cell - game->board];
    *cell = 0;
    for (int letter = swaps ? 1 : own; letter <= (swaps ? 26 : own); letter++) {
        if (!from->child[letter]) continue;
        const Node *node = trie + from->child[letter];
        int64_t total = sum + game->values[letter] * game->letter_bonuses[cell - game->board];
        int64_t points = total * multiplier + (length >= 6 ? 10 : 0);
        if (node->word && points > game->best[node->word - 1]) game->best[node->word - 1] = points;
        for (int i = 0; i < 8 && node->children; i++)
            if (cell[offsets[i]])
                try_letters(game, cell + offsets[i], node, swaps - (letter != own), length + 1,
                            total, multiplier);
    }
    *cell = own;
}

/* Writes each word's best SpellCast score. */
void best_with_swaps(uint8_t *board, int rows, int columns, int swaps, const int64_t *values,
                     const int64_t *letter_bonuses, const int64_t *word_bonuses, int64_t *best) {
    Game game = {board, values, letter_bonuses, word_bonuses, best};
    set_stride(columns);
    for (uint8_t *cell = board; cell < board + rows * columns; cell++)
        if (*cell) try_letters(&game, cell, trie, swaps, 1, 0, 1);
}
