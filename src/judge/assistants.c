#include "judge/assistants.h"

#include "judge/input_table.h"
#include "memory/must.h"

enum { MOST_WARM_MISSES = 4 };

static bool has_part(const struct assistants *assistants, struct passage *passage,
                     const struct trial *trial) {
    if (!assistants->problem->helpers[passage->actor].path || trial->has_expected) {
        return false;
    }
    if (passage->actor == ACTOR_REFERENCE) {
        passage->seconds = reach_seconds(&assistants->reach, trial);
        passage->has_spared_reference = !reach_is_worth_asking(&assistants->reach, trial);
        return !passage->has_spared_reference;
    }
    return passage->actor != ACTOR_GENERATOR ||
           (trial->origin.shape && !is_example(&trial->origin));
}

static enum passage_end move_on(const struct assistants *assistants, struct passage *passage,
                                const struct trial *trial) {
    do {
        passage->actor++;
    } while (passage->actor != ACTOR_CHECKER && !has_part(assistants, passage, trial));
    passage->actor = passage->actor == ACTOR_CHECKER ? ACTOR_PROGRAM : passage->actor;
    return PASSAGE_GOES_ON;
}

struct passage passage_begin(const struct assistants *assistants, struct trial *trial) {
    const struct problem *problem = assistants->problem;
    if (problem->solve) {
        problem->solve(problem->self, must_text(&trial->input), &trial->expected);
        trial->has_expected = true;
    }
    struct passage passage = {.actor = ACTOR_PROGRAM};
    move_on(assistants, &passage, trial);
    return passage;
}

void passage_step(const struct assistants *assistants, struct passage *passage,
                  const struct trial *trial, struct step *step) {
    step->actor = passage->actor;
    step->allowance = ASSISTANTS_ALLOWANCE;
    if (passage->actor == ACTOR_CHECKER) {
        step->case_input = step->input;
        step->case_answer = must_text(&trial->expected);
        step->input = must_text(&trial->output);
    } else if (passage->actor == ACTOR_REFERENCE) {
        step->allowance.seconds = passage->seconds;
        step->allowance.patience = step->allowance.seconds + 1;
        passage->is_warm = assistants->can_run_reference_warm && !passage->must_run_cold &&
                           trial->scale == SCALE_SMALL && assistants->reach.start_seconds != 0 &&
                           assistants->warm_misses < MOST_WARM_MISSES;
        step->is_warm = passage->is_warm;
    }
}

static void note_mishap(struct mishap *mishap, enum actor actor, const struct trial *trial,
                        const struct outcome *outcome) {
    if (mishap->actor == ACTOR_PROGRAM) {
        *mishap =
            (struct mishap){actor, trial->number, trial->name, trial->origin, .run = outcome->run};
        write_bytes(&mishap->errors, outcome->errors.bytes, outcome->errors.length);
    }
}

static enum passage_end break_down(struct assistants *assistants, enum actor actor,
                                   const struct trial *trial, const struct outcome *outcome) {
    note_mishap(&assistants->breakdown, actor, trial, outcome);
    return PASSAGE_BROKEN;
}

/* A user's own file is never dropped in silence. */
static enum passage_end drop(struct assistants *assistants, enum actor actor,
                             const struct trial *trial, const struct outcome *outcome) {
    if (is_users_own(trial->name, &trial->origin)) {
        return break_down(assistants, actor, trial, outcome);
    }
    assistants->dropped++;
    note_mishap(&assistants->first_drop, actor, trial, outcome);
    return PASSAGE_DROPPED;
}

static enum passage_end hear_generator(struct assistants *assistants, struct passage *passage,
                                       struct trial *trial, const struct outcome *outcome) {
    const struct problem *problem = assistants->problem;
    if (!run_succeeded(&outcome->run)) {
        return break_down(assistants, ACTOR_GENERATOR, trial, outcome);
    }
    puri_error error;
    if (problem->respell(problem->self, outcome->output, &trial->input, &error) != PURI_OK) {
        bool is_first = assistants->first_drop.actor == ACTOR_PROGRAM;
        enum passage_end end = drop(assistants, ACTOR_GENERATOR, trial, outcome);
        assistants->first_drop.objection = is_first ? error : assistants->first_drop.objection;
        return end;
    }
    trial->scale = scale_of(problem, &trial->origin, must_text(&trial->input));
    return move_on(assistants, passage, trial);
}

static enum passage_end hear_validator(struct assistants *assistants, struct passage *passage,
                                       const struct trial *trial, const struct outcome *outcome) {
    if (outcome->run.ending != ENDED_BY_ITSELF) {
        return break_down(assistants, passage->actor, trial, outcome);
    }
    return validator_accepts(&outcome->run) ? move_on(assistants, passage, trial)
                                            : drop(assistants, passage->actor, trial, outcome);
}

