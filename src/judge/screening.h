/* Takes a sequence of cases through the lanes, to the first that fails.
 *
 * Cases are drawn one at a time and numbered as they come. After a failure no more are drawn, later
 * ones are stopped and earlier ones run to their end, so the result is that of a plain loop. */
#ifndef PURI_SCREENING_H
#define PURI_SCREENING_H

#include "judge/attempts.h"
#include "judge/vetting.h"

enum draw {
    DRAW_READY,
    DRAW_AGAIN, /* nothing this time */
    DRAW_NONE_LEFT
};

/* What to screen. `{0}` has no cases, and ends once the builds that are required have. */
struct search {
    void *source;
    /* Gives the trial its next input, with trial_set_case or trial_set_origin. */
    enum draw (*draw)(void *source, struct trial *trial);
    /* Is shown each verdict, as they come, and says whether it is a failure. If NULL, any is. */
    bool (*is_failure)(void *source, const struct trial *trial);
    struct shortcuts shortcuts;
    double deadline;   /* then every run is stopped; 0 for none */
    size_t most_lanes; /* 0 for all */
    bool has_leeway;   /* in the time limit, for a rough clock */
    struct hang *hang; /* to be looked for; optional */

    /* Has the last word on each run of what is judged. Optional. */
    void (*fit_step)(void *source, const struct trial *trial, struct step *step);

    const struct trial *only; /* in place of `draw`: the one case that there is */

    /* What is judged, if not the program as it stands. Where it cannot be built, no case is. */
    enum actor actor;
    enum variant variant;
    struct limits limits;     /* in place of its own; optional */
    struct text given_output; /* in place of running it; optional */
    bool ignores_answers;     /* the reference only says whether a failing input is legal */
    bool only_vets;           /* the reference, on every case; nothing is judged */
    bool skips_helpers;       /* only the run matters */
};

enum lane_state { LANE_FREE, LANE_READY, LANE_RUNNING, LANE_STOPPING };

struct lane {
    enum lane_state state;
    struct trial trial;
    struct pipeline pipeline;
    struct attempts attempts;
    struct vetting vetting;
    struct writer arguments;
    double longest_counted; /* of a run that ends within a handicap */
};

/* It serves one search after another. */
struct screening {
    const struct plan *plan;
    struct builds *builds;
    struct helpers helpers;
    struct vetter vetter;
    struct conditions usual;   /* of the program as it stands, under its own limits */
    struct conditions special; /* of anything else, for one search */
    const struct program *special_program;
    struct conditions *conditions; /* NULL until what is judged has been built */

    struct search search;
    struct lane lanes[MOST_LANES];
    double counted_until; /* contention has been added up to this time */
    size_t drawn;
    bool is_drained;

    /* The result, once the step is STEP_DONE. */
    size_t cases; /* that were judged, the failing one included */
    bool has_failure;
    struct trial failure;
    bool is_cut_short; /* by the deadline */
};

/* It must then stay where it is. */
void screening_open(struct screening *screening, const struct plan *plan, struct builds *builds);
void screening_begin(struct screening *screening, struct search search);
struct step screening_next(struct screening *screening, double now);
void screening_hear(struct screening *screening, const struct outcome *outcome, double now);
void screening_release(struct screening *screening);

#endif
