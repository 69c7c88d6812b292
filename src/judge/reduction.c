#include "judge/reduction.h"

#include "memory/must.h"

#include <stdlib.h>

struct offer {
    size_t step;
    long long hash;
};

void reduction_begin(struct reduction *reduction, const struct problem *problem, edit_hook *menu,
                     struct trial *failure) {
    reduction_release(reduction);
    *reduction = (struct reduction){problem, menu, .failure = failure};
}

static enum draw draw_simpler(void *source, struct trial *trial) {
    struct reduction *reduction = source;
    const struct problem *problem = reduction->problem;
    if (!reduction->menu || reduction_meets_slowness(reduction)) {
        return DRAW_NONE_LEFT;
    }
    if (!reduction->shrinker) {
        reduction->shrinker =
            problem->open_shrinker(problem->self, must_text(&reduction->failure->input));
    }
    size_t step = reduction->step++;
    enum candidate candidate =
        reduction->menu(problem->self, reduction->shrinker, step, &trial->input);
    if (candidate != CANDIDATE_READY) {
        return candidate == CANDIDATE_SKIPPED ? DRAW_AGAIN : DRAW_NONE_LEFT;
    }
    long long hash = hash_of(must_text(&trial->input));
    if ((*hash_table_at(&reduction->tried, hash))++ != 0) {
        return DRAW_AGAIN;
    }
    trial_set_origin(trial, problem, (struct origin){0});
    reduction->offers =
        must_grow(reduction->offers, reduction->offer_count, sizeof *reduction->offers);
    reduction->offers[reduction->offer_count++] = (struct offer){step, hash};
    return DRAW_READY;
}

static bool is_same_failure(void *source, const struct trial *trial) {
    struct reduction *reduction = source;
    reduction->near_misses += reduction->slow_seconds != 0 && trial->verdict == VERDICT_AC &&
                              trial->run.seconds > reduction->slow_seconds;
    return fail_alike(trial, reduction->failure);
}

struct search reduction_walk(struct reduction *reduction) {
    reduction->is_whole_walk = reduction->step == 0;
    if (reduction->is_whole_walk) {
        reduction->length_at_start = reduction->failure->input.length;
    }
    reduction->offer_count = 0;
    return (struct search){
        .source = reduction, .draw = draw_simpler, .is_failure = is_same_failure};
}

/* Other lanes may have run ahead of the offer that is kept. What they drew is forgotten, so that
 * the result does not depend on how far they got. */
static void return_to_offer(struct reduction *reduction, size_t kept) {
    reduction->step = reduction->offers[kept].step;
    for (size_t i = kept + 1; i < reduction->offer_count; i++) {
        *hash_table_at(&reduction->tried, reduction->offers[i].hash) = 0;
    }
}

static void close_shrinker(struct reduction *reduction) {
    if (reduction->shrinker) {
        reduction->problem->close_shrinker(reduction->problem->self, reduction->shrinker);
        reduction->shrinker = NULL;
    }
}

bool reduction_advance(struct reduction *reduction, struct screening *walk) {
    if (walk->has_failure) {
        return_to_offer(reduction, walk->failure.number);
        trial_swap(reduction->failure, &walk->failure);
        close_shrinker(reduction);
    }
    if (!walk->has_failure ||
        4 * reduction->failure->input.length < 3 * reduction->length_at_start) {
        reduction->step = 0;
    }
    return !walk->is_cut_short && (walk->has_failure || !reduction->is_whole_walk);
}

void reduction_release(struct reduction *reduction) {
    close_shrinker(reduction);
    hash_table_release(&reduction->tried);
    free(reduction->offers);
    *reduction = (struct reduction){0};
}
