/* Takes the diagnosis of a wrong answer through the lanes, a search to each of its rounds. */
#include "judge/diagnosis.h"
#include "judge/phase.h"
#include "memory/must.h"

/* Leaves room within two seconds for stopping the last runs and weighing them. */
static const double PROBING_SECONDS = 1.7;

struct probing {
    const struct problem *problem;
    struct diagnosis *diagnosis;
    double deadline;
};

static enum draw draw_probe(void *source, struct trial *trial) {
    const struct probing *probing = source;
    if (!diagnosis_draw(probing->diagnosis, &trial->input)) {
        return DRAW_NONE_LEFT;
    }
    trial_set_origin(trial, probing->problem, (struct origin){0});
    trial->scale = SCALE_SMALL;
    return DRAW_READY;
}

static bool hear_probe(void *source, const struct trial *trial) {
    const struct probing *probing = source;
    const struct text output = must_text(&trial->output);
    const bool has_answer = verdict_is_of_answer(trial->verdict);
    diagnosis_hear(probing->diagnosis, trial->number, has_answer ? &output : NULL);
    return false;
}

/* A wrong answer is what a probe is for, so a warm one stands unless warm runs have misled. */
static bool begin_round(struct judging *judging) {
    struct probing *probing = judging->state;
    const struct shortcuts shortcuts = {.believes_warm_failures =
                                            judging->screening.usual.warm_misses == 0};
    screening_begin(&judging->screening, (struct search){probing, draw_probe, hear_probe, shortcuts,
                                                         .deadline = probing->deadline});
    return true;
}

static bool begin(struct judging *judging) {
    const struct problem *problem = judging->plan.problem;
    const struct trial *failure = &judging->report->failure;
    if (failure->verdict != VERDICT_WA || !problem->mistakes || judging->report->is_hidden_bug) {
        return false;
    }
    *(struct probing *)judging->state =
        (struct probing){problem,
                         diagnosis_open(problem, must_text(&failure->input),
                                        must_text(&failure->expected), must_text(&failure->output)),
                         judging->now + PROBING_SECONDS};
    return begin_round(judging);
}

static bool advance(struct judging *judging) {
    const struct probing *probing = judging->state;
    if (diagnosis_end_round(probing->diagnosis) && !judging->screening.is_cut_short) {
        return begin_round(judging);
    }
    judging->report->findings = diagnosis_findings(probing->diagnosis);
    return false;
}

static void release(void *state) {
    diagnosis_close(((struct probing *)state)->diagnosis);
}

const struct phase_steps PROBING_PHASE = {sizeof(struct probing), begin, advance, release};
