/* The problem offers a numbered menu of simplifications, coarsest first. After one is kept, the
 * walk goes on from the same number, since those before it have just failed on much the same input;
 * it starts afresh when the input has become much shorter. Shrinking ends with a whole walk in
 * which nothing is kept, so no single simplification is left. No input is run twice. */
#include "judge/reduction.h"

#include "judge/input_table.h"

#include <stdlib.h>

struct offer {
    size_t step;
    uint64_t fingerprint;
};

struct menu {
    const struct tooling *problem;
    enum verdict verdict;
    void *instance;
    size_t step;
    struct input_table tried;
    struct offer *offers; /* by their number in the screening under way */
    size_t offer_count;
};

static enum draw draw_simpler(void *source, struct trial *trial) {
    struct menu *menu = source;
    size_t step = menu->step++;
    enum candidate candidate = simpler_input(menu->problem, menu->instance, step, &trial->input);
    if (candidate != CANDIDATE_READY) {
        return candidate == CANDIDATE_SKIPPED ? DRAW_AGAIN : DRAW_NONE_LEFT;
    }
    uint64_t fingerprint = fingerprint_of(must_text(&trial->input));
    if ((*input_table_at(&menu->tried, fingerprint))++ != 0) {
        return DRAW_AGAIN;
    }
    trial->origin = (struct origin){0};
    menu->offers = must_grow(menu->offers, menu->offer_count, sizeof *menu->offers);
    menu->offers[menu->offer_count++] = (struct offer){step, fingerprint};
    return DRAW_READY;
}

static bool is_same_failure(const void *source, enum verdict verdict) {
    const struct menu *menu = source;
    return verdict == menu->verdict;
}

/* Other cores may have run ahead of the offer that is kept. What they drew is forgotten, so that
 * the result does not depend on how far they got. */
static void return_to_offer(struct menu *menu, size_t kept) {
    menu->step = menu->offers[kept].step;
    for (size_t i = kept + 1; i < menu->offer_count; i++) {
        *input_table_at(&menu->tried, menu->offers[i].fingerprint) = 0;
    }
}

/* Walks the menu of `input` from the current step, to the first simplification that still fails. */
static enum exit_status walk(const struct judging *judging, const struct program *program,
                             const struct screening *screening, struct text input,
                             struct finding *finding) {
    struct menu *menu = screening->source;
    struct arena arena = {0};
    must_succeed(
        core_read(menu->problem->core, input, REACH_CONTEST, &arena, &menu->instance, NULL));
    enum exit_status status = screen_cases(judging, program, screening, finding);
    if (finding->has_failure) {
        return_to_offer(menu, finding->failure_number);
    }
    free(menu->offers);
    menu->offers = NULL;
    menu->offer_count = 0;
    arena_release(&arena);
    return status;
}

enum exit_status reduce_failure(const struct judging *judging, const struct program *program,
                                double deadline, struct trial *failure,
                                struct reduction *reduction) {
    struct menu menu = {.problem = judging->problem, .verdict = failure->verdict};
    const struct screening screening = {draw_simpler, &menu, is_same_failure, .last_draw = deadline,
                                        .deadline = deadline};
    struct finding finding = {0};
    enum exit_status status = EXIT_DONE;
    size_t length_at_start = 0;
    *reduction = (struct reduction){0};
    for (bool goes_on = true; goes_on && status == EXIT_DONE;) {
        bool is_whole_walk = menu.step == 0;
        length_at_start = is_whole_walk ? failure->input.length : length_at_start;
        status = walk(judging, program, &screening, must_text(&failure->input), &finding);
        reduction->runs += finding.cases;
        if (finding.has_failure) {
            trial_swap(failure, &finding.failure);
            reduction->steps++;
        }
        if (!finding.has_failure || 4 * failure->input.length < 3 * length_at_start) {
            menu.step = 0;
        }
        goes_on = finding.has_failure || (finding.is_complete && !is_whole_walk);
    }
    reduction->is_cut_short = !finding.is_complete;
    trial_release(&finding.failure);
    input_table_release(&menu.tried);
    return status;
}
