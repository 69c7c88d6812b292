#include "judge/vetting.h"

#include "judge/attempts.h"
#include "memory/must.h"
#include "text/text_lines.h"

#include <math.h>

/* A reference is repeated as often as is quick, and far more once it has disagreed with itself. */
enum { MOST_REPEATS = 8, WARY_REPEATS = 30, MOST_EXAMPLES = 5 };
static const double REPEATS_SECONDS = 0.05;
static const double WARY_SECONDS = 1;
static const double LONGEST_WAIT_SECONDS = 5;

/* Numbers follow a watched input: more than a buffer holds, so that only a program that reads to
 * the end on purpose takes them all. */
enum { DECOY_LINES = 1 << 14 };
static const char DECOY[] = "7\n";

bool needs_vetting(const struct plan *plan, const struct trial *trial) {
    const bool has_failed = trial->verdict != VERDICT_AC && plan->programs[ACTOR_PROGRAM];
    const bool is_by_answer =
        verdict_objects_to_output(trial->verdict) || trial->verdict == VERDICT_OLE;
    const bool is_legal =
        plan->programs[ACTOR_VALIDATOR] || is_users_own(trial->name, &trial->origin);
    return plan->programs[ACTOR_REFERENCE] && trial->has_expected && !trial->has_users_answer &&
           trial->verdict != VERDICT_UNDECIDED &&
           (plan->consultation.vets_answers || (has_failed && (is_by_answer || !is_legal)));
}

void vetting_begin(struct vetting *vetting) {
    vetting_release(vetting);
    vetting->test = TEST_SANITIZE;
}

static bool wants_second_opinion(const struct plan *plan, const struct trial *trial) {
    return plan->programs[ACTOR_SECOND_REFERENCE] && verdict_objects_to_output(trial->verdict) &&
           !has_many_answers(plan->problem);
}

/* The user's own inputs that are small; NULL past the last. */
static const struct test_case *example_at(const struct plan *plan, size_t number) {
    const struct suite *suite = plan->suite;
    for (size_t i = 0, seen = 0; i < suite->count && number < MOST_EXAMPLES; i++) {
        const struct test_case *test = &suite->cases[i];
        if (is_users_own(test->name, &test->origin) && test->input.length <= LONGEST_SMALL_INPUT &&
            seen++ == number) {
            return test;
        }
    }
    return NULL;
}

static struct text tested_input(const struct vetter *vetter, const struct vetting *vetting,
                                const struct trial *trial) {
    return vetting->suspicion != DOUBT_NONE
               ? example_at(vetter->helpers->plan, vetting->example)->input
               : must_text(&trial->input);
}

bool vetting_step(struct vetter *vetter, struct vetting *vetting, const struct trial *trial,
                  struct step *step) {
    const bool is_second = vetting->test == TEST_CONSULT;
    if (vetting->test == TEST_SANITIZE) {
        const bool has_second =
            !wants_second_opinion(vetter->helpers->plan, trial) ||
            builds_require(vetter->builds, ACTOR_SECOND_REFERENCE, VARIANT_PLAIN);
        if (!builds_require(vetter->builds, ACTOR_REFERENCE, VARIANT_SANITIZED) || !has_second) {
            return false;
        }
        const bool is_useful = built_program(vetter->builds, ACTOR_REFERENCE, VARIANT_SANITIZED) &&
                               !vetter->is_habit[DOUBT_UNDEFINED];
        vetting->test = is_useful ? TEST_SANITIZE : TEST_REPEAT;
    }
    step->actor = is_second ? ACTOR_SECOND_REFERENCE : ACTOR_REFERENCE;
    step->input = tested_input(vetter, vetting, trial);
    step->seed = seed_for(trial) + (uint32_t)vetting->repeats + 1;
    step->allowance = HELPERS_ALLOWANCE;
    if (vetting->test == TEST_SANITIZE || is_second) {
        step->variant = is_second ? VARIANT_PLAIN : VARIANT_SANITIZED;
        step->allowance.seconds = step->allowance.patience = LONGEST_WAIT_SECONDS;
    } else if (vetting->test == TEST_CHECK) {
        checker_step(trial, must_text(&vetting->tripped.output), step);
    } else if (vetting->test == TEST_WATCH) {
        vetting->text.length = 0;
        /* An example may have been pasted with blanks at its end. */
        const bool is_example = vetting->suspicion != DOUBT_NONE;
        write_bytes(&vetting->text, step->input.bytes,
                    is_example ? without_final_blanks(step->input).length : step->input.length);
        write_string(&vetting->text, is_example ? "\n" : "");
        for (size_t i = 0; i < DECOY_LINES; i++) {
            write_string(&vetting->text, DECOY);
        }
        step->allowance.seconds = 3 * vetting->seconds + REPEATS_SECONDS;
        step->allowance.watched_at = without_final_blanks(step->input).length;
        step->input = must_text(&vetting->text);
    }
    return true;
}

