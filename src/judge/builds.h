/* Which variants of the programs are wanted, and how far each has got. Building is a step like a
 * run, so that it can go on beside the cases, and a variant costs nothing until it is asked for. */
#ifndef PURI_BUILDS_H
#define PURI_BUILDS_H

#include "judge/step.h"
#include "language/program.h"

enum build_state { BUILD_UNWANTED, BUILD_QUEUED, BUILD_UNDER_WAY, BUILD_ENDED };

struct build {
    enum build_state state;
    bool is_awaited;
    bool is_outdated;              /* it was given another source while it was under way */
    struct text source;            /* of a variant that has its own */
    const struct program *program; /* once it has ended; NULL if there is no such variant here */
    bool can_run_warm;
    enum obstacle obstacle;
};

struct builds {
    const struct program *const *programs; /* the plan's */
    size_t most_at_once;
    double handicaps[ACTOR_COUNT];
    struct build of[ACTOR_COUNT][VARIANT_COUNT];
    size_t queued;
    size_t under_way;
    size_t awaited; /* no case starts while any is */
};

/* Has the variant built in the background, if the program has one. */
void builds_prepare(struct builds *builds, enum actor actor, enum variant variant);

/* The same for one that is needed now. False if that takes waiting. */
bool builds_require(struct builds *builds, enum actor actor, enum variant variant);

/* Gives a variant of the judged program its source, which must last. It is then as if unwanted. */
void builds_edit(struct builds *builds, enum variant variant, struct text source);

/* NULL unless it has been built, and can run. */
const struct program *built_program(const struct builds *builds, enum actor actor,
                                    enum variant variant);

/* False if no build is to begin now. */
bool builds_next(struct builds *builds, struct step *step);

void builds_hear(struct builds *builds, const struct build_outcome *outcome);

#endif
