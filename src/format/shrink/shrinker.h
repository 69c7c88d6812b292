/* The shrinker: a numbered menu of edits to an input's syntax tree, coarsest first. An edit need
 * not keep the input legal or make it simpler: writing it out repairs counts and bounds, and the
 * result is then validated and compared. */
#ifndef PURI_SHRINKER_H
#define PURI_SHRINKER_H

#include "format/write/write_tree.h"
#include "judge/problem.h"

enum candidate simplify(const struct description *description, const struct syntax_tree *input,
                        bool only_cuts, size_t step, struct writer *out);

enum { LEAST_LONG_NUMBER = 10000 };

/* A pass offers its edits in a fixed order, as `return shrink_a(...) || shrink_b(...)`. Each call
 * either owns the step that is wanted and returns true, or counts its choices off. */
struct shrinker {
    const struct description *description;
    struct syntax_tree tree;
    size_t step; /* among the choices not yet counted off */
    struct cut cut;
    struct arena arena;
};

/* With a copy of the input, which lives in its arena. */
struct shrinker shrinker_of(const struct description *description, const struct syntax_tree *input,
                            size_t step);

/* vary.c: false if this step's change makes the input illegal. */
bool vary(const struct description *description, const struct syntax_tree *input, size_t step,
          struct writer *out);

/* menu.c */
/* Offers `count` choices, and says which one was picked. */
bool shrink_among(struct shrinker *shrinker, size_t count, size_t *picked);
/* Offers a single choice. */
bool shrink_once(struct shrinker *shrinker);
/* Offers `count` items in pieces of `length`. */
bool shrink_piece(struct shrinker *shrinker, size_t count, size_t length, struct span *piece);
/* The length of the coarsest pieces of `count` items: a power of two, about half of them. */
size_t coarsest_piece(size_t count);
/* Offers halves, then quarters, and so on down to each single item. */
bool shrink_span(struct shrinker *shrinker, size_t count, struct span *span);
/* Offers to move `value` all the way to `simplest`, then half way, and so on down to one step. */
bool shrink_number(struct shrinker *shrinker, long long *value, long long simplest);

/* The passes, coarsest first. */
bool offer_cuts(struct shrinker *shrinker, bool takes_cases); /* whole ones, or what is in them */
bool offer_letters(struct shrinker *shrinker);
bool offer_values(struct shrinker *shrinker);

/* shrink_binary_tree.c: drops vertices of the binary tree at node `loop`, which node `count`
 * counts. */
enum pruning { KEEP_LEFT, KEEP_RIGHT, KEEP_NEITHER, MAKE_ROOT, PRUNING_COUNT };
void prune(struct shrinker *shrinker, size_t loop, size_t count, struct span lines,
           enum pruning pruning);

/* Lower is simpler. */
unsigned letter_rank(const struct part *item, char letter);

#endif