static bool gives_the_answer(const struct vetter *vetter, const struct trial *trial,
                             const struct outcome *outcome) {
    return run_succeeded(&outcome->run) &&
           trial_compare(trial, vetter->helpers->plan->problem, outcome->output,
                         &(puri_error){0}) == VERDICT_AC;
}

/* The sanitizers' larger frames may fill a stack that is otherwise enough. */
static enum doubt doubt_when_sanitized(const struct vetter *vetter, const struct outcome *outcome) {
    const struct evidence evidence =
        evidence_of(built_program(vetter->builds, ACTOR_REFERENCE, VARIANT_SANITIZED), *outcome);
    SCOPED(arena) arena = {0};
    const bool has_finding = !run_succeeded(&outcome->run) && !was_refused_stack(outcome) &&
                             cause_in_trace(&evidence, &arena).line != 0;
    return outcome->run.ending == STOPPED_AT_OBSTACLE ? DOUBT_OBSTACLE
           : has_finding                              ? DOUBT_UNDEFINED
                                                      : DOUBT_NONE;
}

/* Without an example to show its habits, a reference that has tasted the decoys may only be looking
 * for the input's end. So then they must have changed its answer. */
static enum doubt doubt_when_watched(const struct vetter *vetter, const struct vetting *vetting,
                                     const struct trial *trial, const struct outcome *outcome) {
    const struct text input = tested_input(vetter, vetting, trial);
    const size_t last_word_end = without_final_blanks(input).length;
    const size_t taken = vetting->text.length - outcome->run.unread;
    const bool is_on_example = vetting->suspicion != DOUBT_NONE;
    if (!run_succeeded(&outcome->run) || outcome->run.unread == 0) {
        return DOUBT_NONE;
    }
    const bool is_unchanged = gives_the_answer(vetter, trial, outcome);
    if (taken < last_word_end) {
        return is_on_example || is_unchanged ? DOUBT_UNREAD : DOUBT_NONE;
    }
    const bool has_taken_decoy =
        (is_on_example || input.length == last_word_end + 1) && taken > last_word_end + 2;
    return has_taken_decoy && (example_at(vetter->helpers->plan, 0) || !is_unchanged)
               ? DOUBT_OVERREAD
               : DOUBT_NONE;
}

/* A validator has vouched for an input, and the user for theirs. */
static bool next_test(const struct vetter *vetter, struct vetting *vetting,
                      const struct trial *trial) {
    const struct plan *plan = vetter->helpers->plan;
    const bool may_be_illegal = plan->programs[ACTOR_PROGRAM] && !plan->programs[ACTOR_VALIDATOR] &&
                                !plan->problem->function &&
                                !is_users_own(trial->name, &trial->origin);
    const bool can_consult = wants_second_opinion(plan, trial) &&
                             built_program(vetter->builds, ACTOR_SECOND_REFERENCE, VARIANT_PLAIN);
    const enum test last = vetting->test;
    vetting->suspicion = DOUBT_NONE;
    vetting->test = last == TEST_SANITIZE                 ? TEST_REPEAT
                    : last < TEST_WATCH && may_be_illegal ? TEST_WATCH
                    : last < TEST_CONSULT && can_consult  ? TEST_CONSULT
                                                          : TEST_NONE;
    return vetting->test == TEST_NONE;
}

static bool blame(struct vetter *vetter, struct vetting *vetting, enum doubt doubt,
                  struct trial *trial) {
    const struct outcome outcome = outcome_of(&vetting->tripped);
    vetter->disagreements += doubt == DOUBT_UNSTEADY;
    trial_doubt(trial, doubt, doubt == DOUBT_ANSWER_REJECTED ? ACTOR_CHECKER : ACTOR_REFERENCE,
                &outcome);
    trial->objection = vetting->tripped.objection;
    vetting->test = TEST_NONE;
    return true;
}

