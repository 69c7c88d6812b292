#include "host/investigation.h"

#include "host/building.h"
#include "host/process_runner.h"
#include "language/source_clues.h"

#include <math.h>
#include <signal.h>

/* A variant's run may take this much longer than the run that failed. */
enum { SLOWDOWN = 10, SPARE_SECONDS = 2, MOST_SECONDS = 5 };

static struct step step_for(const struct program *program, const struct trial *failure) {
    double seconds = failure->verdict == VERDICT_TLE
                         ? 1
                         : fmin(SLOWDOWN * failure->run.seconds + SPARE_SECONDS, MOST_SECONDS);
    return (struct step){.kind = STEP_RUN,
                         .input = must_text(&failure->input),
                         .allowance = {seconds, seconds,
                                       sanitized_limits(program->limits).megabytes * MEBIBYTE,
                                       failure->output.length + MEBIBYTE}};
}

static struct cause cause_in_variant(struct run_setup *setup, struct program *program,
                                     enum variant which, const struct trial *failure) {
    struct cause cause = {0};
    struct outcome outcome;
    struct program variant;
    const struct step step = step_for(program, failure);
    if (build_variant(setup, program, which, &variant) &&
        !run_step(setup, &variant, &step, &variant.arena, &outcome).step) {
        struct evidence evidence = evidence_of(&variant, outcome);
        cause = cause_in_trace(&evidence, &program->arena);
    }
    program_release(&variant);
    return cause;
}

static struct cause cause_of_full_memory(struct run_setup *setup, struct program *program,
                                         const struct trial *failure) {
    const struct run *run = &failure->run;
    bool is_seen_full = run->stack > run->memory / 2 || program->cause.kind == &FULL_STACK;
    bool fills_stack = is_seen_full || run->signal == SIGSEGV;
    struct cause cause = {0};
    if (!program->is_sanitized) {
        cause = cause_in_variant(setup, program,
                                 fills_stack ? VARIANT_TRACED_STACK : VARIANT_LESS_STACK, failure);
    }
    /* The variant's exception is not one that the program met. */
    if (cause.kind == &DEEP_RECURSION) {
        return (struct cause){cause.kind, .subject = cause.subject, .line = cause.line};
    }
    if (run->signal != 0 && cause.is_from_sanitizer) {
        return cause;
    }
    return is_seen_full && !program->cause.kind ? (struct cause){.kind = &FULL_STACK}
                                                : program->cause;
}

/* The sanitizer's frames are larger, so after a mere crash its overflow proves no recursion.
 * Without a crash, only two findings explain a failure: the optimiser makes anything of a missing
 * return, and a loop of some endless recursions. */
static struct cause cause_in_native_code(struct run_setup *setup, struct program *program,
                                         const struct trial *failure,
                                         const struct evidence *evidence) {
    struct arena *arena = &program->arena;
    bool has_crashed = failure->run.ending == ENDED_BY_ITSELF && failure->run.signal != 0;
    bool may_be_endless = failure->verdict == VERDICT_TLE && failure->scale == SCALE_SMALL &&
                          may_recur(evidence, arena);
    if (!has_crashed && !may_be_endless && !may_lack_return(evidence, arena)) {
        return program->cause;
    }
    struct cause cause = cause_in_variant(setup, program, VARIANT_CRASH_CHECKED, failure);
    bool explains = cause.kind == &DEEP_RECURSION ? may_be_endless
                                                  : has_crashed || cause.kind == &MISSING_RETURN;
    return cause.kind && explains ? cause : program->cause;
}

static void find_cause(struct run_setup *setup, struct program *program,
                       const struct trial *failure) {
    struct evidence evidence =
        evidence_of(program, (struct outcome){.run = failure->run,
                                              .output = must_text(&failure->output),
                                              .errors = must_text(&failure->errors)});
    struct cause *cause = &program->cause;
    *cause = cause_of_failure(&evidence, &program->arena);
    if (!program->recipe || cause->line != 0) {
        return;
    }
    bool has_overflowed = cause->kind == &FULL_STACK;
    if (has_overflowed || (failure->verdict == VERDICT_MLE && !cause->kind)) {
        *cause = cause_of_full_memory(setup, program, failure);
    }
    if (program->toolchain->is_native && !program->is_sanitized && cause->line == 0 &&
        cause->kind != &FULL_STACK) {
        *cause = cause_in_native_code(setup, program, failure, &evidence);
    }
}

/* While a function is judged, what it prints is thrown away, so that any amount is allowed. */
static void catch_prints(struct run_setup *setup, struct program *program,
                         const struct trial *failure) {
    struct program variant;
    struct step step = step_for(program, failure);
    step.allowance.memory = program->limits.megabytes * MEBIBYTE;
    struct outcome outcome;
    if (build_variant(setup, program, VARIANT_PRINTING, &variant) &&
        !run_step(setup, &variant, &step, &program->arena, &outcome).step) {
        program->printed = outcome.output;
    }
    program_release(&variant);
}

void investigate_failure(struct run_setup *setup, struct program *program,
                         const struct trial *failure) {
    find_cause(setup, program, failure);
    if (program->recipe && program->recipe->harness) {
        catch_prints(setup, program, failure);
    }
}

void investigate_refusal(struct run_setup *setup, struct program *program) {
    struct evidence evidence = evidence_of(
        program, (struct outcome){.output = text_of(""), .errors = program->diagnostics});
    program->cause = cause_of_refusal(&evidence, &program->arena);
    if (!program->cause.kind && !program->was_build_stopped) {
        struct program variant;
        program->cause.kind =
            build_variant(setup, program, VARIANT_NEWER, &variant) ? &NEWER_STANDARD : NULL;
        program_release(&variant);
    }
}
