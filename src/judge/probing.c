#include "judge/probing.h"

#include "memory/must.h"

/* Leaves room within two seconds for stopping the last runs and weighing them. */
static const double PROBING_SECONDS = 1.7;

static enum draw draw_probe(void *source, double now, struct trial *trial) {
    (void)now;
    const struct probing *probing = source;
    if (!diagnosis_draw(probing->diagnosis, &trial->input)) {
        return DRAW_NONE_LEFT;
    }
    trial_set_origin(trial, probing->screening->problem, (struct origin){0});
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
static bool begin_round(struct probing *probing) {
    const struct shortcuts shortcuts = {.believes_warm_failures =
                                            probing->screening->conditions.warm_misses == 0};
    screening_begin(probing->screening, (struct search){probing, draw_probe, hear_probe, shortcuts,
                                                        .deadline = probing->deadline});
    return true;
}

bool probing_begin(struct probing *probing, struct report *report, struct screening *screening,
                   double now) {
    const struct trial *failure = &report->failure;
    if (failure->verdict != VERDICT_WA || !screening->problem->mistakes) {
        return false;
    }
    *probing =
        (struct probing){diagnosis_open(screening->problem, must_text(&failure->input),
                                        must_text(&failure->expected), must_text(&failure->output)),
                         screening, report, now + PROBING_SECONDS};
    return begin_round(probing);
}

bool probing_advance(struct probing *probing) {
    if (diagnosis_end_round(probing->diagnosis) && !probing->screening->is_cut_short) {
        return begin_round(probing);
    }
    probing->report->findings = diagnosis_findings(probing->diagnosis);
    return false;
}

void probing_release(struct probing *probing) {
    diagnosis_close(probing->diagnosis);
}
