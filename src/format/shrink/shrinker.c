#include "format/shrink/shrinker.h"

#include "memory/must.h"

static uint64_t rank_of(const struct syntax_tree *tree, const struct node *node, size_t letter) {
    if (node->part->letters) {
        return letter_rank(node->part, letters_of(tree, node)[letter]);
    }
    return node->value < 0 ? 2 * (0 - (uint64_t)node->value) - (node->value == LLONG_MIN)
                           : 2 * (uint64_t)node->value - (node->value != 0);
}

/* Of two long numbers of one length, the rounder is simpler. That reads better, and spares the many
 * runs that it takes to settle the last digits. The ends of the integer types count as roundest. */
static unsigned roughness_of(const struct node *node) {
    uint64_t rest = node->value < 0 ? 0 - (uint64_t)node->value : (uint64_t)node->value;
    if (node->part->kind != PART_NUMBER || node->part->is_size || rest < LEAST_LONG_NUMBER) {
        return 0;
    }
    const uint64_t even = rest - rest % 2;
    const bool ends_type =
        even == UINT64_C(1) << 31 || even == UINT64_C(1) << 32 || even == UINT64_C(1) << 53;
    unsigned digits = 0;
    unsigned significant = 0;
    for (; rest != 0; rest /= 10, digits++) {
        significant += significant != 0 || rest % 10 != 0;
    }
    return 32 * digits + (ends_type ? 0 : significant);
}

static size_t ranks_in(const struct node *node) {
    return node->part->letters ? area_of(node) : 1;
}

/* Every node and letter has a rank. Fewer ranks are simpler, and then the first that differs
 * decides, so no input can be simplified for ever. */
static bool is_simpler(const struct syntax_tree *one, const struct syntax_tree *other) {
    const struct syntax_tree *trees[] = {one, other};
    size_t totals[2] = {0};
    for (size_t side = 0; side < 2; side++) {
        for (size_t i = 0; i < trees[side]->count; i++) {
            totals[side] += ranks_in(&trees[side]->nodes[i]);
        }
    }
    const struct node *nodes[] = {one->nodes, other->nodes};
    size_t letters[2] = {0};
    for (size_t left = totals[0]; totals[0] == totals[1] && left != 0; left--) {
        uint64_t ranks[2];
        for (size_t side = 0; side < 2; side++) {
            for (; letters[side] == ranks_in(nodes[side]); nodes[side]++) {
                letters[side] = 0;
            }
            ranks[side] = rank_of(trees[side], nodes[side], letters[side]++);
        }
        if (roughness_of(nodes[0]) != roughness_of(nodes[1])) {
            return roughness_of(nodes[0]) < roughness_of(nodes[1]);
        }
        if (ranks[0] != ranks[1]) {
            return ranks[0] < ranks[1];
        }
    }
    return totals[0] < totals[1];
}

struct shrinker shrinker_of(const struct description *description, const struct syntax_tree *input,
                            size_t step) {
    struct shrinker shrinker = {description, *input, .step = step};
    struct syntax_tree *copy = &shrinker.tree;
    copy->nodes = must_copy(&shrinker.arena, input->nodes, input->count, sizeof *input->nodes);
    copy->letters.buffer =
        must_copy(&shrinker.arena, input->letters.buffer, input->letters.length, 1);
    return shrinker;
}

enum candidate simplify(const struct description *description, const struct syntax_tree *input,
                        bool only_cuts, size_t step, struct writer *out) {
    struct shrinker shrinker = shrinker_of(description, input, step);
    enum candidate candidate = CANDIDATE_NONE_LEFT;
    /* A rule that was not understood is often about what a case must contain. */
    const bool keeps_cases_whole = only_cuts && description->has_unread;
    if (offer_cuts(&shrinker, true) || (!keeps_cases_whole && offer_cuts(&shrinker, false)) ||
        (!only_cuts && (offer_letters(&shrinker) || offer_values(&shrinker)))) {
        SCOPED(syntax_tree) edited = {0};
        const bool is_ready =
            write_tree(description, &shrinker.tree, shrinker.cut, out) &&
            read_input(description, must_text(out), LAYOUT_EXACT, &edited, NULL) &&
            is_simpler(&edited, input);
        candidate = is_ready ? CANDIDATE_READY : CANDIDATE_SKIPPED;
    }
    arena_release(&shrinker.arena);
    return candidate;
}