/* A doubt that the input raises is a suspicion until each example has failed to raise it too. */
static bool weigh(struct vetter *vetter, struct vetting *vetting, enum doubt doubt,
                  struct trial *trial, const struct outcome *outcome) {
    if (vetting->suspicion != DOUBT_NONE) {
        vetter->is_habit[vetting->suspicion] |= doubt == vetting->suspicion;
        vetting->example++;
    } else if (doubt != DOUBT_NONE) {
        trial_doubt(&vetting->tripped, doubt, ACTOR_REFERENCE, outcome);
        vetting->suspicion = doubt;
        vetting->example = 0;
    }
    doubt = vetting->suspicion;
    if (doubt == DOUBT_NONE || vetter->is_habit[doubt]) {
        return next_test(vetter, vetting, trial);
    }
    vetter->is_not_habit[doubt] |=
        doubt == DOUBT_OBSTACLE || !example_at(vetter->helpers->plan, vetting->example);
    return vetter->is_not_habit[doubt] && blame(vetter, vetting, doubt, trial);
}

static bool is_worth_repeating(const struct vetter *vetter, const struct vetting *vetting) {
    if (vetter->disagreements != 0) {
        return vetting->repeats < WARY_REPEATS &&
               (vetting->seconds < WARY_SECONDS || vetting->repeats < MOST_REPEATS);
    }
    return vetter->helpers->plan->programs[ACTOR_PROGRAM] && vetting->repeats < MOST_REPEATS &&
           vetting->seconds < REPEATS_SECONDS;
}

static bool hear_repeat(struct vetter *vetter, struct vetting *vetting, struct trial *trial,
                        const struct outcome *outcome) {
    const bool has_answer = run_succeeded(&outcome->run);
    trial_doubt(&vetting->tripped, DOUBT_UNSTEADY, ACTOR_REFERENCE, outcome);
    vetting->repeats++;
    vetting->seconds += outcome->run.seconds;
    if (has_answer && vetter->helpers->plan->programs[ACTOR_CHECKER]) {
        vetting->test = TEST_CHECK;
        return false;
    }
    if (!gives_the_answer(vetter, trial, outcome)) {
        return blame(vetter, vetting, DOUBT_UNSTEADY, trial);
    }
    return !is_worth_repeating(vetter, vetting) && next_test(vetter, vetting, trial);
}

bool vetting_hear(struct vetter *vetter, struct vetting *vetting, struct trial *trial,
                  const struct outcome *outcome) {
    if (vetting->test == TEST_REPEAT) {
        return hear_repeat(vetter, vetting, trial, outcome);
    }
    if (vetting->test == TEST_CONSULT) {
        if (!run_succeeded(&outcome->run) || gives_the_answer(vetter, trial, outcome)) {
            return next_test(vetter, vetting, trial);
        }
        trial_doubt(trial, DOUBT_DISPUTED, ACTOR_SECOND_REFERENCE, outcome);
        vetting->test = TEST_NONE;
        return true;
    }
    /* Memory that was never set holds something else there. */
    if (vetting->test == TEST_SANITIZE && vetting->suspicion == DOUBT_NONE &&
        run_succeeded(&outcome->run) && !has_many_answers(vetter->helpers->plan->problem) &&
        !gives_the_answer(vetter, trial, outcome)) {
        trial_doubt(&vetting->tripped, DOUBT_UNSTEADY, ACTOR_REFERENCE, outcome);
        return blame(vetter, vetting, DOUBT_UNSTEADY, trial);
    }
    if (vetting->test != TEST_CHECK) {
        return weigh(vetter, vetting,
                     vetting->test == TEST_WATCH
                         ? doubt_when_watched(vetter, vetting, trial, outcome)
                         : doubt_when_sanitized(vetter, outcome),
                     trial, outcome);
    }
    if (outcome->run.exit_status == STATUS_ACCEPTS) {
        return next_test(vetter, vetting, trial);
    }
    object_as_checker(outcome->output, &vetting->tripped.objection);
    const bool is_same =
        same_text(must_text(&vetting->tripped.output), must_text(&trial->expected));
    return blame(vetter, vetting, is_same ? DOUBT_ANSWER_REJECTED : DOUBT_UNSTEADY, trial);
}

void vetting_release(struct vetting *vetting) {
    trial_release(&vetting->tripped);
    writer_release(&vetting->text);
    *vetting = (struct vetting){0};
}
