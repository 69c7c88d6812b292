/* A hunt in the browser, from its request to its result. The page's worker is its runner. */
#ifndef PURI_WEB_HUNT_H
#define PURI_WEB_HUNT_H

#include "format/format.h"
#include "judge/judging.h"
#include "language/evidence.h"
#include "language/toolchain.h"
#include "web/calls.h"

struct build_request {
    enum actor actor;
    enum variant variant;
    const struct toolchain *toolchain;
};

struct web_hunt {
    struct format *format; /* optional */
    struct problem problem;
    struct suite suite;
    struct plan plan;
    struct program programs[ACTOR_COUNT][VARIANT_COUNT];

    puri_error description_error; /* either keeps it from beginning */
    puri_error misfit;

    struct judging *judging;
    struct report report;
    struct build_request building;
    struct step held; /* while the page is told of a hang, or that the verdict is known */
    bool is_held;
    bool has_told_hang;
    bool has_told_verdict;
    struct arena arena;
};

/* There is one at a time, and it stays until the next so that it can be worded again. */
extern struct web_hunt hunt;

#endif
