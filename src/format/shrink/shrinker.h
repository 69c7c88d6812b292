/* The shrinker: a numbered menu of edits to an input's syntax tree, coarsest first. An edit need
 * not keep the input legal or make it simpler: writing it out repairs counts and bounds, and the
 * result is then validated and compared. */
#ifndef PURI_SHRINKER_H
#define PURI_SHRINKER_H

#include "format/write/write_tree.h"
#include "judge/problem.h"

enum candidate simplify(const struct description *description, const struct syntax_tree *input,
                        size_t step, struct writer *out);

enum { LEAST_LONG_NUMBER = 10000 };

/* What the passes share. Each offers its edits as gen/shrink.h describes. */
struct shrinker {
    const struct description *description;
    struct syntax_tree tree;
    struct shrink shrink;
    struct cut cut;
};

bool offer_cuts(struct shrinker *shrinker);
bool offer_letters(struct shrinker *shrinker);
bool offer_values(struct shrinker *shrinker);

/* Lower is simpler. */
unsigned letter_rank(const struct part *item, char letter);

#endif
