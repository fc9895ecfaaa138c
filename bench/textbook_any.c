/* The textbook solver for any tiles and rules: a dense child table, and a depth-first search from
 * every cell of a padded board. A cell is 0 (border, hole or in use), a letter from 1 to
 * `letters`, or a higher number for a tile whose readings are listed. */
#include <stdint.h>

typedef struct {
    int32_t *child;    /* by node and letter */
    int32_t *word;     /* by node: its number from 1, or 0 */
    int32_t *left;     /* by node: how many words below it are still sought */
    int32_t *parent;
    int32_t *readings; /* letters; 0 ends a reading, and another 0 a tile's readings */
    int32_t *first_reading; /* by tile number less `letters` */
    int64_t *paths;         /* by word */
    int64_t *offsets;
    int64_t letters, moves, straight, reuse, every_path, steps_left;
} Search;

/* Each word ends in 0. Returns the number of nodes. */
int32_t load(Search *s, const int32_t *text, int64_t size) {
    int32_t nodes = 1, node = 0, words = 0;
    for (const int32_t *at = text; at < text + size; at++) {
        s->left[node]++;
        if (!*at) {
            s->word[node] = ++words, node = 0;
            continue;
        }
        int32_t *child = s->child + node * (s->letters + 1) + *at;
        if (!*child) s->parent[nodes] = node, *child = nodes++;
        node = *child;
    }
    return nodes;
}

static void arrive(Search *s, int32_t *cell, int32_t node, int last);

static inline void enter(Search *s, int32_t *cell, int32_t node, int move) {
    int64_t width = s->letters + 1;
    if (*cell < width) {
        int32_t child = s->child[node * width + *cell];
        if (child && s->left[child]) arrive(s, cell, child, move);
        return;
    }
    for (int32_t *at = s->readings + s->first_reading[*cell - width]; *at; at++) {
        int32_t child = s->child[node * width + *at];
        for (at++; *at; at++) child = child ? s->child[child * width + *at] : 0;
        if (child && s->left[child]) arrive(s, cell, child, move);
    }
}

static void arrive(Search *s, int32_t *cell, int32_t node, int last) {
    int32_t own = *cell, word = s->word[node];
    if (--s->steps_left < 0) return;
    if (word && !s->paths[word - 1]++ && !s->every_path) {
        for (int32_t above = node; above; above = s->parent[above]) s->left[above]--;
        s->left[0]--;
    }
    *cell = s->reuse ? own : 0;
    if (s->straight && last >= 0) enter(s, cell + s->offsets[last], node, last);
    else
        for (int move = 0; move < s->moves; move++) enter(s, cell + s->offsets[move], node, move);
    *cell = own;
}

void search(Search *s, int32_t *board, int64_t cells) {
    for (int32_t *cell = board; cell < board + cells && s->left[0]; cell++) enter(s, cell, 0, -1);
}
