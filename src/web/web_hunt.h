/* A hunt in the browser, from its request to its result. The page's worker is its runner. */
#ifndef PURI_WEB_HUNT_H
#define PURI_WEB_HUNT_H

#include "format/format.h"
#include "judge/judging.h"
#include "language/evidence.h"
#include "language/toolchain.h"
#include "web/calls.h"

/* What the runner found of the program or the reference, outside the runs that are judged. */
struct remark {
    enum actor actor;
    enum obstacle obstacle;
    struct text messages; /* a compiler's or a sanitizer's; NULL bytes if there is no remark */
};

struct web_hunt {
    struct format *format; /* optional */
    struct problem problem;
    struct suite suite;
    struct plan plan;
    struct evidence program; /* with no run yet */
    const char *reference;   /* its file; optional */

    puri_error description_error; /* either keeps it from beginning, as does a refusal */
    puri_error misfit;
    struct remark refusal;
    bool is_taken_as_cxx; /* it was given as C, and compiles only as C++ */

    struct judging *judging;
    struct report report;
    struct step running;
    struct remark lucky_fault; /* the first undefined thing that a run got away with */
    struct text lucky_input;
    struct remark inquiry;
    struct text printed;
    bool is_stopped;
    struct arena arena;
};

json_t *result_of_hunt(const struct web_hunt *hunt, struct arena *arena);

#endif
