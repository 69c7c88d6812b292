/* What a report is about, and who is to read it. */
#ifndef PURI_SUBJECT_H
#define PURI_SUBJECT_H

#include "judge/report.h"
#include "memory/must.h"

/* The pieces of the command lines that a report offers, each safe to paste and each opening with a
 * space, unless it is empty. Without `problem` it offers none. */
struct invocation {
    const char *problem; /* with the flags that judge a program in the same way */
    const char *search;  /* the flags that repeat this hunt */
    const char *program;
    const char *input_file; /* a path: where a hunt's input has been saved, or could be */
    bool is_input_saved;
};

struct subject {
    const struct plan *plan;
    const struct report *report;
    struct invocation invocation;
    bool wants_english;     /* as JSON does, whatever the language */
    bool is_on_page;        /* where there are no flags to give */
    bool is_sandboxed;      /* which a command may trip over */
    bool has_chosen_inputs; /* the suite is only what the user pointed to */
};

/* The program hangs on a tiny input, but has not been given its whole time for it. */
static inline bool awaits_verdict(const struct report *report) {
    return report->verdict == VERDICT_AC && report->hang.cause.kind;
}

static inline bool uses_other_layout(const struct plan *plan) {
    return plan->problem->other_layout &&
           plan->suite->enumeration.problem == plan->problem->other_layout;
}

/* `puri gen` knows only the first layout. */
static inline const char *command_to_make(const struct subject *subject,
                                          const struct origin *origin, struct arena *arena) {
    return uses_other_layout(subject->plan)
               ? NULL
               : origin_command(subject->plan->problem->words, origin, arena);
}

/* Of the failure, or of that hang. */
static inline const struct cause *shown_cause(const struct report *report) {
    return awaits_verdict(report) ? &report->hang.cause : &report->cause;
}

/* There is an input to show, whether or not it rejects the program. */
static inline bool has_case(const struct report *report) {
    const enum doubt doubt = report->failure.doubt;
    if (report->verdict != VERDICT_UNDECIDED) {
        return has_counterexample(report) || report->is_hidden_bug;
    }
    if (doubt == DOUBT_OBSTACLE) {
        return report->failure.input.length != 0; /* a compiler can meet one too */
    }
    return doubt != DOUBT_TOOLCHAIN && doubt != DOUBT_NOT_BUILT && doubt != DOUBT_NO_ANSWERS;
}

/* The case was to be a generator's, which has made no legal input. */
static inline bool lacks_input(const struct trial *trial) {
    return is_generator(trial->culprit) && trial->doubt != DOUBT_MONOTONOUS;
}

/* `flags` come after those of the invocation. */
static inline const char *hunt_command_line(const struct invocation *call, const char *flags,
                                            struct arena *arena) {
    return must_format(arena, "puri hunt%s%s%s%s", call->problem, call->search, flags,
                       call->program);
}

#endif