/* A warm failure has no message, which tells a refusal from a stack that ran out. It is believed
 * once the reference is known to run warm, to refuse, and to get through inputs that are as large.
 */
static enum passage_end hear_reference(struct assistants *assistants, struct passage *passage,
                                       struct trial *trial, const struct outcome *outcome) {
    struct run run = outcome->run;
    const bool has_answer = run_succeeded(&run);
    assistants->refuses_by_overflow |=
        run.was_refused_memory && is_slight(must_text(&trial->input));
    run.was_refused_memory &= !assistants->refuses_by_overflow;
    const bool is_managed = run_got_through(&run);
    if (passage->is_warm && is_managed && !has_answer &&
        (assistants->warm_answers == 0 || assistants->first_drop.actor == ACTOR_PROGRAM ||
         !reach_has_managed(&assistants->reach, trial))) {
        passage->must_run_cold = true;
        return PASSAGE_GOES_ON;
    }
    assistants->warm_answers += passage->is_warm && has_answer;
    assistants->warm_misses += passage->must_run_cold && has_answer &&
                               passage->warm_answer != fingerprint_of(outcome->output);
    reach_note(&assistants->reach, trial, &run);
    if (!has_answer && (is_managed || is_users_own(trial->name, &trial->origin))) {
        return drop(assistants, ACTOR_REFERENCE, trial, outcome);
    }
    if (!has_answer) {
        note_mishap(&assistants->first_unmanaged, ACTOR_REFERENCE, trial, outcome);
    }
    trial_set_expected(trial, has_answer ? outcome->output : (struct text){0});
    const bool has_verdict = passage->has_spared_reference;
    passage->has_spared_reference = false;
    passage->actor = ACTOR_PROGRAM;
    return has_verdict ? PASSAGE_DECIDED : PASSAGE_GOES_ON;
}

static enum passage_end hear_checker(struct assistants *assistants, struct passage *passage,
                                     struct trial *trial, const struct outcome *outcome) {
    const struct run *run = &outcome->run;
    if (!checker_has_ruled(run)) {
        return break_down(assistants, ACTOR_CHECKER, trial, outcome);
    }
    trial->verdict = run->exit_status == STATUS_ACCEPTS ? VERDICT_AC : VERDICT_WA;
    object_as_checker(outcome->output, &trial->objection);
    passage->actor = ACTOR_PROGRAM;
    return PASSAGE_DECIDED;
}

enum passage_end passage_hear(struct assistants *assistants, struct passage *passage,
                              struct trial *trial, const struct outcome *outcome) {
    switch (is_validator(passage->actor) ? ACTOR_VALIDATOR : passage->actor) {
    case ACTOR_GENERATOR:
        return hear_generator(assistants, passage, trial, outcome);
    case ACTOR_VALIDATOR:
        return hear_validator(assistants, passage, trial, outcome);
    case ACTOR_REFERENCE:
        return hear_reference(assistants, passage, trial, outcome);
    case ACTOR_CHECKER:
        return hear_checker(assistants, passage, trial, outcome);
    default:
        break;
    }
    /* Before a failure counts, the reference gets its chance to declare the input illegal. */
    if (passage->has_spared_reference && trial->verdict != VERDICT_AC) {
        passage->actor = ACTOR_REFERENCE;
        return PASSAGE_GOES_ON;
    }
    bool has_output = verdict_is_of_answer(trial->verdict);
    if (!assistants->problem->helpers[ACTOR_CHECKER].path || !has_output || !trial->has_expected ||
        same_text(must_text(&trial->expected), must_text(&trial->output))) {
        return PASSAGE_DECIDED;
    }
    passage->actor = ACTOR_CHECKER;
    return PASSAGE_GOES_ON;
}

bool passage_doubts_answer(struct passage *passage, const struct trial *trial) {
    bool rests_on_answer =
        verdict_objects_to_output(trial->verdict) || trial->verdict == VERDICT_OLE;
    if (!passage->is_warm || !rests_on_answer) {
        return false;
    }
    *passage =
        (struct passage){ACTOR_REFERENCE, ASSISTANTS_ALLOWANCE.seconds, .must_run_cold = true,
                         .warm_answer = fingerprint_of(must_text(&trial->expected))};
    return true;
}

void assistants_release(struct assistants *assistants) {
    writer_release(&assistants->first_drop.errors);
    writer_release(&assistants->first_unmanaged.errors);
    writer_release(&assistants->breakdown.errors);
}
