/* Has every program that a case meets built, and makes the suite while the compilers work. */
#include "judge/phase.h"
#include "memory/must.h"

/* A search of no cases ends once the builds that are required have. */
static bool wait_for_builds(struct judging *judging) {
    screening_begin(&judging->screening, (struct search){0});
    return true;
}

/* The first builds begin before anything else is done. */
static bool begin(struct judging *judging) {
    for (enum actor actor = ACTOR_PROGRAM; actor <= ACTOR_CHECKER; actor++) {
        builds_prepare(&judging->builds, actor, VARIANT_PLAIN);
    }
    return wait_for_builds(judging);
}

static bool are_all_built(struct judging *judging) {
    bool are_built = true;
    for (enum actor actor = ACTOR_PROGRAM; actor <= ACTOR_CHECKER; actor++) {
        are_built &= builds_require(&judging->builds, actor, VARIANT_PLAIN);
    }
    return are_built;
}

/* A core that is idle meanwhile builds what will most likely be needed. A hunt's program most often
 * fails at once, and then needs no sanitizer. */
static void prepare_sanitized(struct judging *judging) {
    const struct plan *plan = &judging->plan;
    if (plan->lanes > 1 && plan->suite && plan->programs[ACTOR_PROGRAM]) {
        builds_prepare(&judging->builds, plan->hunt_seconds != 0 ? ACTOR_REFERENCE : ACTOR_PROGRAM,
                       VARIANT_SANITIZED);
    }
}

static void blame(struct report *report, enum actor actor, const struct build *build) {
    const struct program *program = build->program;
    struct trial *failure = &report->failure;
    replace_text(&failure->errors, program->diagnostics);
    failure->verdict = VERDICT_CE;
    failure->run.obstacle = build->obstacle;
    failure->run.ending = build->obstacle != OBSTACLE_NONE ? STOPPED_AT_OBSTACLE : ENDED_BY_ITSELF;
    if (actor != ACTOR_PROGRAM || build->obstacle != OBSTACLE_NONE) {
        trial_doubt(failure, DOUBT_NOT_BUILT, actor, NULL);
    }
    report->verdict = failure->verdict;
}

static bool advance(struct judging *judging) {
    const struct plan *plan = &judging->plan;
    struct report *report = judging->report;
    prepare_sanitized(judging);
    if (plan->extends_suite && !plan->suite->enumeration.problem && !has_layouts_to_choose(plan)) {
        suite_make(plan->problem, plan->suite, &report->fault);
    }
    if (!are_all_built(judging)) {
        return wait_for_builds(judging);
    }
    for (enum actor actor = ACTOR_PROGRAM; actor < ACTOR_COUNT; actor++) {
        const struct build *build = &judging->builds.of[actor][VARIANT_PLAIN];
        if (build->program && build->program->refusal && report->verdict != VERDICT_UNDECIDED) {
            blame(report, actor, build);
        }
    }
    judging->screening.helpers.can_run_reference_warm =
        judging->builds.of[ACTOR_REFERENCE][VARIANT_PLAIN].can_run_warm;
    for (size_t i = 0; plan->suite && i < plan->suite->count; i++) {
        if (plan->suite->cases[i].answer.bytes) {
            habits_note(&judging->screening.helpers.habits, plan->suite->cases[i].answer);
        }
    }
    judging->started = judging->now;
    return false;
}

const struct phase_steps PREPARATION_PHASE = {.begin = begin, .advance = advance};
