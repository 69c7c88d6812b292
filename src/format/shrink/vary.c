/* Small changes to an example. A rule that no description states is far likelier to survive one of
 * them than to be met by an input that is made from nothing. */
#include "format/shrink/shrinker.h"
#include "gen/random.h"

enum change {
    SWAP,  /* two values of one item trade places */
    COPY,  /* one takes the other's value */
    NUDGE, /* a number moves a little */
};

/* The safest come first. */
static const struct stage {
    size_t end;
    enum change boldest;
    size_t most_changes;
    unsigned cut_percent;
} STAGES[] = {{80, SWAP, 1, 0},   {160, COPY, 1, 0},   {200, SWAP, 0, 100},
              {320, COPY, 3, 50}, {440, NUDGE, 4, 40}, {VARIATIONS, SWAP, 30, 30}};

/* A number, a choice, or one letter of a word or a grid. */
struct spot {
    struct node *node;
    size_t letter;
};

static size_t count_spots(const struct node *node) {
    const struct part *part = node->part;
    return part->letters
               ? area_of(node)
               : (part->kind == PART_NUMBER && !part->is_size) || part->kind == PART_CHOICE;
}

/* Of this item, or with NULL of any. The node is NULL if there is none. */
static struct spot pick_spot(const struct syntax_tree *tree, const struct part *item,
                             struct random *random) {
    struct spot picked = {0};
    size_t seen = 0;
    for (struct node *node = tree->nodes; node != tree->nodes + tree->count; node++) {
        const size_t count = !item || node->part == item ? count_spots(node) : 0;
        seen += count;
        const size_t place = count != 0 ? random_below(random, seen) : 0;
        picked = place < count ? (struct spot){node, place} : picked;
    }
    return picked;
}

static void change_spot(struct syntax_tree *tree, enum change change, struct random *random) {
    const struct spot one = pick_spot(tree, NULL, random);
    const struct spot other = one.node ? pick_spot(tree, one.node->part, random) : one;
    if (!one.node || !other.node) {
        return;
    }
    if (one.node->part->letters) {
        char *first = letters_of(tree, one.node) + one.letter;
        char *second = letters_of(tree, other.node) + other.letter;
        const char old = *first;
        *first = *second;
        *second = (char)(change == SWAP ? old : *second);
    } else if (change == NUDGE && one.node->part->kind == PART_NUMBER) {
        one.node->value = plus(one.node->value, random_between(random, -2, 2));
    } else {
        const long long old = one.node->value;
        one.node->value = other.node->value;
        other.node->value = change == SWAP ? old : other.node->value;
    }
}

/* The menu is first counted off whole, to learn how long it is. */
static void cut_anywhere(struct shrinker *shrinker, struct random *random) {
    shrinker->step = SIZE_MAX;
    offer_cuts(shrinker, false);
    if (shrinker->step != SIZE_MAX) {
        shrinker->step = random_below(random, SIZE_MAX - shrinker->step);
        offer_cuts(shrinker, false);
    }
}

bool vary(const struct description *description, const struct syntax_tree *input, size_t step,
          struct writer *out) {
    const struct stage *stage = STAGES;
    while (stage->end <= step) {
        stage++;
    }
    struct random random = random_named(step, "varied");
    struct shrinker shrinker = shrinker_of(description, input, 0);
    /* The cut comes first, as it relies on a legal input. */
    if (random_percent(&random, stage->cut_percent)) {
        cut_anywhere(&shrinker, &random);
    }
    for (size_t left = random_size(&random, stage->most_changes != 0, stage->most_changes);
         left != 0; left--) {
        const enum change change = stage->most_changes == 1
                                       ? stage->boldest
                                       : (enum change)random_below(&random, stage->boldest + 1);
        change_spot(&shrinker.tree, change, &random);
    }
    const bool is_ready = write_tree(description, &shrinker.tree, shrinker.cut, out) &&
                          read_input(description, must_text(out), LAYOUT_EXACT, NULL, NULL);
    arena_release(&shrinker.arena);
    return is_ready;
}
