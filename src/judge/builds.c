#include "judge/builds.h"

#include <math.h>

void builds_prepare(struct builds *builds, enum actor actor, enum variant variant) {
    struct build *build = &builds->of[actor][variant];
    if (build->state == BUILD_UNWANTED) {
        const struct program *program = builds->programs[actor];
        const bool exists = program && program_has_variant(program, variant);
        build->state = exists ? BUILD_QUEUED : BUILD_ENDED;
        builds->queued += exists;
    }
}

bool builds_require(struct builds *builds, enum actor actor, enum variant variant) {
    struct build *build = &builds->of[actor][variant];
    builds_prepare(builds, actor, variant);
    if (build->state != BUILD_ENDED && !build->is_awaited) {
        build->is_awaited = true;
        builds->awaited++;
    }
    return build->state == BUILD_ENDED;
}

void builds_edit(struct builds *builds, enum variant variant, struct text source) {
    struct build *build = &builds->of[ACTOR_PROGRAM][variant];
    const bool is_under_way = build->state == BUILD_UNDER_WAY;
    builds->queued -= build->state == BUILD_QUEUED;
    builds->awaited -= build->is_awaited;
    *build = (struct build){is_under_way ? BUILD_UNDER_WAY : BUILD_UNWANTED,
                            .is_outdated = is_under_way, .source = source};
}

const struct program *built_program(const struct builds *builds, enum actor actor,
                                    enum variant variant) {
    const struct program *program = builds->of[actor][variant].program;
    return program && !program->refusal ? program : NULL;
}

/* The plain variants come first. */
bool builds_next(struct builds *builds, struct step *step) {
    if (builds->queued == 0 || builds->under_way == builds->most_at_once) {
        return false;
    }
    size_t index = 0;
    while (builds->of[index % ACTOR_COUNT][index / ACTOR_COUNT].state != BUILD_QUEUED) {
        index++;
    }
    *step = (struct step){.kind = STEP_BUILD,
                          .actor = (enum actor)(index % ACTOR_COUNT),
                          .variant = (enum variant)(index / ACTOR_COUNT)};
    builds->of[step->actor][step->variant].state = BUILD_UNDER_WAY;
    step->source = builds->of[step->actor][step->variant].source;
    builds->queued--;
    builds->under_way++;
    return true;
}

void builds_hear(struct builds *builds, const struct build_outcome *outcome) {
    struct build *build = &builds->of[outcome->actor][outcome->variant];
    builds->under_way--;
    builds->handicaps[outcome->actor] = fmax(builds->handicaps[outcome->actor], outcome->handicap);
    if (build->is_outdated) {
        build->is_outdated = false;
        build->state = build->is_awaited ? BUILD_QUEUED : BUILD_UNWANTED;
        builds->queued += build->is_awaited;
        return;
    }
    builds->awaited -= build->is_awaited;
    *build = (struct build){BUILD_ENDED, .program = outcome->program, outcome->can_run_warm,
                            outcome->obstacle};
}
